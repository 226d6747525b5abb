const input = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const [N, Q] = input;
const W = 1 << N;
let ice = input.slice(2, 2 + W * W);
const levels = input.slice(2 + W * W);

function rotated(size) {
  const next = new Array(W * W).fill(0);
  for (let p = 0; p < W * W; p++) {
    const y = p >> N;
    const x = p % W;
    const i = y % size;
    const j = x % size;
    next[(y - i + j) * W + (x - j) + (size - 1 - i)] = ice[p];
  }
  return next;
}

function icyAround(p) {
  const list = [];
  if (p >= W && ice[p - W] > 0) list.push(p - W);
  if (p + W < W * W && ice[p + W] > 0) list.push(p + W);
  if (p % W > 0 && ice[p - 1] > 0) list.push(p - 1);
  if (p % W < W - 1 && ice[p + 1] > 0) list.push(p + 1);
  return list;
}

//@ console.error('@', 0, ice.join());
for (let q = 0; q < Q; q++) {
  ice = rotated(1 << levels[q]);
  ice = ice.map((v, p) => (v > 0 && icyAround(p).length < 3 ? v - 1 : v));
  //@ console.error('@', q + 1, ice.join());
}

const visited = new Set();
let largest = 0;
for (let start = 0; start < W * W; start++) {
  if (ice[start] === 0 || visited.has(start)) continue;
  const before = visited.size;
  const stack = [start];
  visited.add(start);
  while (stack.length) {
    for (const p of icyAround(stack.pop())) {
      if (visited.has(p)) continue;
      visited.add(p);
      stack.push(p);
    }
  }
  largest = Math.max(largest, visited.size - before);
}
console.log(ice.reduce((a, b) => a + b, 0) + '\n' + largest);
