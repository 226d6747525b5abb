const input = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\n');
const n = +input.shift();
const size = n + 4;
const desert = Array.from({ length: size }, () => Array(size).fill(0));
input.forEach((line, i) => {
  line.trim().split(' ').forEach((v, j) => {
    desert[i + 2][j + 2] = +v;
  });
});

const tornado = { y: (size - 1) / 2, x: (size - 1) / 2, dy: 0, dx: -1 };

function blow({ y, x, dy, dx }) {
  const sand = desert[y][x];
  let alpha = sand;
  const give = (front, side, ratio) => {
    const part = Math.floor(sand * ratio);
    desert[y + dy * front + dx * side][x + dx * front + dy * side] += part;
    alpha -= part;
  };
  for (const side of [-1, 1]) {
    give(-1, side, 0.01);
    give(0, side, 0.07);
    give(0, side * 2, 0.02);
    give(1, side, 0.1);
  }
  give(2, 0, 0.05);
  desert[y + dy][x + dx] += alpha;
  desert[y][x] = 0;
}

let length = 1;
let walked = 0;
//@ console.error('@', 0, tornado.y, tornado.x, JSON.stringify(desert));
for (let step = 1; step < n * n; step++) {
  tornado.y += tornado.dy;
  tornado.x += tornado.dx;
  blow(tornado);
  //@ console.error('@', step, tornado.y, tornado.x, JSON.stringify(desert));
  if (++walked === length) {
    walked = 0;
    if (tornado.dy !== 0) length++;
    [tornado.dy, tornado.dx] = [-tornado.dx, tornado.dy];
  }
}

let answer = 0;
for (let i = 0; i < size; i++) {
  for (let j = 0; j < size; j++) {
    if (i < 2 || j < 2 || i >= n + 2 || j >= n + 2) answer += desert[i][j];
  }
}
console.log(answer);
