const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, K] = input[0].trim().split(' ').map(Number);
const plates = input[1].trim().split(' ').map((v) => ({ hp: Number(v), robot: false }));

// Both rows are kept from left to right.
const upper = plates.slice(0, N);
const lower = plates.slice(N).reverse();
let broken = 0;

function putRobot(plate) {
  plate.robot = true;
  plate.hp -= 1;
  if (plate.hp === 0) broken += 1;
}

function rotate() {
  lower.push(upper.pop());
  upper.unshift(lower.shift());
  upper[N - 1].robot = false;
}

function moveRobots() {
  for (let i = N - 1; i > 0; i--) {
    const from = upper[i - 1];
    const to = upper[i];
    if (!from.robot || to.robot || to.hp < 1) continue;
    from.robot = false;
    putRobot(to);
  }
  upper[N - 1].robot = false;
}

let stage = 0;
//@ const show = () => console.error('@', stage, broken, JSON.stringify([upper, lower])); show();
while (broken < K) {
  stage++;
  rotate();
  moveRobots();
  if (upper[0].hp > 0) putRobot(upper[0]);
  //@ show();
}
console.log(stage);
