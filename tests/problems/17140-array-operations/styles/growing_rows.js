const [[r, c, k], ...start] = require('fs')
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.trim().split(' ').map(Number));

const flip = (grid) => grid[0].map((_, j) => grid.map((row) => row[j]));

function sortLine(line) {
  const seen = new Map();
  for (const v of line) {
    if (v !== 0) seen.set(v, (seen.get(v) || 0) + 1);
  }
  return [...seen]
    .sort((a, b) => a[1] - b[1] || a[0] - b[0])
    .flat()
    .slice(0, 100);
}

function sortAll(grid) {
  const lines = grid.map(sortLine);
  const size = Math.max(...lines.map((line) => line.length));
  for (const line of lines) {
    while (line.length < size) line.push(0);
  }
  return lines;
}

function solution(arr) {
  //@ console.error('@', 0, JSON.stringify(arr));
  for (let sec = 0; ; sec++) {
    if (arr[r - 1] && arr[r - 1][c - 1] === k) return sec;
    if (sec === 100) return -1;
    if (arr.length >= arr[0].length) arr = sortAll(arr);
    else arr = flip(sortAll(flip(arr)));
    //@ console.error('@', sec + 1, JSON.stringify(arr));
  }
}

console.log(solution(start));
