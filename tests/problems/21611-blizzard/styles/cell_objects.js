const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n').map((l) => l.trim().split(' ').map(Number));
const [N, M] = lines[0];
const mid = (N - 1) / 2;
const board = lines.slice(1, N + 1).map((row) => row.map((marble) => ({ marble, linked: false })));
const DIR = { 1: [-1, 0], 2: [1, 0], 3: [0, -1], 4: [0, 1] };

// Walk inwards from the top left corner, turning right at each obstacle.
const path = [];
for (let y = 0, x = 0, dy = 0, dx = 1; y !== mid || x !== mid; y += dy, x += dx) {
  board[y][x].linked = true;
  path.push(board[y][x]);
  const ahead = board[y + dy] && board[y + dy][x + dx];
  if (!ahead || ahead.linked) [dy, dx] = [dx, -dy];
}
path.reverse();

function getGroups() {
  const groups = [];
  let current = null;
  for (const cell of path) {
    if (cell.marble === 0) continue;
    if (!current || current.color !== cell.marble) {
      current = { color: cell.marble, cells: [] };
      groups.push(current);
    }
    current.cells.push(cell);
  }
  return groups;
}

let answer = 0;
//@ const show = (k) => console.error('@', k, answer, board.map((row) => row.map((cell) => cell.marble).join('')).join()); show(0);
for (let m = 1; m <= M; m++) {
  const [d, s] = lines[N + m];
  for (let k = 1; k <= s; k++) {
    board[mid + DIR[d][0] * k][mid + DIR[d][1] * k].marble = 0;
  }
  while (true) {
    const big = getGroups().filter((group) => group.cells.length >= 4);
    if (big.length === 0) break;
    for (const { color, cells } of big) {
      answer += color * cells.length;
      cells.forEach((cell) => (cell.marble = 0));
    }
  }
  const values = getGroups().flatMap((group) => [group.cells.length, group.color]);
  path.forEach((cell, i) => (cell.marble = values[i] || 0));
  //@ show(m);
}
console.log(answer);
