// The judge on programs in students' styles: one right and one wrong program of each problem in a
// plain run, and all of them at full depth.
import assert from "node:assert/strict";
import { extname, join } from "node:path";
import { test } from "node:test";
import { judge, rightPrograms, save, wrongPrograms } from "../support/programs.mjs";
import {
  exceptionsOf,
  isFull,
  needsShared,
  shared,
  snakedice,
  testedProblems,
} from "../support/project.mjs";

// judge.test.mjs tries every language, so a plain run takes the one that starts fastest.
const BY_COST = [".c", ".js", ".cpp", ".py", ".java"];
const costOf = ({ file }) => BY_COST.indexOf(extname(file));
const chosen = (programs) =>
  isFull ? programs : programs.sort((first, second) => costOf(first) - costOf(second)).slice(0, 1);

const countValues = (text) => text.trim().split(/\s+/).length;

for (const problem of testedProblems) {
  const { id } = problem;
  const withTwins = (mistake) =>
    exceptionsOf(problem, "twins").find((twins) => twins.includes(mistake)) ?? [mistake];

  const published = join(shared, `problems/${id}/Main.java`);
  const [mistakes] = exceptionsOf(problem, "published");
  if (mistakes && isFull) {
    test(`the published ${id} program comes out as ${mistakes}`, needsShared, () => {
      const result = judge(id, [published, "--cases", 3000]);
      assert.deepEqual(result.mistakes ?? ["right"], mistakes);
      assert.equal(result.exitCode, result.mistakes ? 1 : 0);
    });
  }

  for (const { file, code } of chosen(rightPrograms(id))) {
    test(`${id} ${file} passes`, () => {
      const cases = isFull ? 3000 : 400;
      const result = judge(id, [save(file, code), "--cases", cases]);
      assert.deepEqual([result.verdict, result.cases], ["accepted", cases], JSON.stringify(result));
    });
  }

  for (const { file, code, mistake, witness } of chosen(wrongPrograms(id))) {
    test(`${id} ${file} is caught, as ${mistake ?? "no known mistake"}`, (context) => {
      // A count of cases, so that a busy machine cannot cut the search short.
      const result = judge(id, [save(file, code), "--cases", 3000]);
      assert.doesNotMatch(result.verdict, /accepted|compile_error/, result.errors);
      assert.equal(snakedice(["check", id], result.input).status, 0);
      context.diagnostic(
        `case ${result.cases}; ${countValues(result.input)} values, the witness ${countValues(witness)}`,
      );
      assert.deepEqual(result.mistakes, mistake ? withTwins(mistake) : []);
    });
  }
}
