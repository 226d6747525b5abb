const data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const [N, M, F] = data.splice(0, 3);
const walls = data.splice(0, N * N);
const readCell = () => (data.shift() - 1) * N + data.shift() - 1;
const taxi = { cell: readCell(), fuel: F };
const guests = Array.from({ length: M }, () => ({ from: readCell(), to: readCell() }));

function distances(start) {
  const dist = new Array(N * N).fill(1e9);
  dist[start] = 0;
  const queue = [start];
  for (const cur of queue) {
    const around = [];
    if (cur >= N) around.push(cur - N);
    if (cur < N * N - N) around.push(cur + N);
    if (cur % N > 0) around.push(cur - 1);
    if (cur % N < N - 1) around.push(cur + 1);
    for (const next of around) {
      if (walls[next] === 0 && dist[next] === 1e9) {
        dist[next] = dist[cur] + 1;
        queue.push(next);
      }
    }
  }
  return dist;
}

function solution() {
  //@ const show = () => console.error('@', M - guests.length, JSON.stringify(taxi), guests.map((g) => g.from + '>' + g.to).sort().join()); show();
  while (guests.length > 0) {
    const dist = distances(taxi.cell);
    guests.sort((a, b) => dist[a.from] - dist[b.from] || a.from - b.from);
    const guest = guests.shift();
    const ride = distances(guest.from)[guest.to];
    if (taxi.fuel < dist[guest.from] + ride) return -1;
    taxi.fuel += ride - dist[guest.from];
    taxi.cell = guest.to;
    //@ show();
  }
  return taxi.fuel;
}

console.log(solution());
