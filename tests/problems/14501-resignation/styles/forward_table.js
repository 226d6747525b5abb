const readline = require('readline');

const rl = readline.createInterface({
  input: process.stdin,
  output: process.stdout,
});

const lines = [];

function solution(n, counsels) {
  const earned = new Array(n + 1).fill(0);
  for (let today = 0; today < n; today++) {
    const { period, money } = counsels[today];
    earned[today + 1] = Math.max(earned[today + 1], earned[today]);
    if (today + period <= n) {
      earned[today + period] = Math.max(earned[today + period], earned[today] + money);
    }
  }
  return earned[n];
}

rl.on('line', (line) => lines.push(line));
rl.on('close', () => {
  const n = parseInt(lines[0]);
  const counsels = lines.slice(1, n + 1).map((line) => {
    const [period, money] = line.trim().split(' ').map(Number);
    return { period, money };
  });
  console.log(solution(n, counsels));
  process.exit();
});
