// snakedice_set_shift, which lets the page number rows and columns from 0 or from 1.
import assert from "node:assert/strict";
import { testIn } from "../support/named.mjs";
import { lines, loadCore, problems, testedProblems } from "../support/project.mjs";

const test = testIn(import.meta.url);

const COORDINATES = /\(\d+, \d+\)|\b(row|column) \d+/gi;

for (const problem of testedProblems) {
  test(`${problem.id}: a shift moves the cells in sentences, and nothing else`, async () => {
    const core = await loadCore(problem);
    for (const { input } of problem.examples) {
      const { steps } = core.open(problem.id, input);
      for (let step = 0; step <= steps; step++) {
        core.setShift(0);
        const plain = core.seek(step);
        for (const shift of [-1, 1]) {
          core.setShift(shift);
          const moved = (place) => place.replace(/\d+/g, (number) => Number(number) + shift);
          assert.deepEqual(core.seek(step), {
            ...plain,
            text: plain.text.replace(COORDINATES, moved),
          });
        }
      }
    }
  });
}

const snake = problems.find(({ id }) => id === "3190");

test("a message about the text keeps the text's own numbers", async () => {
  const core = await loadCore(snake);
  core.setShift(-1);
  const { messages } = core.open("3190", lines("5/2/2 3/2 3/1/9 D"));
  assert.match(messages[0].text, /\(2, 3\)/);
  assert.match(core.seek(1).text, /\(0, 1\)/);
});

test("a shift of more than 1 is refused, and the last one stays", async () => {
  const core = await loadCore(snake);
  core.open("3190", lines("5/0/1/9 D"));
  core.setShift(-1);
  for (const shift of [-2, 2]) {
    assert.throws(() => core.setShift(shift));
  }
  assert.match(core.seek(1).text, /\(0, 1\)/);
});
