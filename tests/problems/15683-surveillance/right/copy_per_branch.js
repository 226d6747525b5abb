const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const rows = lines.map((line) => line.trim().split(" ").map(Number));
const [N, M] = rows[0];
const office = rows.slice(1).flat();
const step = { U: [-1, 0], R: [0, 1], D: [1, 0], L: [0, -1] };
const modes = {
  1: ["U", "R", "D", "L"],
  2: ["UD", "LR"],
  3: ["UR", "RD", "DL", "LU"],
  4: ["URD", "RDL", "DLU", "LUR"],
  5: ["URDL"],
};
const cams = [...office.keys()].filter((i) => office[i] >= 1 && office[i] <= 5);

function watch(board, at, mode) {
  let fresh = 0;
  for (const d of mode) {
    const [dx, dy] = step[d];
    let x = Math.floor(at / M) + dx;
    let y = (at % M) + dy;
    for (; x >= 0 && x < N && y >= 0 && y < M; x += dx, y += dy) {
      if (board[x * M + y] === 6) break;
      if (board[x * M + y] !== 0) continue;
      board[x * M + y] = -1;
      fresh++;
    }
  }
  return fresh;
}

let answer = Infinity;
function dfs(k, board, blind) {
  if (k === cams.length) {
    answer = Math.min(answer, blind);
    return;
  }
  for (const mode of modes[office[cams[k]]]) {
    const next = board.slice();
    const fresh = watch(next, cams[k], mode);
    dfs(k + 1, next, blind - fresh);
  }
}
dfs(0, office, office.filter((v) => v === 0).length);
console.log(answer);
