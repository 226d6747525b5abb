const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const rows = input.map((line) => line.trim().split(' ').map(Number));
const [N, K] = rows[0];
const board = rows.slice(1, N + 1);
const DIRS = [[1, 0], [-1, 0], [0, -1], [0, 1]];

// No stacks: each piece knows its own floor.
const pieces = rows.slice(N + 1).map(([r, c, d]) => ({
  x: c - 1,
  y: r - 1,
  vx: DIRS[d - 1][0],
  vy: DIRS[d - 1][1],
  floor: 0,
}));

const colorAt = (x, y) => (x < 0 || y < 0 || x >= N || y >= N ? 2 : board[y][x]);
const piecesAt = (x, y) => pieces.filter((p) => p.x === x && p.y === y);

function move(piece) {
  if (colorAt(piece.x + piece.vx, piece.y + piece.vy) === 2) {
    piece.vx = 0 - piece.vx;
    piece.vy = 0 - piece.vy;
  }
  const x = piece.x + piece.vx;
  const y = piece.y + piece.vy;
  if (colorAt(x, y) === 2) return false;
  const load = piecesAt(piece.x, piece.y).filter((p) => p.floor >= piece.floor);
  load.sort((a, b) => (colorAt(x, y) === 1 ? b.floor - a.floor : a.floor - b.floor));
  let floor = piecesAt(x, y).length;
  for (const p of load) {
    p.x = x;
    p.y = y;
    p.floor = floor++;
  }
  return floor >= 4;
}

function solution() {
  //@ let acts = 0; console.error('@', 0, JSON.stringify(pieces));
  for (let turn = 1; turn <= 1000; turn++) {
    for (const piece of pieces) {
      const over = move(piece);
      //@ console.error('@', ++acts, JSON.stringify(pieces));
      if (over) return turn;
    }
  }
  return -1;
}

console.log(solution());
