const [N, M, ...cells] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
let board = cells;

const neighbors = (p) => {
  const list = [];
  if (p >= N) list.push(p - N);
  if (p + N < N * N) list.push(p + N);
  if (p % N > 0) list.push(p - 1);
  if (p % N < N - 1) list.push(p + 1);
  return list;
};

function findGroup() {
  let best = null;
  for (let color = 1; color <= M; color++) {
    const seen = new Array(N * N).fill(false);
    for (let anchor = 0; anchor < N * N; anchor++) {
      if (board[anchor] !== color || seen[anchor]) continue;
      const members = [anchor];
      seen[anchor] = true;
      for (const p of members) {
        for (const next of neighbors(p)) {
          if (seen[next] || (board[next] !== color && board[next] !== 0)) continue;
          seen[next] = true;
          members.push(next);
        }
      }
      if (members.length < 2) continue;
      const rainbow = members.filter((p) => board[p] === 0).length;
      if (!best || (members.length - best.members.length || rainbow - best.rainbow || anchor - best.anchor) > 0) {
        best = { members, rainbow, anchor };
      }
    }
  }
  return best;
}

function gravity() {
  for (let p = N * N - 1; p >= 0; p--) {
    if (board[p] === null || board[p] === -1) continue;
    for (let at = p; board[at + N] === null; at += N) {
      [board[at], board[at + N]] = [null, board[at]];
    }
  }
}

let score = 0;
//@ let step = 0; const show = () => console.error('@', step++, score, JSON.stringify(board)); show();
for (let group = findGroup(); group; group = findGroup()) {
  group.members.forEach((p) => (board[p] = null));
  score += group.members.length ** 2;
  gravity();
  board = board.map((_, p) => board[(p % N) * N + N - 1 - Math.floor(p / N)]);
  gravity();
  //@ show();
}
console.log(score);
