const [N, K, ...counts] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const bowls = counts.map((fish, x) => ({ x, y: 0, fish }));

const minFish = () => Math.min(...bowls.map((b) => b.fish));
const maxFish = () => Math.max(...bowls.map((b) => b.fish));

function roll() {
  let edge = 1;
  let height = 1;
  while (edge + height <= N) {
    const lifted = bowls.filter((b) => b.x < edge);
    for (const b of lifted) [b.x, b.y] = [edge + b.y, edge - b.x];
    edge += height;
    height = Math.max(...lifted.map((b) => b.y)) + 1;
  }
}

function fold(crease, height) {
  for (const b of bowls) {
    if (b.x >= crease) continue;
    b.x = 2 * crease - 1 - b.x;
    b.y = height - 1 - b.y;
  }
}

function share() {
  const before = new Map(bowls.map((b) => [`${b.x},${b.y}`, b.fish]));
  for (const b of bowls) {
    const own = b.fish;
    for (const [dx, dy] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      const other = before.get(`${b.x + dx},${b.y + dy}`);
      if (other !== undefined) b.fish += Math.trunc((other - own) / 5);
    }
  }
}

function lineUp() {
  bowls.sort((a, b) => a.x - b.x || a.y - b.y);
  bowls.forEach((b, i) => {
    b.x = i;
    b.y = 0;
  });
}

let count = 0;
//@ console.error('@', 0, JSON.stringify(bowls));
while (maxFish() - minFish() > K) {
  const min = minFish();
  bowls.filter((b) => b.fish === min).forEach((b) => b.fish++);
  roll();
  share();
  lineUp();
  fold(N / 2, 2);
  fold((N / 4) * 3, 4);
  share();
  lineUp();
  count++;
  //@ console.error('@', count, JSON.stringify(bowls));
}
console.log(count);
