const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [row, col, direction] = lines[1].split(" ").map(Number);
const isWall = lines.slice(2).map((line) => line.trim().split(" ").map((v) => v === "1"));

class Cleaner {
  constructor(x, y, d) {
    this.x = x;
    this.y = y;
    [this.vx, this.vy] = [[0, -1], [1, 0], [0, 1], [-1, 0]][d];
    this.done = isWall.map((line) => line.map(() => false));
    this.count = 0;
  }

  canClean(x, y) {
    return !isWall[y][x] && !this.done[y][x];
  }

  clean() {
    if (this.done[this.y][this.x]) return;
    this.done[this.y][this.x] = true;
    this.count++;
  }

  move() {
    const { x, y } = this;
    const around = [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]];
    if (around.some(([ax, ay]) => this.canClean(ax, ay))) {
      [this.vx, this.vy] = [this.vy, -this.vx];
      if (this.canClean(x + this.vx, y + this.vy)) {
        this.x += this.vx;
        this.y += this.vy;
      }
      return true;
    }
    if (isWall[y - this.vy][x - this.vx]) return false;
    this.x -= this.vx;
    this.y -= this.vy;
    return true;
  }
}

const cleaner = new Cleaner(col, row, direction);
//@ let step = 0;
do {
  cleaner.clean();
  //@ console.error(`@ ${step++} ` + JSON.stringify([cleaner, isWall]));
} while (cleaner.move());
console.log(cleaner.count);
