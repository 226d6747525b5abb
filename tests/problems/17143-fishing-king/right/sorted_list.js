const [[R, C], ...lines] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));
let sharks = lines.map(([r, c, s, d, z]) => ({ r, c, v: d === 2 || d === 3 ? s : -s, up: d < 3, z }));
sharks.sort((a, b) => b.z - a.z);
function bounce(shark, x, side) {
  x += shark.v % (2 * side - 2);
  while (x < 1 || x > side) {
    x = x < 1 ? 2 - x : 2 * side - x;
    shark.v = -shark.v;
  }
  return x;
}
let total = 0;
const taken = new Uint8Array((R + 1) * (C + 1));
for (let col = 1; col <= C; col++) {
  let top = null;
  for (const shark of sharks) if (shark.c === col && (!top || shark.r < top.r)) top = shark;
  if (top) total += top.z;
  sharks = sharks.filter((shark) => {
    if (shark === top) return false;
    if (shark.up) shark.r = bounce(shark, shark.r, R);
    else shark.c = bounce(shark, shark.c, C);
    const cell = shark.r * (C + 1) + shark.c;
    if (taken[cell] === col) return false;
    taken[cell] = col;
    return true;
  });
}
console.log(total);
