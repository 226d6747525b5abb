const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const rows = lines.map((line) => line.trim().split(" ").map(Number));
const [N, M, K] = rows[0];
const map = rows.slice(1);
const dx = [0, 1, 0, -1];
const dy = [1, 0, -1, 0];
const score = map.map((row) => row.map(() => 0));

function fill(r, c) {
  const queue = [[r, c]];
  score[r][c] = -1;
  for (const [x, y] of queue) {
    for (let i = 0; i < 4; i++) {
      const [nx, ny] = [x + dx[i], y + dy[i]];
      if (map[nx]?.[ny] !== map[r][c] || score[nx][ny] !== 0) continue;
      score[nx][ny] = -1;
      queue.push([nx, ny]);
    }
  }
  for (const [x, y] of queue) score[x][y] = queue.length * map[r][c];
}
for (let r = 0; r < N; r++) {
  for (let c = 0; c < M; c++) if (score[r][c] === 0) fill(r, c);
}

// top, north, east, west, south, bottom
let dice = [1, 2, 3, 4, 5, 6];
const rolls = [
  [3, 1, 0, 5, 4, 2],
  [1, 5, 2, 3, 0, 4],
  [2, 1, 5, 0, 4, 3],
  [4, 0, 2, 3, 5, 1],
];
let [x, y, d, answer] = [0, 0, 0, 0];
for (let move = 0; move < K; move++) {
  if (map[x + dx[d]]?.[y + dy[d]] === undefined) d = (d + 2) % 4;
  x += dx[d];
  y += dy[d];
  dice = rolls[d].map((i) => dice[i]);
  answer += score[x][y];
  d = (d + 4 + Math.sign(dice[5] - map[x][y])) % 4;
}
console.log(answer);
