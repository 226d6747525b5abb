const data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let p = 0;
const n = data[p++];
const m = data[p++];
const water = data.slice(p, p + n * n);
p += n * n;

const DY = [0, -1, -1, -1, 0, 1, 1, 1];
const DX = [-1, -1, 0, 1, 1, 1, 0, -1];
const rainedAt = new Array(n * n).fill(0);
let clouds = [(n - 2) * n, (n - 2) * n + 1, (n - 1) * n, (n - 1) * n + 1];

//@ const show = (k) => console.error('@', k, water.join(), clouds.join()); show(0);
for (let turn = 1; turn <= m; turn++) {
  const d = data[p++] - 1;
  const s = data[p++] % n;
  clouds = clouds.map((pos) => {
    const y = (Math.floor(pos / n) + DY[d] * s + n) % n;
    const x = ((pos % n) + DX[d] * s + n) % n;
    return y * n + x;
  });
  for (const pos of clouds) {
    water[pos]++;
    rainedAt[pos] = turn;
  }
  for (const pos of clouds) {
    for (let k = 1; k < 8; k += 2) {
      const ny = Math.floor(pos / n) + DY[k];
      const nx = (pos % n) + DX[k];
      if (ny < 0 || ny >= n || nx < 0 || nx >= n) continue;
      if (water[ny * n + nx] > 0) water[pos]++;
    }
  }
  clouds = [];
  for (let pos = 0; pos < n * n; pos++) {
    if (rainedAt[pos] !== turn && water[pos] >= 2) {
      water[pos] -= 2;
      clouds.push(pos);
    }
  }
  //@ show(turn);
}
console.log(water.reduce((a, b) => a + b, 0));
