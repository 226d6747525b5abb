// The judge's parts that the page relies on, in wasm.
import assert from "node:assert/strict";
import { extname } from "node:path";
import { testIn } from "../support/named.mjs";
import { rightPrograms, wrongPrograms } from "../support/programs.mjs";
import { lines, loadJudgeCore, testedProblems } from "../support/project.mjs";

const test = testIn(import.meta.url);

const EXTENSIONS = { python: ".py", java: ".java", cpp: ".cpp", c: ".c", javascript: ".js" };
const core = await loadJudgeCore();
const ran = (output, errors = "") => ({ ending: "accepted", output, errors, status: 0 });

test("the language of every sample program is detected @each", () => {
  for (const { id, file, code } of testedProblems.flatMap(({ id }) => [
    ...rightPrograms(id),
    ...wrongPrograms(id),
  ])) {
    assert.equal(EXTENSIONS[core.inspect(id, code, "").language], extname(file), `${id} ${file}`);
  }
});

test("a variable called input does not make a program Python", () => {
  const reads = "input.next(); len = input.next();".repeat(9);
  const samples = {
    java: `class A { static void main() { ${reads} } }`,
    javascript: `var input = require("fs"); ${reads}`,
  };
  for (const [language, code] of Object.entries(samples)) {
    assert.equal(core.inspect("3190", code, "").language, language);
  }
});

test("a trace is compared step by step, counted from 0 or from 1", () => {
  core.open("3190", lines("3/1/1 2/1/2 D"));
  const traces = [
    ["no trace here", undefined],
    ["1 1 2 2/2 1 3 2/3 2 3 2/4 3 3 2", ["none", 5]],
    ["0 0 1 2/1 0 2 2/2 1 2 2/3 2 2 2", ["none", 5]],
    ["0 1 1 1/1 1 2 2/2 1 3 2/3 2 3 2/4 3 3 2/5 4 3 2", ["none", 5]],
    ["1 0 1 2/2 0 2 2/3 1 2 3", ["differs", 3]],
    ["1 1 2 2/2 1 3 2", ["missing", 3]],
    ["1 1 2 2/2 1 3 2/3 2 3 2/4 3 3 2/5 4 3 2/6 5 3 2", ["goes_on", 5]],
  ];
  for (const [trace, expected] of traces) {
    const errors = trace.split("/").map((line) => `debug\r\nTRACE ${line}\r\n`);
    const { divergence } = core.check(ran("5", errors.join("")));
    assert.deepEqual(divergence && [divergence.kind, divergence.step], expected, trace);
  }
  core.open("14499", lines("1 2 0 0 3/0 5/3 1 2"));
  const { divergence } = core.check(ran("", "TRACE 2 0 1 0 5\nTRACE 3 0 0 0 7\n"));
  assert.deepEqual([divergence.step, divergence.actual.bottom], [3, 7]);
});

test("a step that is only shown apart needs no line of the trace", () => {
  core.open("14891", lines("00000001/00000000/00000000/00000000/2/1 1/1 1"));
  const follow = (trace) => core.check(ran("", trace)).divergence;
  assert.equal(follow("TRACE 1 10000000 0 0 0\nTRACE 2 01000000 0 0 0\n").kind, "none");
  const { kind, step, actual } = follow("TRACE 1 10000000 0 0 0\nTRACE 2 00000001 0 0 0\n");
  assert.deepEqual([kind, step, actual.command, actual.gear1], ["differs", 4, 2, 1]);
});
