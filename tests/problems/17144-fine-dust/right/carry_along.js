const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const rows = lines.map((line) => line.trim().split(" ").map(Number));
const [R, C, T] = rows[0];
let room = rows.slice(1);
const upper = room.findIndex((row) => row[0] === -1);
const dx = [0, -1, 0, 1];
const dy = [1, 0, -1, 0];
const inside = (x, y) => x >= 0 && x < R && y >= 0 && y < C;

function spread() {
  const next = room.map((row) => row.slice());
  for (let x = 0; x < R; x++) {
    for (let y = 0; y < C; y++) {
      if (room[x][y] < 5) continue;
      const part = Math.floor(room[x][y] / 5);
      for (let d = 0; d < 4; d++) {
        const nx = x + dx[d];
        const ny = y + dy[d];
        if (!inside(nx, ny) || room[nx][ny] === -1) continue;
        next[nx][ny] += part;
        next[x][y] -= part;
      }
    }
  }
  room = next;
}

function blow(start, turn) {
  let [x, y, d, carry] = [start, 1, 0, 0];
  while (room[x][y] !== -1) {
    const old = room[x][y];
    room[x][y] = carry;
    carry = old;
    if (!inside(x + dx[d], y + dy[d])) d = (d + turn) % 4;
    x += dx[d];
    y += dy[d];
  }
}

const total = () => room.flat().reduce((a, b) => a + b) + 2;
for (let t = 0; t < T; t++) {
  spread();
  blow(upper, 1);
  blow(upper + 1, 3);
}
console.log(total());
