// The programs on which the debugger is measured are what their entries say. They are run only at
// full depth.
import assert from "node:assert/strict";
import { test } from "node:test";
import { judge, save } from "../support/programs.mjs";
import { isFull, snakedice, testedProblems } from "../support/project.mjs";
import { outcomeWithRealTools } from "../support/real-tools.mjs";
import {
  firstWrongCount,
  originalOf,
  RUN_MILLISECONDS,
  slippedPrograms,
  sourceOf,
  styledPrograms,
} from "../support/styles.mjs";

const CASES = 300;

const tokensOf = (text) => text.trim().split(/\s+/);

function checkEntry(slip) {
  const [before, after] = [originalOf(slip), slip].map(({ code }) => code.split("\n"));
  assert.equal(after.length, before.length, `${slip.file} changes the number of lines`);
  assert.notEqual(after[slip.line - 1], before[slip.line - 1], `${slip.file} keeps its line`);
  assert.equal(snakedice(["check", slip.id], slip.input).status, 0, `${slip.file}: bad input`);
}

for (const { id } of testedProblems) {
  const slips = slippedPrograms(id);
  if (slips.length > 0) {
    test(`each slip of ${id} has its own name, edits its line and has a valid input`, () => {
      assert.equal(new Set(slips.map(({ file }) => file)).size, slips.length);
      slips.forEach(checkEntry);
    });
  }

  for (const { file, code } of isFull ? styledPrograms(id) : []) {
    test(`${id} styled ${file} passes`, () => {
      const result = judge(id, [save(file, code), "--cases", CASES]);
      assert.deepEqual([result.verdict, result.cases], ["accepted", CASES], JSON.stringify(result));
    });
  }

  for (const slip of isFull ? slips : []) {
    test(`${id} ${slip.file} fails on its input, and first goes wrong at ${slip.count}`, () => {
      const outcome = outcomeWithRealTools(sourceOf(slip), slip.input, RUN_MILLISECONDS);
      const answer = snakedice(["solve", id], slip.input).stdout;
      assert.notEqual(outcome, "rejected");
      assert.notDeepEqual(tokensOf(outcome), tokensOf(`printed ${answer}`));
      assert.equal(firstWrongCount(slip), slip.count);
    });
  }
}
