import assert from "node:assert/strict";
import { test } from "node:test";
import { importPage, loadCore, readJson, testedProblems } from "../support/project.mjs";

/** The name of a shape's own drawing. Plain tints, labels and arrows have none. */
function drawingOf({ kind, look, data }) {
  if (look?.name === "paintPieces") {
    return data.pieces.flatMap(drawingOf);
  }
  return look?.draw?.name ?? look?.name ?? look ?? (["cube", "trail"].includes(kind) ? kind : []);
}

for (const problem of testedProblems) {
  const {
    scene,
    lesson: { legend },
  } = await importPage(problem);

  test(`${problem.id}: each symbol of the legend has a word of its own in both languages`, () => {
    assert.ok(legend.length >= 3);
    for (const code of ["en", "ko"]) {
      const phrases = {
        ...readJson(`core/text/${code}.json`),
        ...readJson(`web/text/inspector.${code}.json`),
        ...readJson(`core/problems/${problem.folder}/${code}.json`),
      };
      const words = legend.map(({ word }) => phrases[word] ?? assert.fail(`no ${word} in ${code}`));
      assert.equal(new Set(words).size, words.length);
      assert.doesNotMatch(words.join(), /[{}]/);
    }
  });

  test(`${problem.id}: the legend has every drawing that the examples show`, async () => {
    const core = await loadCore(problem);
    const shown = problem.examples.flatMap(({ input }) => {
      const { setup, steps } = core.open(problem.id, input);
      const scenes = Array.from({ length: steps + 1 }, (_, step) => scene(setup, core.seek(step)));
      return scenes.flatMap(({ shapes }) => shapes.flatMap(drawingOf));
    });
    const explained = legend.flatMap(({ shapes }) => shapes.flatMap(drawingOf));
    // A gear is three cells wide, so the legend shows its teeth. Squares are bare cells.
    const missing = [...new Set(shown)].filter(
      (name) => ![...explained, "paintGear", "paintSquares"].includes(name),
    );
    assert.ok(shown.length > 0);
    assert.deepEqual(missing, []);
  });
}
