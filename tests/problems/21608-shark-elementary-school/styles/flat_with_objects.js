const [first, ...rest] = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const N = Number(first);
const students = rest.map((line) => {
  const [id, ...likes] = line.trim().split(' ').map(Number);
  return { id, likes, seat: -1 };
});
const seats = new Array(N * N).fill(0);

function adjacent(i) {
  const list = [];
  if (i >= N) list.push(seats[i - N]);
  if (i + N < N * N) list.push(seats[i + N]);
  if (i % N > 0) list.push(seats[i - 1]);
  if (i % N < N - 1) list.push(seats[i + 1]);
  return list;
}

const countLiked = (student, i) => adjacent(i).filter((id) => student.likes.includes(id)).length;
const countEmpty = (i) => adjacent(i).filter((id) => id === 0).length;

//@ let count = 0; console.error('@', count, seats.join());
for (const student of students) {
  let best = -1;
  for (let i = 0; i < N * N; i++) {
    if (seats[i] !== 0) continue;
    const weight = countLiked(student, i) * 10 + countEmpty(i);
    if (weight > best) {
      best = weight;
      student.seat = i;
    }
  }
  seats[student.seat] = student.id;
  //@ console.error('@', ++count, seats.join());
}

const POINTS = [0, 1, 10, 100, 1000];
const answer = students.reduce((sum, s) => sum + POINTS[countLiked(s, s.seat)], 0);
//@ console.error('@', ++count, answer);
console.log(answer);
