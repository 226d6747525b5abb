const [[N, L, R], ...rows] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.trim().split(' ').map(Number));

const world = rows.map((row) => row.map((population) => ({ population, visited: false })));
const adjacent = (y, x) =>
  [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]
    .filter(([ny, nx]) => ny >= 0 && ny < N && nx >= 0 && nx < N)
    .map(([ny, nx]) => world[ny][nx]);
world.forEach((row, y) => row.forEach((country, x) => (country.near = adjacent(y, x))));
const countries = world.flat();

function gather(first) {
  const union = [];
  const stack = [first];
  first.visited = true;
  while (stack.length) {
    const now = stack.pop();
    union.push(now);
    for (const next of now.near) {
      const gap = Math.abs(now.population - next.population);
      if (next.visited || gap < L || gap > R) continue;
      next.visited = true;
      stack.push(next);
    }
  }
  return union;
}

let answer = 0;
//@ const show = () => console.error('@', answer, countries.map((c) => c.population).join(' ')); show();
while (true) {
  const unions = [];
  for (const country of countries) country.visited = false;
  for (const country of countries) {
    if (country.visited) continue;
    const union = gather(country);
    if (union.length > 1) unions.push(union);
  }
  if (unions.length === 0) break;
  for (const union of unions) {
    const total = union.reduce((sum, country) => sum + country.population, 0);
    for (const country of union) country.population = Math.floor(total / union.length);
  }
  answer++;
  //@ show();
}
console.log(answer);
