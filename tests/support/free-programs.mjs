// Programs for two problems that are not built in, with formats and samples of our own.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { edited } from "./programs.mjs";
import { lines, root } from "./project.mjs";

const program = (file) => ({
  file,
  code: readFileSync(join(root, "tests/programs/free", file), "utf8"),
});
const slipped = (file, ...edit) => ({ file, code: edited(program(file).code, edit) });

export const RAIN = {
  python: program("rain.py"),
  javascript: program("rain.js"),
  wrongPython: slipped("rain.py", "set(wet)", "set(clouds)"),
  wrongJavaScript: slipped("rain.js", "basket[y][x] >= 2", "basket[y][x] > 2"),
  format: lines("N:2..9 M:1..9/N lines of N times A:0..100/M lines of d:1..8 s:1..50"),
  samples: [
    { input: lines("3 1/0 0 0/0 0 0/0 0 0/1 3"), expected: "8\n" },
    { input: lines("4 2/0 3 1 7/1 0 4 0/5 0 0 1/0 9 1 0/8 1/2 6"), expected: "29\n" },
  ],
  generator: {
    file: "generator.js",
    code: `let state = Number(require("fs").readFileSync(0, "utf8"));
const below = (end) => (state = (state * 48271) % 2147483647) % end;
const [size, count] = [2 + below(4), 1 + below(3)];
console.log(size, count);
for (let row = 0; row < size; row++) console.log(...Array.from({ length: size }, () => below(4)));
for (let turn = 0; turn < count; turn++) console.log(1 + below(8), 1 + below(5));
`,
  },
};

export const FIREBALLS = {
  c: program("fireballs.c"),
  wrongPython: slipped("fireballs.py", "weight[r][c] // 5", "weight[r][c] // 4"),
  samples: [
    { input: lines("4 2 1/2 1 6 1 2/2 3 3 1 6"), expected: "4\n" },
    { input: lines("5 4 3/2 2 9 1 0/5 2 6 1 4/3 5 12 3 7/1 1 2 2 3"), expected: "26\n" },
  ],
};

export const titled = (samples) =>
  samples
    .map(
      ({ input, expected }, index) =>
        `예제 입력 ${index + 1} 복사\n${input}예제 출력 ${index + 1} 복사\n${expected}`,
    )
    .join("");
