// The cube is 27 small cubes, each with a place and a colour along each axis.
const tokens = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const LAYERS = { R: [0, 1], L: [0, -1], U: [1, 1], D: [1, -1], F: [2, 1], B: [2, -1] };
let next = 0;
const lines = [];
for (let tests = Number(tokens[next++]); tests > 0; tests--) {
  const pieces = [];
  for (let i = 0; i < 27; i++) {
    const at = [(i % 3) - 1, (Math.floor(i / 3) % 3) - 1, Math.floor(i / 9) - 1];
    pieces.push({ at, colors: ["g.b"[at[0] + 1], "y.w"[at[1] + 1], "o.r"[at[2] + 1]] });
  }
  for (let n = Number(tokens[next++]); n > 0; n--) {
    const move = tokens[next++];
    const [axis, side] = LAYERS[move[0]];
    const sense = move[1] === "+" ? side : -side;
    const a = (axis + 1) % 3;
    const b = (axis + 2) % 3;
    for (const { at, colors } of pieces) {
      if (at[axis] !== side) continue;
      const oldAt = at[a];
      const oldColor = colors[a];
      at[a] = (sense * at[b]) | 0;
      at[b] = (-sense * oldAt) | 0;
      colors[a] = colors[b];
      colors[b] = oldColor;
    }
  }
  const top = [[], [], []];
  for (const { at, colors } of pieces) {
    if (at[1] === 1) top[at[2] + 1][at[0] + 1] = colors[1];
  }
  for (const row of top) lines.push(row.join(""));
}
console.log(lines.join("\n"));
