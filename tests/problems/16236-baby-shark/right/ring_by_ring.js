const [N, ...sea] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
let shark = sea.indexOf(9);
sea[shark] = 0;
let size = 2;
let hunger = 2;
let time = 0;

function neighbours(p) {
  const list = [];
  if (p >= N) list.push(p - N);
  if (p % N > 0) list.push(p - 1);
  if (p % N < N - 1) list.push(p + 1);
  if (p + N < N * N) list.push(p + N);
  return list;
}

function hunt() {
  const seen = new Set([shark]);
  let ring = [shark];
  for (let steps = 1; ring.length > 0; steps++) {
    const next = [];
    for (const p of ring) {
      for (const q of neighbours(p)) {
        if (seen.has(q) || sea[q] > size) continue;
        seen.add(q);
        next.push(q);
      }
    }
    const food = next.filter((p) => sea[p] > 0 && sea[p] < size);
    if (food.length > 0) return [food.sort((a, b) => a - b)[0], steps];
    ring = next;
  }
  return null;
}

for (let meal = hunt(); meal; meal = hunt()) {
  shark = meal[0];
  time += meal[1];
  hunger--;
  sea[shark] = 0;
  if (hunger === 0) hunger = ++size;
}
console.log(time);
