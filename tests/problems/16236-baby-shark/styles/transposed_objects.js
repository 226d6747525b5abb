const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const N = Number(lines[0]);
const rows = lines.slice(1).map((line) => line.trim().split(' ').map(Number));
const space = rows.map((_, x) => rows.map((row) => row[x]));
const DIRS = [[0, -1], [1, 0], [0, 1], [-1, 0]];

let shark;
space.forEach((column, x) => {
  const y = column.indexOf(9);
  if (y !== -1) {
    shark = { x, y, size: 2, exp: 0 };
    column[y] = 0;
  }
});

const findPrey = () => {
  const visited = new Set([`${shark.x},${shark.y}`]);
  const queue = [{ x: shark.x, y: shark.y, dist: 0 }];
  const preys = [];
  while (queue.length) {
    const { x, y, dist } = queue.shift();
    for (const [dx, dy] of DIRS) {
      const next = { x: x + dx, y: y + dy, dist: dist + 1 };
      const value = space[next.x]?.[next.y];
      const key = `${next.x},${next.y}`;
      if (value === undefined || value > shark.size || visited.has(key)) continue;
      visited.add(key);
      queue.push(next);
      if (value !== 0 && value < shark.size) preys.push(next);
    }
  }
  return preys.sort((a, b) => a.dist - b.dist || a.y - b.y || a.x - b.x)[0];
};

let answer = 0;
//@ let meals = 0; console.error('@', 0, JSON.stringify([shark, answer, space]));
for (let prey = findPrey(); prey; prey = findPrey()) {
  answer += prey.dist;
  shark = { ...shark, x: prey.x, y: prey.y, exp: shark.exp + 1 };
  space[prey.x][prey.y] = 0;
  if (shark.exp === shark.size) {
    shark.size += 1;
    shark.exp = 0;
  }
  //@ console.error('@', ++meals, JSON.stringify([shark, answer, space]));
}
console.log(answer);
