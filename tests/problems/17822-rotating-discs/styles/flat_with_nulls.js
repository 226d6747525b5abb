const tokens = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const [N, M, T] = tokens.splice(0, 3);
let cells = tokens.splice(0, N * M);

const at = (disc, place) => disc * M + ((place + M) % M);
const total = (list) => list.reduce((sum, v) => sum + v, 0);

//@ console.error('@', 0, JSON.stringify(cells));
for (let t = 1; t <= T; t++) {
  const [x, d, k] = tokens.splice(0, 3);
  const shift = d === 0 ? k : -k;
  const turned = cells.slice();
  for (let disc = x - 1; disc < N; disc += x) {
    for (let place = 0; place < M; place++) {
      turned[at(disc, place + shift)] = cells[at(disc, place)];
    }
  }

  let erased = 0;
  cells = turned.map((v, i) => {
    if (v === null) return null;
    const disc = Math.floor(i / M);
    const place = i % M;
    const around = [i - M, i + M, at(disc, place - 1), at(disc, place + 1)];
    if (!around.some((j) => turned[j] === v)) return v;
    erased++;
    return null;
  });

  if (erased === 0) {
    const alive = cells.filter((v) => v !== null);
    const mean = total(alive) / alive.length;
    cells = cells.map((v) => (v === null ? null : v + Math.sign(mean - v)));
  }
  //@ console.error('@', t, JSON.stringify(cells));
}
console.log(total(cells.filter((v) => v !== null)));
