const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M, K] = input[0].split(' ').map(Number);
const dy = [-1, -1, 0, 1, 1, 1, 0, -1];
const dx = [0, 1, 1, 1, 0, -1, -1, -1];

class Fireball {
  constructor(y, x, mass, speed, dir) {
    this.y = y;
    this.x = x;
    this.mass = mass;
    this.speed = speed;
    this.dir = dir;
  }

  fly() {
    const dist = this.speed % N;
    this.y = (this.y + dy[this.dir] * dist + N) % N;
    this.x = (this.x + dx[this.dir] * dist + N) % N;
  }
}

function divide(group) {
  const mass = Math.floor(group.reduce((acc, f) => acc + f.mass, 0) / 5);
  const speed = Math.floor(group.reduce((acc, f) => acc + f.speed, 0) / group.length);
  if (mass === 0) return [];
  const same = group.every((f) => f.dir % 2 === group[0].dir % 2);
  const dirs = same ? [0, 2, 4, 6] : [1, 3, 5, 7];
  return dirs.map((dir) => new Fireball(group[0].y, group[0].x, mass, speed, dir));
}

let fireballs = [];
for (let i = 1; i <= M; i++) {
  const [r, c, m, s, d] = input[i].split(' ').map(Number);
  fireballs.push(new Fireball(r - 1, c - 1, m, s, d));
}
//@ const show = (k) => console.error('@', k, fireballs.map((f) => JSON.stringify(f)).sort().join('')); show(0);
for (let t = 0; t < K; t++) {
  const groups = new Map();
  for (const f of fireballs) {
    f.fly();
    const key = f.y * N + f.x;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(f);
  }
  fireballs = [];
  for (const group of groups.values()) {
    fireballs.push(...(group.length > 1 ? divide(group) : group));
  }
  //@ show(t + 1);
}
console.log(fireballs.reduce((acc, f) => acc + f.mass, 0));
