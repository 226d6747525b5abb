const tokens = require('fs').readFileSync(0).toString().trim().split(/\s+/);
let cursor = 0;

const CORNER = { U: [0, 3], L: [3, 0], F: [3, 3], R: [3, 6], B: [3, 9], D: [6, 3] };
const COLORS = { U: 'w', D: 'y', F: 'r', B: 'o', L: 'g', R: 'b' };
const row = (r, ...cols) => cols.map((c) => [r, c]);
const col = (c, ...rows) => rows.map((r) => [r, c]);
const RING = {
  U: row(3, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0),
  D: row(5, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11),
  F: [...row(2, 3, 4, 5), ...col(6, 3, 4, 5), ...row(6, 5, 4, 3), ...col(2, 5, 4, 3)],
  B: [...row(0, 5, 4, 3), ...col(0, 3, 4, 5), ...row(8, 3, 4, 5), ...col(8, 5, 4, 3)],
  L: [...col(3, 0, 1, 2, 3, 4, 5, 6, 7, 8), ...col(11, 5, 4, 3)],
  R: [...col(5, 8, 7, 6, 5, 4, 3, 2, 1, 0), ...col(9, 3, 4, 5)],
};

function makeNet() {
  const net = Array.from({ length: 9 }, () => new Array(12).fill('.'));
  for (const [face, [r, c]] of Object.entries(CORNER)) {
    for (let i = 0; i < 3; i++) net[r + i].fill(COLORS[face], c, c + 3);
  }
  return net;
}

function shift(net, cells, by) {
  const values = cells.map(([r, c]) => net[r][c]);
  cells.forEach(([r, c], i) => {
    net[r][c] = values[(i - by + cells.length) % cells.length];
  });
}

const output = [];
const T = Number(tokens[cursor++]);
//@ let step = 0;
for (let t = 0; t < T; t++) {
  const net = makeNet();
  const n = Number(tokens[cursor++]);
  //@ if (t === 0) console.error('@', 0, net.join(' '));
  for (let i = 0; i < n; i++) {
    const [face, sign] = tokens[cursor++];
    const way = sign === '+' ? 1 : -1;
    const [r, c] = CORNER[face];
    const border = [...row(r, c, c + 1), ...col(c + 2, r, r + 1), ...row(r + 2, c + 2, c + 1), ...col(c, r + 2, r + 1)];
    shift(net, border, 2 * way);
    shift(net, RING[face], 3 * way);
    //@ console.error('@', ++step, net.join(' '));
  }
  for (let i = 0; i < 3; i++) output.push(net[i].slice(3, 6).join(''));
}
console.log(output.join('\n'));
