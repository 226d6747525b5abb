const [first, ...rest] = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [N, M, K] = first.split(" ").map(Number);
const grid = rest.map((line) => line.split(" ").map(Number));

const delta = { E: [0, 1], S: [1, 0], W: [0, -1], N: [-1, 0] };
const opposite = { E: "W", W: "E", S: "N", N: "S" };
const clockwise = { E: "S", S: "W", W: "N", N: "E" };
const counter = { E: "N", N: "W", W: "S", S: "E" };

function roll(d, way) {
  switch (way) {
    case "E":
      return { ...d, top: d.west, east: d.top, bottom: d.east, west: d.bottom };
    case "W":
      return { ...d, top: d.east, west: d.top, bottom: d.west, east: d.bottom };
    case "S":
      return { ...d, top: d.north, south: d.top, bottom: d.south, north: d.bottom };
    default:
      return { ...d, top: d.south, north: d.top, bottom: d.north, south: d.bottom };
  }
}

function getScore(sr, sc) {
  const seen = new Set([`${sr},${sc}`]);
  const stack = [[sr, sc]];
  while (stack.length) {
    const [r, c] = stack.pop();
    for (const [dr, dc] of Object.values(delta)) {
      const key = `${r + dr},${c + dc}`;
      if (seen.has(key) || grid[r + dr]?.[c + dc] !== grid[sr][sc]) continue;
      seen.add(key);
      stack.push([r + dr, c + dc]);
    }
  }
  return seen.size * grid[sr][sc];
}

let dice = { top: 1, north: 2, east: 3, west: 4, south: 5, bottom: 6 };
let [row, col, way] = [0, 0, "E"];
let total = 0;
//@ let step = 0; console.error("@ 0 " + JSON.stringify([row, col, way, total, dice, grid]));
for (let i = 0; i < K; i++) {
  const nr = row + delta[way][0];
  const nc = col + delta[way][1];
  if (nr < 0 || nr >= N || nc < 0 || nc >= M) way = opposite[way];
  row += delta[way][0];
  col += delta[way][1];
  dice = roll(dice, way);
  total += getScore(row, col);
  if (dice.bottom > grid[row][col]) way = clockwise[way];
  else if (dice.bottom < grid[row][col]) way = counter[way];
  //@ console.error(`@ ${++step} ` + JSON.stringify([row, col, way, total, dice, grid]));
}
console.log(total);
