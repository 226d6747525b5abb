const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
const N = Number(lines[0]);
const start = lines.slice(1).map((line) => line.trim().split(" ").map(Number));
let answer = Math.max(...start.flat());

function merge(row) {
  const tiles = row.filter((v) => v > 0);
  for (let i = 0; i + 1 < tiles.length; i++) {
    if (tiles[i] !== tiles[i + 1]) continue;
    tiles[i] *= 2;
    tiles[i + 1] = 0;
    answer = Math.max(answer, tiles[i]);
    i++;
  }
  return tiles.filter((v) => v !== 0);
}

const zeros = (tiles) => Array(N - tiles.length).fill(0);
const flip = (board) => board.map((_, j) => board.map((row) => row[j]));

function toStart(row) {
  const tiles = merge(row);
  return tiles.concat(zeros(tiles));
}

function toEnd(row) {
  const tiles = merge(row.slice().reverse()).reverse();
  return zeros(tiles).concat(tiles);
}

const moves = [
  (board) => board.map(toStart),
  (board) => board.map(toEnd),
  (board) => flip(flip(board).map(toStart)),
  (board) => flip(flip(board).map(toEnd)),
];

let boards = [start];
for (let turn = 0; turn < 5; turn++) {
  const next = [];
  for (const board of boards) {
    for (const move of moves) next.push(move(board));
  }
  boards = next;
}
console.log(answer);
