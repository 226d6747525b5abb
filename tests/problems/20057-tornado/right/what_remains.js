// A border of two cells takes what flies off, and the answer is the sand that has gone.
const [n, ...cells] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const width = n + 4;
const placeOf = (index) => (Math.floor(index / n) + 2) * width + (index % n) + 2;
const sand = new Int32Array(width * width);
cells.forEach((amount, index) => {
  sand[placeOf(index)] = amount;
});
const total = () => cells.reduce((sum, _, index) => sum + sand[placeOf(index)], 0);
const before = total();

const ways = [-1, width, 1, -width];
const visited = new Uint8Array(width * width);
let at = placeOf((n * n - 1) / 2);
let way = 3;
while (at !== placeOf(0)) {
  visited[at] = 1;
  if (!visited[at + ways[(way + 1) % 4]]) way = (way + 1) % 4;
  const [ahead, side] = [ways[way], ways[(way + 1) % 4]];
  at += ahead;
  const amount = sand[at];
  const give = (to, percent) => {
    const part = Math.floor((amount * percent) / 100);
    sand[to] += part;
    sand[at] -= part;
  };
  for (const aside of [side, -side]) {
    give(at - ahead + aside, 1);
    give(at + 2 * aside, 2);
    give(at + aside, 7);
    give(at + ahead + aside, 10);
  }
  give(at + 2 * ahead, 5);
  sand[at + ahead] += sand[at];
  sand[at] = 0;
}
console.log(before - total());
