const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const rows = lines.map((line) => line.trim().split(" ").map(Number));
const [N, M] = rows[0];
const lab = rows.slice(1).flat();
const cells = [...lab.keys()];
const empty = cells.filter((i) => lab[i] === 0);
const virus = cells.filter((i) => lab[i] === 2);
const near = cells.map((i) => {
  const list = [];
  if (i >= M) list.push(i - M);
  if (i + M < N * M) list.push(i + M);
  if (i % M > 0) list.push(i - 1);
  if (i % M < M - 1) list.push(i + 1);
  return list;
});

function safeArea() {
  const copy = lab.slice();
  const queue = virus.slice();
  for (let head = 0; head < queue.length; head++) {
    for (const next of near[queue[head]]) {
      if (copy[next] !== 0) continue;
      copy[next] = 2;
      queue.push(next);
    }
  }
  return copy.filter((v) => v === 0).length;
}

let answer = 0;
function build(start, walls) {
  if (walls === 3) {
    answer = Math.max(answer, safeArea());
    return;
  }
  for (let i = start; i < empty.length; i++) {
    lab[empty[i]] = 1;
    build(i + 1, walls + 1);
    lab[empty[i]] = 0;
  }
}
build(0, 0);
console.log(answer);
