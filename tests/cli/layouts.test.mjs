// What holds for every problem, in whichever layout a generated input is pasted.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadCore, problems, sweepSize } from "../support/project.mjs";
import { headerOf, LAYOUTS, POSTINGS, withLine } from "./layouts.mjs";

const core = await loadCore(problems[0]);
const SIZES = ["tiny", "mid", "tiny", "mid", "tiny", "mid", "tiny", "mid", "tiny", "max"];

/** Each has its problem's `id`, its `text` and `answer`, and `lines` with a `name` and `words`. */
const samples = problems.flatMap(({ id }) =>
  Array.from({ length: sweepSize(20) }, (_, seed) => {
    // The largest inputs of the searches take long to solve, so few of the samples are those.
    const text = core.generate(id, SIZES[seed < SIZES.length ? seed : seed % 2], seed);
    const reading = core.open(id, text);
    const lines = text
      .trimEnd()
      .split("\n")
      .map((line, index) => ({ name: reading.lines[index].name, words: line.split(" ") }));
    return { id, seed, text, lines, answer: reading.answer };
  }),
);

const idsOf = ({ messages }) => messages.map(({ id }) => id).join(" ");

/** `write` gives nothing for a sample that the layout does not suit. */
function holds(name, write, check) {
  test(name, () => {
    const failures = [];
    let tries = 0;
    for (const sample of samples) {
      const text = write(sample);
      if (text && text !== sample.text) {
        tries++;
        const reading = core.open(sample.id, text);
        if (!check(reading, sample, text)) {
          const shown = JSON.stringify(text.slice(0, 300));
          failures.push(`${sample.id} seed ${sample.seed}: ${idsOf(reading)}: ${shown}`);
        }
      }
    }
    assert.ok(tries >= 10, `only ${tries} tries`);
    assert.equal(
      failures.length,
      0,
      `${failures.length} of ${tries}\n${failures.slice(0, 8).join("\n")}`,
    );
  });
}

const readsAs = (reading, sample, outcome = "valid") =>
  reading.outcome === outcome && !reading.inputs && core.tidy() === sample.text;

for (const [name, write] of Object.entries(LAYOUTS)) {
  holds(
    `${name}: the input is the same, and no answer is posted`,
    write,
    (reading, sample) => readsAs(reading, sample) && !idsOf(reading).includes("posted"),
  );
}

for (const [name, post] of Object.entries(POSTINGS)) {
  for (const [error, told] of [
    [0, /agree/],
    [1, /posted_differs/],
  ]) {
    holds(
      `${name}: ${error ? "a wrong answer differs" : "the right answer agrees"}`,
      ({ text, answer }) =>
        answer &&
        post(
          text,
          answer.replace(/-?\d+/, (value) => Number(value) + error),
        ),
      (reading, sample) => readsAs(reading, sample) && told.test(idsOf(reading)),
    );
  }
}

holds(
  "under a count of two test cases, both inputs are found",
  ({ text }) => `2\n${text}${text}`,
  (_, sample, text) =>
    core.open(sample.id, text, 2).inputs?.length === 2 && core.tidy() === sample.text,
);

holds(
  "named values out of order are read by name, with a warning",
  (sample) => {
    const { pairs, rest } = headerOf(sample);
    const turn = 1 + (sample.seed % Math.max(pairs.length - 1, 1));
    const turned = [...pairs.slice(turn), ...pairs.slice(0, turn)];
    const named = turned.map((pair) => pair.join(" = ")).join(sample.seed % 3 ? "\n" : ", ");
    return pairs.length > 1 && `${named}\n${rest}`;
  },
  (reading, sample) => readsAs(reading, sample, "outside") && /^read_by_name/.test(idsOf(reading)),
);

holds(
  "names that the statement does not have are never read in silence",
  (sample) => {
    const { pairs, rest } = headerOf(sample);
    const named = pairs.map(([, value], index) => `${"pqwzj"[index]} = ${value}`);
    return sample.lines[0].words.length > 1 && `${named.join("\n")}\n${rest}`;
  },
  (reading, sample) => readsAs(reading, sample, "outside") && /^name_unknown/.test(idsOf(reading)),
);

holds(
  "swapped sides are named first, and the fix mends them",
  (sample) => {
    const [rows, cols, ...others] = sample.lines[0].words;
    const hasGrid = sample.lines.some(({ name }) => name === "row");
    return hasGrid && cols && withLine(sample, 0, [cols, rows, ...others]);
  },
  ({ messages: [first] }, sample, text) =>
    first?.id === "sides_swapped" &&
    first.severity !== "info" &&
    first.fix.reduceRight(
      (fixed, part) =>
        fixed.slice(0, part.offset) + part.text + fixed.slice(part.offset + part.length),
      text,
    ) === sample.text,
);

const lastRowOf = ({ lines }) =>
  lines.findLastIndex(({ name }) => name === "row" || name === "gear");

// Where it can be, the typo is a cell of some other problem. It is 9 for those not listed.
const TYPOS = { 14499: "-3", 17144: "-3", 23288: "0", 16236: "16", 12100: "-3" };

holds(
  "a typo in a grid is blamed before any other problem",
  (sample) => {
    const row = lastRowOf(sample);
    const [first, ...others] = sample.lines[row]?.words ?? [];
    const isPacked = ["14891", "13460"].includes(sample.id);
    const typo = isPacked ? `${first.slice(0, -1)}9` : (TYPOS[sample.id] ?? "9");
    return first && withLine(sample, row, [typo, ...others]);
  },
  ({ outcome, messages: [first] }, sample) =>
    outcome === "unreadable" &&
    first.id !== "other_problem" &&
    first.line === lastRowOf(sample) + 1,
);

holds(
  "more orders after a blank line are never taken in silence",
  ({ id, text, answer, seed }) =>
    id === "14499" &&
    `${text}\n${answer
      .trim()
      .split("\n")
      .map((_, index) => 1 + ((index + seed) % 4))
      .join(" ")}\n`,
  (reading) => reading.outcome !== "valid",
);

holds(
  "in a grid without spaces, a row that lacks a digit is blamed",
  (sample) => {
    const lines = LAYOUTS["a grid without spaces"](sample).split("\n");
    const row = lastRowOf(sample) - 1;
    const suits = sample.lines[row]?.words.length > 2 && /^\d+$/.test(lines[row]);
    return (
      suits &&
      sample.lines[row].name === "row" &&
      lines.map((line, index) => line.slice(index === row ? 1 : 0)).join("\n")
    );
  },
  ({ messages: [first] }, sample) => first.id === "row_length" && first.line === lastRowOf(sample),
);
