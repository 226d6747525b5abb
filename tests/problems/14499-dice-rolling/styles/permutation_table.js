const fs = require("fs");
const input = fs.readFileSync(0, "utf8").trim().split("\n").map((line) => line.trim().split(" ").map(Number));

const [N, M, startX, startY] = input[0];
const board = input.slice(1, N + 1);
const commands = input[N + 1];

const RULES = {
  1: { move: [0, 1], from: [0, 4, 2, 1, 6, 5, 3] },
  2: { move: [0, -1], from: [0, 3, 2, 6, 1, 5, 4] },
  3: { move: [-1, 0], from: [0, 5, 1, 3, 4, 6, 2] },
  4: { move: [1, 0], from: [0, 2, 6, 3, 4, 1, 5] },
};

let dice = new Array(7).fill(0);
let pos = [startX, startY];
const answer = [];

const inRange = ([x, y]) => x >= 0 && x < N && y >= 0 && y < M;

//@ let step = 0; console.error("@ 0 " + JSON.stringify([pos, dice, board]));
commands.forEach((command) => {
  //@ step++;
  const { move, from } = RULES[command];
  const next = [pos[0] + move[0], pos[1] + move[1]];
  if (!inRange(next)) return;

  pos = next;
  dice = from.map((face) => dice[face]);
  const [x, y] = pos;
  if (board[x][y] === 0) board[x][y] = dice[6];
  else [dice[6], board[x][y]] = [board[x][y], 0];
  answer.push(dice[1]);
  //@ console.error(`@ ${step} ` + JSON.stringify([pos, dice, board]));
});

console.log(answer.join("\n"));
