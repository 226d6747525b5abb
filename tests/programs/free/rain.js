const numbers = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const [size, count] = numbers.splice(0, 2);
const blank = () => Array.from({ length: size + 2 }, () => Array(size + 2).fill(0));
const basket = blank();
const down = [0, 0, -1, -1, -1, 0, 1, 1, 1];
const right = [0, -1, -1, 0, 1, 1, 1, 0, -1];
const wrap = (index) => ((((index - 1) % size) + size) % size) + 1;

function forCells(act) {
  for (let y = 1; y <= size; y++) {
    for (let x = 1; x <= size; x++) {
      act(y, x);
    }
  }
}

function command(sky, way, distance) {
  const rained = blank();
  forCells((y, x) => {
    if (sky[y][x]) {
      rained[wrap(y + down[way] * distance)][wrap(x + right[way] * distance)] = 1;
    }
  });
  forCells((y, x) => {
    basket[y][x] += rained[y][x];
  });
  forCells((y, x) => {
    for (let corner = 2; rained[y][x] && corner <= 8; corner += 2) {
      basket[y][x] += basket[y + down[corner]][x + right[corner]] > 0 ? 1 : 0;
    }
  });
  const next = blank();
  forCells((y, x) => {
    if (!rained[y][x] && basket[y][x] >= 2) {
      basket[y][x] -= 2;
      next[y][x] = 1;
    }
  });
  return next;
}

forCells((y, x) => {
  basket[y][x] = numbers.shift();
});
let sky = blank();
sky[size][1] = sky[size][2] = sky[size - 1][1] = sky[size - 1][2] = 1;
for (let turn = 0; turn < count; turn++) {
  sky = command(sky, numbers[2 * turn], numbers[2 * turn + 1]);
}
console.log(basket.flat().reduce((sum, amount) => sum + amount));
