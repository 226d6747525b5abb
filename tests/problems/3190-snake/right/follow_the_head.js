const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout });
const lines = [];

rl.on('line', (line) => lines.push(line.trim())).on('close', () => {
  const n = +lines.shift();
  const k = +lines.shift();
  const apples = lines.splice(0, k).map((line) => line.split(' ').map(Number));
  lines.shift();
  const turns = {};
  for (const line of lines) {
    const [x, c] = line.split(' ');
    turns[x] = c;
  }
  const body = [{ y: 1, x: 1 }];
  let dy = 0;
  let dx = 1;
  for (let t = 1; ; t++) {
    const y = body[0].y + dy;
    const x = body[0].x + dx;
    const bitten = body.some((p) => p.y === y && p.x === x);
    if (bitten || y < 1 || x < 1 || y > n || x > n) {
      console.log(t);
      process.exit();
    }
    const at = apples.findIndex((a) => a[0] === y && a[1] === x);
    if (at >= 0) {
      apples.splice(at, 1);
      body.push(null);
    }
    // 각 마디가 앞 마디의 자리로 간다
    for (let i = body.length - 1; i > 0; i--) body[i] = body[i - 1];
    body[0] = { y, x };
    if (turns[t] === 'D') [dy, dx] = [dx, -dy];
    if (turns[t] === 'L') [dy, dx] = [-dx, dy];
  }
});
