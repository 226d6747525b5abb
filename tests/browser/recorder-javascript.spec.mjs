import { watchRun } from "../support/recorded-lines.mjs";
import { recorderIn } from "../support/recorder.mjs";
import { replay } from "../support/recording.mjs";
import { expect, open, test } from "./fixtures.mjs";

const GRIDS = `const fs = require("fs")
const [n, m] = fs.readFileSync(0, "utf8").split(" ").map(Number)
let a = Array.from({ length: n }, () => Array(m).fill(0)), same = Array(n).fill([0, 0])
same[0][1] = 7
a[0][0] = 0 // @unchanged
a[1]["1"] += 5
let b = a.map((row) => [...row])
;[a[0][0], a[1][1]] = [a[1][1], a[0][0]]
;[a, b] = [b, a]; // @swap
let i = 0, row = [1, 2, 3], bytes = new Uint8Array(2)
row[i++] = row[i++] = 9
row[4] = 6; row[-1] = 8; row.length = 4
row.splice(1, 1); Array.prototype.push.apply(row, [4])
bytes[1] = 257
b.forEach((each) => each.reverse())
if (i) undeclared = 2 ** 40; else++i
console.log(a, b, same, i) // @end
`;

const CONTAINERS = `"use strict";
const q = [1, 2, 3, 4];
q.push(q.shift()); // @turn
q[q.length ? "unshift" : "push"](q.pop()); // @back
const seen = new Set([1]), at = new Map(), visited = {}, none = null;
seen.add(2).add(2).delete(1);
at.set("a", []).set("b", 1).delete("b");
at.get("a")?.push(3); none?.list.push(4);
visited[[0, 1]] = true; visited[5] ??= 1; visited.gone = 0; delete visited.gone;
class Shark {
  static count = 0;
  #eaten = [];
  constructor(size) { this.size = size; Shark.count++; }
  add(more) { this.size += more; this.#eaten.push(more); }
}
class Baby extends Shark { constructor() { super(1); this.isBaby = true; } }
const sharks = [new Shark(3), new Baby()];
sharks.sort((one, other) => {
  return one.size - other.size; // @compare
});
sharks[0].add(10);
const cell = { r: 1 };
Object.assign(cell, { c: 2 });
console.log(q, seen.size); // @end
`;

const LOOPS = `let total = 0;
function* cells(n) {
  for (let k = 0; k < n; k++) yield k; // @yield
}
const fails = () => [][0][0];
function main() {
  let r = 5;
  outer: for (const cell of cells(3)) // @of
    for (let r = 0; r < 2; r++) { // @for
      if (cell === 1) continue outer;
      total += r;
    }
  try { fails(); } catch {
    r++; // @caught
  }
  do r--; // @do
  while (r > 3);
  while (r < 5) r++; // @while
  for (;;) { switch (r++) { case 6: break; default: continue; } break; } // @bare
  [1, 2].forEach((step) => { // @each
    total += step; // @inside
  });
  console.log(r, total); // @end
}
main();
`;

const CLOSURES = `function setUp() {
  const lines = [];
  let count = 0;
  const reader = require("readline").createInterface({ input: process.stdin });
  reader.on("line", (line) => { lines.push(line); count++; }).on("close", async () => {
    const before = 1, after = await 2;
    console.log(lines, count); // @end
    process.exit();
  });
}
setUp();
`;

const CRASH = `function put(a, k) {
  a[0][0] = 1; a[k][0] = 2;
}
const a = [[0]];
console.log("before");
put(a, 2);
`;

const DEEP = `const down = (n) => {
  if (n === 0) return 0; // @end
  return 1 + down(n - 1);
};
console.log(down(Number(require("fs").readFileSync(0, "utf8"))));
`;

const ENDLESS = `console.log("started");
const q = [0];
while (true) try { while (true) q.push(q.length); } catch {}
`;

const program = (code) => ({ file: "main.js", code });

