const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const rows = lines.map((line) => line.trim().split(" ").map(Number));
const [r, c, facing] = rows[1];
const room = rows.slice(2);
const dx = [-1, 0, 1, 0];
const dy = [0, 1, 0, -1];
let answer = 0;

function clean(x, y, d) {
  room[x][y] = 2;
  answer++;
  while (room[x][y] !== 1) {
    for (let i = 1; i <= 4; i++) {
      const nd = (d + 3 * i) % 4;
      if (room[x + dx[nd]][y + dy[nd]] === 0) return clean(x + dx[nd], y + dy[nd], nd);
    }
    x -= dx[d];
    y -= dy[d];
  }
}
clean(r, c, facing);
console.log(answer);
