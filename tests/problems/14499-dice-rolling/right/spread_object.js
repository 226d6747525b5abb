const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const rows = lines.map((line) => line.trim().split(' ').map(Number));
let [N, M, x, y] = rows[0];
const map = rows.slice(1, N + 1);
const orders = rows[N + 1];

const MOVE = [null, [0, 1], [0, -1], [-1, 0], [1, 0]];
const ROLL = [
  null,
  (d) => ({ ...d, up: d.w, e: d.up, down: d.e, w: d.down }),
  (d) => ({ ...d, up: d.e, w: d.up, down: d.w, e: d.down }),
  (d) => ({ ...d, up: d.s, n: d.up, down: d.n, s: d.down }),
  (d) => ({ ...d, up: d.n, s: d.up, down: d.s, n: d.down }),
];

let dice = { up: 0, down: 0, e: 0, w: 0, n: 0, s: 0 };
const answer = [];
for (const order of orders) {
  const nx = x + MOVE[order][0];
  const ny = y + MOVE[order][1];
  if (map[nx]?.[ny] === undefined) continue;
  [x, y] = [nx, ny];
  dice = ROLL[order](dice);
  if (map[x][y] === 0) {
    map[x][y] = dice.down;
  } else {
    dice.down = map[x][y];
    map[x][y] = 0;
  }
  answer.push(dice.up);
}
console.log(answer.join('\n'));
