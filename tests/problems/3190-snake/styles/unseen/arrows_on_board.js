const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
const input = [];

const DIRS = { R: [0, 1], D: [1, 0], L: [0, -1], U: [-1, 0] };
const ORDER = "RDLU";

function solution(lines) {
  const N = +lines.shift();
  const K = +lines.shift();
  const map = Array.from({ length: N }, () => Array(N).fill("."));
  lines.splice(0, K).forEach((line) => {
    const [r, c] = line.split(" ").map((v) => v - 1);
    map[r][c] = "A";
  });
  const changes = new Map(lines.slice(1).map((line) => line.split(" ")));

  const head = { y: 0, x: 0 };
  const tail = { y: 0, x: 0 };
  let dir = "R";
  let time = 0;
  map[0][0] = dir;
  //@ let step = 0; console.error("@ 0 " + JSON.stringify([head, tail, dir, time, map]));
  while (true) {
    time += 1;
    head.y += DIRS[dir][0];
    head.x += DIRS[dir][1];
    const cell = map[head.y]?.[head.x];
    if (cell !== "." && cell !== "A") return time;
    if (cell === ".") {
      const [ty, tx] = DIRS[map[tail.y][tail.x]];
      map[tail.y][tail.x] = ".";
      tail.y += ty;
      tail.x += tx;
    }
    const change = changes.get(String(time));
    if (change) dir = ORDER[(ORDER.indexOf(dir) + (change === "D" ? 1 : 3)) % 4];
    map[head.y][head.x] = dir;
    //@ console.error(`@ ${++step} ` + JSON.stringify([head, tail, dir, time, map]));
  }
}

rl.on("line", (line) => input.push(line.trim())).on("close", () => {
  console.log(solution(input));
  process.exit();
});
