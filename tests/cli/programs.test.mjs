// The judge on programs in students' styles. A plain run takes a sample, and a full run all.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { judge, rightPrograms, save, wrongPrograms } from "../support/programs.mjs";
import { isFull, needsShared, problems, shared, snakedice } from "../support/project.mjs";

const sample = (programs, every, from) =>
  programs.filter((_, index) => isFull || index % every === from % every);
const countValues = (text) => text.trim().split(/\s+/).length;

// These give the same output on every input, so each is named with the other.
const TWINS = [["never_take_snakes", "forward_dp"]];
const withTwins = (mistake) => TWINS.find((twins) => twins.includes(mistake)) ?? [mistake];

const PUBLISHED = { 3190: ["start_not_marked"], 16928: ["jump_end_unchecked"], 14499: undefined };

for (const [id, mistakes] of Object.entries(PUBLISHED)) {
  test(`the published ${id} program comes out as ${mistakes ?? "right"}`, needsShared, () => {
    const result = judge(id, [join(shared, `problems/${id}/Main.java`)]);
    assert.deepEqual(result.mistakes, mistakes);
    assert.equal(result.exitCode, mistakes ? 1 : 0);
  });
}

problems.forEach(({ id }, place) => {
  for (const { file, code } of sample(rightPrograms(id), 10, place)) {
    test(`${id} ${file} passes`, () => {
      const result = judge(id, [save(file, code), "--cases", isFull ? 3000 : 400]);
      assert.equal(result.verdict, "accepted", JSON.stringify(result));
    });
  }

  for (const { file, code, mistake, witness } of sample(wrongPrograms(id), 16, place)) {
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
});
