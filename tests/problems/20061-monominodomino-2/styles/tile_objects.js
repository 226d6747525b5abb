const input = require('fs').readFileSync(0, 'utf8').trim().split('\n');

class Zone {
  constructor() {
    this.tiles = [];
    this.points = 0;
  }

  add(lane, width, length) {
    let stop = 6;
    for (const tile of this.tiles) {
      if (tile.lane >= lane && tile.lane < lane + width) stop = Math.min(stop, tile.depth);
    }
    for (let i = 0; i < width; i++) {
      for (let j = 1; j <= length; j++) this.tiles.push({ lane: lane + i, depth: stop - j });
    }
    for (let depth = 2; depth < 6; depth++) {
      if (this.tiles.filter((tile) => tile.depth === depth).length === 4) {
        this.points++;
        this.remove(depth);
      }
    }
    while (this.tiles.some((tile) => tile.depth < 2)) this.remove(5);
  }

  remove(depth) {
    this.tiles = this.tiles.filter((tile) => tile.depth !== depth);
    for (const tile of this.tiles) {
      if (tile.depth < depth) tile.depth++;
    }
  }
}

const green = new Zone();
const blue = new Zone();
//@ const show = (k) => console.error('@', k, green.points + blue.points, [green, blue].map((z) => z.tiles.map((t) => t.depth + ',' + t.lane).sort().join(' ')).join('|')); show(0);
for (let i = 1; i <= Number(input[0]); i++) {
  const [t, x, y] = input[i].trim().split(' ').map(Number);
  const cols = t === 2 ? 2 : 1;
  const rows = t === 3 ? 2 : 1;
  green.add(y, cols, rows);
  blue.add(x, rows, cols);
  //@ show(i);
}
console.log(green.points + blue.points);
console.log(green.tiles.length + blue.tiles.length);
