const lines = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.trim().split(' ').map(Number));
const [M, S] = lines[0];
const FISH_DIR = [[0, -1], [-1, -1], [-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1]];
const SHARK_DIR = [[-1, 0], [0, -1], [1, 0], [0, 1]];

const grid = Array.from({ length: 4 }, () =>
  Array.from({ length: 4 }, () => ({ fish: Array(8).fill(0), eggs: [], smell: 0 })),
);
const shark = { y: lines[M + 1][0] - 1, x: lines[M + 1][1] - 1 };
for (const [r, c, d] of lines.slice(1, M + 1)) grid[r - 1][c - 1].fish[d - 1]++;

const isIn = (y, x) => y >= 0 && y < 4 && x >= 0 && x < 4;
const size = (cell) => cell.fish.reduce((a, b) => a + b, 0);

function moveFish(y, x, dir, count) {
  for (let i = 0; i < 8; i++) {
    const nd = (dir + 8 - i) % 8;
    const ny = y + FISH_DIR[nd][0];
    const nx = x + FISH_DIR[nd][1];
    if (!isIn(ny, nx) || grid[ny][nx].smell > 0) continue;
    if (ny === shark.y && nx === shark.x) continue;
    grid[ny][nx].fish[nd] += count;
    return;
  }
  grid[y][x].fish[dir] += count;
}

function search(y, x, cells) {
  if (cells.length === 3) {
    const score = [...new Set(cells)].reduce((sum, cell) => sum + size(cell), 0);
    return { y, x, cells, score };
  }
  let best = null;
  for (const [dy, dx] of SHARK_DIR) {
    if (!isIn(y + dy, x + dx)) continue;
    const found = search(y + dy, x + dx, [...cells, grid[y + dy][x + dx]]);
    if (best === null || found.score > best.score) best = found;
  }
  return best;
}

function practice() {
  for (const cell of grid.flat()) {
    cell.eggs = cell.fish;
    cell.fish = Array(8).fill(0);
  }
  for (let y = 0; y < 4; y++) {
    for (let x = 0; x < 4; x++) {
      grid[y][x].eggs.forEach((count, dir) => moveFish(y, x, dir, count));
    }
  }
  for (const cell of grid.flat()) {
    if (cell.smell > 0) cell.smell--;
  }
  const route = search(shark.y, shark.x, []);
  shark.y = route.y;
  shark.x = route.x;
  for (const cell of route.cells) {
    if (size(cell) > 0) cell.smell = 2;
    cell.fish.fill(0);
  }
  for (const cell of grid.flat()) {
    for (let d = 0; d < 8; d++) cell.fish[d] += cell.eggs[d];
  }
}

//@ const show = (k) => console.error('@', k, JSON.stringify([shark, grid.flat().map((c) => [c.fish, c.smell])])); show(0);
for (let round = 0; round < S; round++) {
  practice();
  //@ show(round + 1);
}
console.log(grid.flat().reduce((sum, cell) => sum + size(cell), 0));
