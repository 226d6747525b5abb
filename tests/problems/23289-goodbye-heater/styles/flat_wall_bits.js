const nums = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let p = 0;
const [R, C, K] = [nums[p++], nums[p++], nums[p++]];

// Up, right, down, left. The room's edges count as walls.
const STEP = [-C, 1, C, -1];
const TURN = [-1, 1, 3, 0, 2];
const blocked = new Array(R * C).fill(0);
const fans = [];
const checks = [];
const edge = [];
for (let i = 0; i < R * C; i++) {
  const v = nums[p++];
  if (v === 5) checks.push(i);
  else if (v > 0) fans.push({ at: i, dir: TURN[v] });
  if (i < C) blocked[i] |= 1;
  if (i % C === C - 1) blocked[i] |= 2;
  if (i >= (R - 1) * C) blocked[i] |= 4;
  if (i % C === 0) blocked[i] |= 8;
  if (blocked[i]) edge.push(i);
}
for (let w = nums[p++]; w > 0; w--) {
  const i = (nums[p++] - 1) * C + nums[p++] - 1;
  const t = nums[p++];
  blocked[i] |= 1 << t;
  blocked[i + STEP[t]] |= 1 << (t + 2);
}

let temp = new Array(R * C).fill(0);
const free = (i, d) => (blocked[i] & (1 << d)) === 0;

function blow(from, dir, power, seen) {
  if (power === 0 || !free(from, dir)) return;
  const i = from + STEP[dir];
  if (seen.has(i)) return;
  seen.add(i);
  temp[i] += power;
  blow(i, dir, power - 1, seen);
  for (const side of [(dir + 1) % 4, (dir + 3) % 4]) {
    if (free(i, side)) blow(i + STEP[side], dir, power - 1, seen);
  }
}

function mixed(value, i) {
  let sum = value;
  for (let d = 0; d < 4; d++) {
    if (free(i, d)) sum += Math.trunc((temp[i + STEP[d]] - value) / 4);
  }
  return sum;
}

let eaten = 0;
//@ console.error('@', 0, temp.join());
while (++eaten <= 100) {
  for (const { at, dir } of fans) blow(at, dir, 5, new Set());
  temp = temp.map(mixed);
  for (const i of edge) if (temp[i] > 0) temp[i]--;
  //@ console.error('@', eaten, temp.join());
  if (checks.every((i) => temp[i] >= K)) break;
}
console.log(eaten);
