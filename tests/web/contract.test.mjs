// What every problem must do in wasm and on the page. The C half is tests/core/every_problem/contract_test.c.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import {
  importPage,
  loadCore,
  needsShared,
  readJson,
  root,
  shared,
  snakedice,
  sweepSize,
  testedProblems,
} from "../support/project.mjs";

const SIZES = ["tiny", "mid", "max"];

function sharedCases(problem) {
  const folder = join(shared, "problems", problem.id, "cases");
  const read = (name) => readFileSync(join(folder, name), "utf8");
  return readdirSync(folder)
    .filter((name) => name.endsWith(".in"))
    .map((name) => ({ name, input: read(name), answer: read(name.replace(/in$/, "out")) }));
}

/** A core that also has the phrases which the page's lessons share. */
async function loadTeacher(problem, language) {
  const core = await loadCore(problem);
  const prefixes = ["core/text/", "web/text/inspector.", `core/problems/${problem.folder}/`];
  core.setPhrases(
    Object.assign({}, ...prefixes.map((each) => readJson(`${each}${language}.json`))),
  );
  return core;
}

for (const problem of testedProblems) {
  const core = await loadCore(problem);
  // Without a folder of its own, a problem has no table of lit lines.
  const hasOwnParts = existsSync(join(root, "web/problems", problem.folder));
  const { scene, lesson } = await importPage(problem);
  const native = (command, input, ...options) =>
    snakedice([command, problem.id, ...options], input).stdout;

  describe(`problem ${problem.id}`, () => {
    test("wasm solves the shared cases", needsShared, () => {
      const cases = sharedCases(problem);
      assert.ok(cases.length > 0);
      for (const { name, input, answer } of cases) {
        assert.equal(core.open(problem.id, input).answer, answer, name);
      }
    });

    test("seeking backwards in wasm equals the native trace", () => {
      // The trace of a largest input can be gigabytes. In C, seeking is tested on those too.
      for (let seed = 0; seed < sweepSize(2); seed++) {
        const input = core.generate(problem.id, SIZES[seed % 2], seed);
        const trace = native("trace", input).trimEnd().split("\n").map(JSON.parse);
        const solved = core.open(problem.id, input);
        assert.deepEqual(solved.setup, trace[0].setup);
        assert.equal(solved.steps, trace.length - 1);
        for (const { step, event, text, state } of trace.reverse()) {
          assert.equal(
            JSON.stringify(core.seek(step)),
            JSON.stringify({ step, event, text, state }),
          );
        }
      }
    });

    test("native and wasm say the same of input that is cut short", () => {
      const { input } = problem.examples[0];
      for (let length = 1; length < input.length - 1; length++) {
        const cut = input.slice(0, length);
        const { messages } = JSON.parse(native("check", cut, "--json"));
        assert.deepEqual(core.open(problem.id, cut).messages, messages);
      }
    });

    test("it has five valid examples, named and explained in both languages", () => {
      assert.ok(problem.examples.length >= 5);
      for (const { id, input, answer } of problem.examples) {
        const solved = core.open(problem.id, input);
        assert.deepEqual([solved.outcome, solved.answer], ["valid", answer], id);
        for (const language of ["en", "ko"]) {
          const phrases = readJson(`core/problems/${problem.folder}/${language}.json`);
          assert.ok(phrases[`example.${id}`] && phrases[`example.${id}.point`], id);
        }
      }
    });

    test("a cut link to an example never names another", () => {
      for (const { id } of problem.examples) {
        assert.match(id, /^[a-z-]+$/);
        assert.equal(problem.examples.filter((other) => other.id.startsWith(id)).length, 1, id);
      }
    });

    for (const language of ["en", "ko"]) {
      test(`every step is taught in ${language}, with lines that the pseudocode has`, async () => {
        const teacher = await loadTeacher(problem, language);
        const say = teacher.say.bind(teacher);
        const lineCount = say("code").split("\n").length;
        for (const { input } of problem.examples) {
          const { setup, steps, marks } = teacher.open(problem.id, input);
          const words = marks.map(({ kind }) => say(`mark.${kind}`) + lesson.marks[kind].sign);
          for (let step = 0; step <= steps; step++) {
            const frame = teacher.seek(step);
            const lit = lesson.codeLines(frame);
            assert.ok(lit.length > 0 || !hasOwnParts);
            assert.ok(lit.every((line) => line >= 1 && line <= lineCount));
            const { focus } = scene(setup, frame);
            words.push(
              lesson.inspect(setup, frame, say),
              lesson.describe(setup, frame, focus, say).filter(Boolean),
            );
          }
          assert.doesNotMatch(JSON.stringify(words), /"\[|\{\w+\}|null|undefined|NaN/);
        }
      });
    }

    test("every cell that the lesson names follows the choice of 0 or 1", async (context) => {
      const teacher = await loadTeacher(problem, "en");
      const { setup, steps } = teacher.open(problem.id, problem.examples[0].input);
      const cellsAt = (step, shift) => {
        teacher.setShift(shift);
        const widgets = lesson.inspect(setup, teacher.seek(step), teacher.say.bind(teacher));
        const pairs = JSON.stringify(widgets).matchAll(/(\d+), ?(\d+)(?=[)" ])/g);
        return [...pairs].map(([, row, col]) => [row - shift, col - shift]);
      };
      const named = Array.from({ length: steps + 1 }, (_, step) => {
        assert.deepEqual(cellsAt(step, 1), cellsAt(step, 0));
        return cellsAt(step, 0);
      });
      if (named.flat().length === 0) {
        context.skip("it names no cell");
      }
    });

    test("no example is somebody else's case", needsShared, () => {
      const others = sharedCases(problem).filter(({ name }) => /^(sample|posted)/.test(name));
      for (const { id, input } of problem.examples) {
        assert.ok(!others.some((other) => other.input.trim() === input.trim()), id);
      }
    });

    test("every step has a scene of well-formed shapes with ids of their own", () => {
      const inputs = SIZES.map((size) => core.generate(problem.id, size, 1));
      for (const input of [...inputs, ...problem.examples.map((example) => example.input)]) {
        const { setup, steps } = core.open(problem.id, input);
        for (let step = steps; step >= 0; step -= Math.ceil(steps / 100)) {
          const { grid, shapes, seconds } = scene(setup, core.seek(step));
          assert.ok(seconds > 0 && grid.rows > 0 && grid.cols > 0);
          assert.equal(new Set(shapes.map(({ id }) => id)).size, shapes.length);
          // A fact that C and TypeScript name differently turns up as one of these.
          // A look holds no facts, and its bounds may be infinite.
          const facts = shapes.map((shape) => ({ ...shape, look: undefined }));
          assert.doesNotMatch(JSON.stringify(facts), /null|undefined|NaN/);
        }
      }
    });
  });
}
