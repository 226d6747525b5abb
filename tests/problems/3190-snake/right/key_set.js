const fs = require('fs');
const path = process.platform === 'linux' ? '/dev/stdin' : './input.txt';
const input = fs.readFileSync(path).toString().trim().split('\n');

const key = (r, c) => `${r},${c}`;
const N = Number(input[0]);
const K = Number(input[1]);
const apples = new Set(input.slice(2, 2 + K).map((s) => key(...s.split(' ').map(Number))));
const orders = input.slice(3 + K).map((s) => s.trim().split(' '));
const DIR = [[0, 1], [1, 0], [0, -1], [-1, 0]];

const snake = [key(1, 1)];
let [r, c, d, time] = [1, 1, 0, 0];
while (true) {
  time++;
  r += DIR[d][0];
  c += DIR[d][1];
  if (r < 1 || c < 1 || r > N || c > N) break;
  const head = key(r, c);
  if (snake.includes(head)) break;
  snake.push(head);
  if (!apples.delete(head)) snake.shift();
  if (orders.length && Number(orders[0][0]) === time) {
    d = orders.shift()[1] === 'D' ? (d + 1) % 4 : (d + 3) % 4;
  }
}
console.log(time);
