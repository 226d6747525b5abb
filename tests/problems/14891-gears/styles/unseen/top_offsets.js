const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin });
const input = [];

rl.on('line', (line) => {
  input.push(line.trim());
}).on('close', () => {
  console.log(solution(input.slice(0, 4), input.slice(5, 5 + Number(input[4]))));
});

function solution(wheels, commands) {
  const top = [0, 0, 0, 0];
  const pole = (i, p) => wheels[i][(top[i] + p) % 8];
  //@ let step = 0; const show = () => console.error('@', step++, wheels.map((w, i) => [0, 1, 2, 3, 4, 5, 6, 7].map((p) => pole(i, p)).join(',')).join(' ')); show();
  commands.forEach((command) => {
    const [num, dir] = command.split(' ').map(Number);
    const linked = [0, 1, 2].map((i) => pole(i, 2) !== pole(i + 1, 6));
    const stack = [[num - 1, dir, -1]];
    while (stack.length > 0) {
      const [cur, d, from] = stack.pop();
      top[cur] = (top[cur] - d + 8) % 8;
      if (linked[cur - 1] && from !== cur - 1) {
        stack.push([cur - 1, -d, cur]);
      }
      if (linked[cur] && from !== cur + 1) {
        stack.push([cur + 1, -d, cur]);
      }
    }
    //@ show();
  });
  return top.reduce((sum, _, i) => sum + Number(pole(i, 0)) * 2 ** i, 0);
}