test("a JavaScript recording has each change at its line, and ends as the plain run does", async ({
  page,
  site,
}) => {
  test.setTimeout(180_000);
  await open(page, site);
  const recorder = await recorderIn(page);
  const watch = (code, input, names) => watchRun(recorder, program(code), input, names);

  await test.step("grids", async () => {
    const { atEnd, changesBy } = await watch(GRIDS, "2 2", "a b same row bytes undeclared fs");
    expect([changesBy("unchanged"), changesBy("swap")]).toEqual([[1], [2]]);
    expect(JSON.stringify([atEnd.a, atEnd.b, atEnd.same, atEnd.row, atEnd.bytes])).toBe(
      "[[[0,0],[0,5]],[[0,5],[0,0]],[[0,7],[0,7]],[9,3,null,4],[0,1]]",
    );
    expect([atEnd.undeclared, atEnd.fs]).toEqual([{ other: `${2 ** 40}` }, undefined]);
  });

  await test.step("containers", async () => {
    const names = "q seen at visited sharks cell Shark.count";
    const { atEnd, before, changesBy } = await watch(CONTAINERS, "", names);
    expect(before("back", "q")).toEqual([[2, 3, 4, 1]]);
    expect([changesBy("turn"), changesBy("compare")]).toEqual([[2], []]);
    expect(Object.fromEntries(atEnd.visited)).toEqual({ "0,1": true, 5: 1 });
    expect(atEnd).toMatchObject({
      q: [1, 2, 3, 4],
      seen: [2],
      at: [["a", [3]]],
      sharks: [{ size: 11, "#eaten": [10], isBaby: true }, { size: 3 }],
      cell: { r: 1, c: 2 },
      "Shark.count": 2,
    });
  });

  await test.step("calls and loops", async () => {
    const { atEnd, before, stacksAt, headVisits } = await watch(LOOPS, "", "r total cell step n");
    expect(atEnd).toEqual({ r: 7, total: 5 });
    expect([before("yield", "n").at(-1), before("inside", "step")]).toEqual([3, [1, 2]]);
    expect(stacksAt("yield").at(-1)).toEqual(["main", "cells"]);
    expect([stacksAt("caught"), stacksAt("inside").at(0)]).toEqual([[["main"]], ["main"]]);
    const marks = ["of", "for", "do", "while", "bare", "each"];
    expect(marks.map(headVisits)).toEqual([3, 7, 3, 3, 2, 2]);
  });

  await test.step("closures", async () => {
    const { atEnd, end } = await watch(CLOSURES, "a\nb\n", "lines count before after reader");
    expect(atEnd).toEqual({ lines: ["a", "b"], count: 2, before: 1, after: 2 });
    expect(end.stack).toHaveLength(2);
  });

  await test.step("a crash", async () => {
    const { end, ran } = await watch(CRASH, "");
    expect(ran).toMatchObject({ ending: "runtime_error", line: 2, output: "before\n" });
    expect([end.line, end.stack.length, end.value("a"), end.value("k")]).toEqual([2, 2, [[1]], 2]);
  });

  await test.step("recursion", async () => {
    const deep = await recorder.record(program(DEEP), "15000");
    expect([deep.output, replay(deep.recording).isFull]).toEqual(["15000\n", false]);
    const endless = await recorder.record(program(DEEP), "-1");
    expect([endless.ending, replay(endless.recording).isFull]).toEqual(["time_limit", true]);
  });

  await test.step("an endless loop", async () => {
    const ran = await recorder.record(program(ENDLESS), "", { mostWords: 5000 });
    const end = replay(ran.recording);
    expect([ran.ending, ran.output, end.isFull]).toEqual(["time_limit", "started\n", true]);
    expect(end.value("q").length).toBeGreaterThan(700);
    const slow = program(`let n = 1;\nwhile (n) "x".repeat(1e5).split("y");`);
    const late = await recorder.record(slow, "", { milliseconds: 3000 });
    expect([replay(late.recording).isFull, late.recording.length < 4e6]).toEqual([true, true]);
    const growing = program(
      "const q = Array(1_099_990).fill(0);\nwhile (q.length < 1_100_100) q.push(0);",
    );
    expect(replay((await recorder.record(growing, "")).recording).isFull).toBe(true);
  });
});
