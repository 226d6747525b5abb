// What the build derives from a problem's layers and format: types, defaults and prose.
import assert from "node:assert/strict";
import { test } from "node:test";
import { formatProse } from "../../web/tools/format-prose.mjs";
import { merged, typeScriptOf } from "../../web/tools/layer-types.mjs";
import { importSource, loadCore, readJson, testedProblems } from "../support/project.mjs";

const { sceneOf } = await importSource("web/problems/default-scene.ts");

const isNumbers = (value) => Array.isArray(value) && value.every(Number.isInteger);
const IS_OF_TYPE = {
  number: Number.isInteger,
  flag: (value) => typeof value === "boolean",
  word: (value, { words }) => words.includes(value),
  direction: (value, { words = ["north", "east", "south", "west"] }) => words.includes(value),
  cell: (value) => isNumbers(value) && value.length === 2,
  sequence: isNumbers,
  grid: (value) => Array.isArray(value) && value.every(isNumbers),
  list: Array.isArray,
  record: (value, { members }) => Object.keys(value ?? 0).every((name) => name in members),
};

function check(layer, value, path) {
  if (value === undefined ? !layer.optional : !IS_OF_TYPE[layer.type](value, layer)) {
    assert.fail(`${path} is ${JSON.stringify(value)}, which no example foresees`);
  }
  for (const [name, member] of Object.entries((value && layer.members) ?? {})) {
    check(member, value[name], `${path}.${name}`);
  }
  for (const item of (layer.item && value) ?? []) {
    check(layer.item, item, `${path}[]`);
  }
}

/** The first steps, and others spread up to the last. */
const stepsOf = (last, count) =>
  new Set(
    Array.from({ length: count + 1 }, (_, index) => [
      Math.min(index, last),
      Math.round((last * index) / count),
    ]).flat(),
  );

for (const problem of testedProblems) {
  const { id, folder, examples } = problem;
  const core = await loadCore(problem);
  const derived = await importSource(`build/layers/${id}.ts`);

  test(`${id}: generated inputs show only what the derived types allow`, () => {
    const sizes = [...Array(30).fill("tiny"), ...Array(6).fill("mid"), "max"];
    for (const [seed, size] of sizes.entries()) {
      const { setup = {}, steps } = core.open(id, core.generate(id, size, seed));
      check({ type: "record", members: derived.LAYERS.setup }, setup, `${size} ${seed}: setup`);
      for (const step of stepsOf(steps, size === "max" ? 4 : 25)) {
        const state = { type: "record", members: derived.LAYERS.state };
        check(state, core.seek(step).state, `${size} ${seed}, step ${step}: state`);
      }
    }
  });

  test(`${id}: the default scene, inspector and table can show its examples`, () => {
    const say = (key) => key;
    for (const { input } of examples) {
      const { setup, steps } = core.open(id, input);
      for (const step of stepsOf(steps, 10)) {
        const stateBefore = () => core.seek(Math.max(0, step - 1)).state;
        const frame = core.seek(step);
        const { grid, shapes, focus } = derived.defaultScene(setup, frame, { stateBefore, say });
        assert.ok(grid.rows > 0 && grid.cols > 0 && shapes.length > 0);
        assert.equal(new Set(shapes.map((shape) => shape.id)).size, shapes.length);
        const shown = [
          shapes.map((shape) => ({ ...shape, look: undefined })),
          derived.defaultInspect(setup, frame, say),
          derived.defaultDescribe(setup, frame, focus, say),
        ];
        assert.doesNotMatch(JSON.stringify(shown), /null|undefined|NaN|\[object/);
      }
    }
  });

  test(`${id}: each default stepper shows its field, and sets it`, () => {
    const steppersOf = (input) => {
      const { setup, lines } = core.open(id, input);
      return derived.defaultDimensions(setup, lines);
    };
    const made = examples.flatMap(({ input }) =>
      steppersOf(input).flatMap(({ name, value, step, set }, index) => {
        core.open(id, input);
        const edited = core.edit(0, set(value + step)).input;
        return edited ? [[name, steppersOf(edited)[index].value === value + step]] : [];
      }),
    );
    // A problem may repair what a stepper set, but not every time.
    for (const { name } of steppersOf(examples[0].input)) {
      assert.ok(
        made.some(([each, isSet]) => each === name && isSet),
        name,
      );
    }
  });

  test(`${id}: its format is described only by format.txt`, () => {
    assert.equal(readJson(`core/problems/${folder}/en.json`).format, undefined);
  });
}

const NUMBER = { $: "number", words: [] };
const typeOf = (...steps) =>
  typeScriptOf(
    steps.reduce((known, shown) => merged(known, shown, shown, "state"), undefined),
    "state",
  ).replace(/\s+/g, " ");

test("a member is optional if an earlier or a later step lacks it", () => {
  const steps = [
    { always: NUMBER, early: NUMBER, items: [] },
    { always: NUMBER, late: NUMBER, items: [{ way: { $: "word", words: ["in", "out"] } }] },
  ];
  assert.equal(
    typeOf(...steps),
    '{ always: number; early?: number; items: { way: "in" | "out"; }[]; late?: number; }',
  );
});

test("a list that is always empty, or a layer of two types, is refused by name", () => {
  assert.throws(() => typeOf({ items: [] }), /state.items is empty/);
  assert.throws(() => typeOf({ items: [] }, { items: NUMBER }), /state.items is shown as a list/);
});

test("the default scene outlines the changed cells of each board and row", () => {
  const state = { left: { type: "grid" }, right: { type: "grid" }, row: { type: "sequence" } };
  const scene = sceneOf({ first: 1, setup: {}, state, phrases: [] });
  const before = { left: [[1, 2]], right: [[3, 4]], row: [5, 6] };
  const after = { left: [[1, 2]], right: [[3, 0]], row: [7, 6] };
  const { shapes } = scene({}, { state: after }, { stateBefore: () => before });
  assert.deepEqual(
    shapes.filter(({ outline }) => outline).map(({ at }) => [at.row, at.col]),
    [
      [1, 5],
      [3, 1],
    ],
  );
});

test("a format is described in both languages, and codes must all be explained", () => {
  const size = { symbol: "N", name: "size", step: 2, least: 3, ranges: [{ min: "3", max: "9" }] };
  const move = { symbol: "move", name: "move", step: 1, words: ["L", "D"] };
  const lines = [
    { fields: [size] },
    { groups: "N-1", isInGroup: true, times: "N", fields: [move] },
  ];
  const proseIn = (language, phrases) =>
    formatProse({ lines }, { ...readJson(`web/text/format.${language}.json`), ...phrases });
  assert.equal(
    proseIn("en", { "field.size": "x", guarantees: "No more" }),
    "N: the board's side (an odd number from 3 to 9)\nThen, N−1 times:\n  One line of N words: L or D\nNo more",
  );
  const codes = { "about.move.L": "왼쪽", "about.move.D": "오른쪽" };
  assert.match(proseIn("ko", codes), /\(3~9의 홀수\)\n.*\n.*: L은 왼쪽, D는 오른쪽$/);
  assert.throws(() => proseIn("en", { "about.move.L": "left" }), /the value D/);
});
