const tokens = require("fs").readFileSync("/dev/stdin").toString().trim().split(/\s+/).map(Number);
const [R, C, T] = tokens;
let room = tokens.slice(3);
const upper = room.indexOf(-1);
const lower = upper + C;

const makeRoute = (start, vertical) => {
  const route = [];
  const edgeRow = vertical < 0 ? 0 : R - 1;
  let p = start + 1;
  while (p % C < C - 1) route.push(p++);
  for (; Math.floor(p / C) !== edgeRow; p += vertical) route.push(p);
  while (p % C > 0) route.push(p--);
  for (; p !== start; p -= vertical) route.push(p);
  return route;
};
const routes = [makeRoute(upper, -C), makeRoute(lower, C)];

const diffuse = (before) => {
  const after = [...before];
  before.forEach((dust, p) => {
    if (dust < 5) return;
    const amount = Math.floor(dust / 5);
    const near = [];
    if (p >= C) near.push(p - C);
    if (p + C < R * C) near.push(p + C);
    if (p % C !== 0) near.push(p - 1);
    if (p % C !== C - 1) near.push(p + 1);
    for (const q of near.filter((q) => before[q] !== -1)) {
      after[q] += amount;
      after[p] -= amount;
    }
  });
  return after;
};

const circulate = (route) => {
  const values = route.map((p) => room[p]);
  values.pop();
  values.unshift(0);
  route.forEach((p, i) => (room[p] = values[i]));
};

//@ let step = 0; console.error("@ 0 " + room);
for (let time = 0; time < T; time++) {
  room = diffuse(room);
  //@ console.error(`@ ${++step} ${room}`);
  routes.forEach(circulate);
  //@ console.error(`@ ${++step} ${room}`);
}
console.log(room.reduce((acc, v) => acc + Math.max(v, 0), 0));
