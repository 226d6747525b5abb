const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let cursor = 0;
const next = () => tokens[cursor++];
const nextDir = () => ' UDLR'[next()];
const nextList = () => [nextDir(), nextDir(), nextDir(), nextDir()];

const N = next();
const M = next();
const K = next();
const MOVE = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
const key = (x, y) => y * N + x;

let sharks = new Array(M);
for (let y = 0; y < N; y++) {
  for (let x = 0; x < N; x++) {
    const id = next();
    if (id > 0) sharks[id - 1] = { id, x, y };
  }
}
for (const shark of sharks) shark.dir = nextDir();
for (const shark of sharks) {
  shark.prefer = { U: nextList(), D: nextList(), L: nextList(), R: nextList() };
}

const scents = new Map();
function mark() {
  for (const { id, x, y } of sharks) scents.set(key(x, y), { id, life: K });
}

function swim(shark) {
  const options = shark.prefer[shark.dir]
    .map((dir) => ({ dir, x: shark.x + MOVE[dir][0], y: shark.y + MOVE[dir][1] }))
    .filter(({ x, y }) => x >= 0 && x < N && y >= 0 && y < N);
  const clean = options.find(({ x, y }) => !scents.has(key(x, y)));
  Object.assign(shark, clean || options.find(({ x, y }) => scents.get(key(x, y)).id === shark.id));
}

mark();
let seconds = 0;
//@ const show = () => console.error('@', seconds, JSON.stringify([sharks.map((s) => [s.id, s.x, s.y, s.dir]), [...scents].sort((a, b) => a[0] - b[0])])); show();
while (sharks.length > 1 && seconds < 1000) {
  seconds++;
  sharks.forEach(swim);
  const taken = new Set();
  sharks = sharks.filter(({ x, y }) => !taken.has(key(x, y)) && taken.add(key(x, y)));
  for (const [cell, scent] of scents) {
    scent.life--;
    if (scent.life === 0) scents.delete(cell);
  }
  mark();
  //@ show();
}
console.log(sharks.length === 1 ? seconds : -1);
