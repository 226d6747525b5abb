const data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let at = 0;
const N = data[at++];
const M = data[at++];
const K = data[at++];

// Ages are kept oldest first, so a new tree is pushed.
const land = [];
for (let i = 0; i < N * N; i++) land.push({ food: 5, supply: data[at++], ages: [] });
for (let i = 0; i < M; i++) {
  const row = data[at++] - 1;
  const col = data[at++] - 1;
  land[row * N + col].ages.push(data[at++]);
}

function grow(cell) {
  const ages = cell.ages;
  let i = ages.length - 1;
  while (i >= 0 && ages[i] <= cell.food) {
    cell.food -= ages[i];
    ages[i--]++;
  }
  for (let j = 0; j <= i; j++) cell.food += ages[j] >> 1;
  if (i >= 0) ages.splice(0, i + 1);
}

function spread(cell, index) {
  let parents = 0;
  for (let i = 0; i < cell.ages.length && cell.ages[i] >= 5; i++) {
    if (cell.ages[i] % 5 === 0) parents++;
  }
  const row = Math.floor(index / N);
  const col = index % N;
  for (let r = Math.max(0, row - 1); r <= Math.min(N - 1, row + 1); r++) {
    for (let c = Math.max(0, col - 1); c <= Math.min(N - 1, col + 1); c++) {
      if (r === row && c === col) continue;
      for (let p = 0; p < parents; p++) land[r * N + c].ages.push(1);
    }
  }
}

//@ const show = (k) => console.error('@', k, JSON.stringify(land)); show(0);
for (let year = 1; year <= K; year++) {
  land.forEach(grow);
  land.forEach(spread);
  for (const cell of land) cell.food += cell.supply;
  //@ show(year);
}
console.log(land.reduce((sum, cell) => sum + cell.ages.length, 0));
