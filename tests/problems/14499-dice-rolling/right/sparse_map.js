const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin });
const input = [];

rl.on('line', (line) => {
  input.push(line.trim().split(' ').map(Number));
});
rl.on('close', () => {
  let [n, m, r, c] = input[0];
  const key = (i, j) => i + ':' + j;
  const cells = new Map(); // 0이 아닌 칸만 저장
  for (let i = 0; i < n; i++) {
    input[i + 1].forEach((v, j) => v && cells.set(key(i, j), v));
  }
  const cycles = { 1: [0, 3, 5, 2], 2: [0, 2, 5, 3], 3: [0, 4, 5, 1], 4: [0, 1, 5, 4] };
  const face = new Array(6).fill(0);
  let out = '';
  for (const d of input[n + 1]) {
    const nr = r + [0, 0, -1, 1][d - 1];
    const nc = c + [1, -1, 0, 0][d - 1];
    if (nr < 0 || nc < 0 || nr >= n || nc >= m) continue;
    r = nr;
    c = nc;
    const [p, q, s, t] = cycles[d];
    [face[p], face[q], face[s], face[t]] = [face[q], face[s], face[t], face[p]];
    const here = key(r, c);
    if (cells.has(here)) {
      face[5] = cells.get(here);
      cells.delete(here);
    } else if (face[5] !== 0) {
      cells.set(here, face[5]);
    }
    out += face[0] + '\n';
  }
  console.log(out);
  process.exit(0);
});
