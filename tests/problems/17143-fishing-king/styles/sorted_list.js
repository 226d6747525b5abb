const fs = require('fs');
const [[R, C], ...rest] = fs
  .readFileSync(0, 'utf8')
  .trim()
  .split('\n')
  .map((v) => v.trim().split(' ').map(Number));

class Shark {
  constructor([r, c, s, d, z]) {
    this.y = r - 1;
    this.x = c - 1;
    this.speed = s;
    this.dir = ' UDRL'[d];
    this.size = z;
  }

  move() {
    let remain = this.speed % ('UD'.includes(this.dir) ? 2 * (R - 1) : 2 * (C - 1));
    for (; remain > 0; remain--) {
      if (this.dir === 'U' && this.y === 0) this.dir = 'D';
      else if (this.dir === 'D' && this.y === R - 1) this.dir = 'U';
      else if (this.dir === 'L' && this.x === 0) this.dir = 'R';
      else if (this.dir === 'R' && this.x === C - 1) this.dir = 'L';
      switch (this.dir) {
        case 'U': this.y--; break;
        case 'D': this.y++; break;
        case 'L': this.x--; break;
        default: this.x++;
      }
    }
  }
}

let sharks = rest.map((info) => new Shark(info)).sort((a, b) => b.size - a.size);
let result = 0;
//@ const show = (k) => console.error('@', k, result, sharks.map((s) => JSON.stringify(s)).sort().join('')); show(0);
for (let person = 0; person < C; person++) {
  let target = null;
  for (const shark of sharks) {
    if (shark.x === person && (!target || shark.y < target.y)) target = shark;
  }
  if (target) result += target.size;
  const taken = new Set();
  sharks = sharks.filter((shark) => {
    if (shark === target) return false;
    shark.move();
    const key = shark.y * C + shark.x;
    if (taken.has(key)) return false;
    taken.add(key);
    return true;
  });
  //@ show(person + 1);
}
console.log(result);
