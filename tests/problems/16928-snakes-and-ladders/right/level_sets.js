const [, ...rows] = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const jump = new Map(rows.map((row) => row.split(' ').map(Number)));

function solution() {
  let level = new Set([1]);
  let rolls = 0;
  while (!level.has(100)) {
    const next = new Set();
    for (const pos of level) {
      for (let die = 1; die <= 6; die++) {
        const cell = pos + die;
        if (cell <= 100) next.add(jump.get(cell) ?? cell);
      }
    }
    level = next;
    rolls++;
  }
  return rolls;
}

console.log(solution());
