const [[n], ...jobs] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" ").map(Number));
let best = 0;
function go(day, sum) {
  if (day >= n) {
    best = Math.max(best, sum);
    return;
  }
  const [t, p] = jobs[day];
  if (day + t <= n) go(day + t, sum + p);
  go(day + 1, sum);
}
go(0, 0);
console.log(best);
