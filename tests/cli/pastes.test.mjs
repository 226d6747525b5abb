// Files as people save them, read by the command. Turning their bytes into text is the host's job.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { encodedInputs } from "../support/encodings.mjs";
import { testIn } from "../support/named.mjs";
import { loadCore, needsShared, problems, shared, snakedice } from "../support/project.mjs";

const test = testIn(import.meta.url);

const solve = (problem, bytes) => JSON.parse(snakedice(["solve", problem, "--json"], bytes).stdout);
const summaryOf = ({ messages }) =>
  messages.map(({ line, column, id }) => `${line}:${column} ${id}`).join(", ");

test("the command and the page's core read every encoding alike", async () => {
  const core = await loadCore(problems.find(({ id }) => id === "16928"));
  for (const [encoding, bytes] of Object.entries(encodedInputs)) {
    for (const reading of [solve(16928, bytes), core.open("16928", core.decode(bytes))]) {
      assert.equal(reading.answer, "9\n", encoding);
      assert.match(summaryOf(reading), /^5:5 posted_agrees, 1:1 left_out/, encoding);
      assert.match(reading.messages[1].text, /“뱀과 사다리/, encoding);
    }
  }
});

test("bytes that make no sense in a title do not spoil the input", () => {
  const input = "\n1 1\n25 79\n7 5\n";
  const files = [
    Buffer.from(`\xC1\xA4\xC9\xA1\xFE\xFE${input}`, "latin1"),
    Buffer.from(`\uFEFFtitle \uD800 ${input}`, "utf16le"),
    Buffer.from(`caf\xE9 ${input.replaceAll(" ", "\xA0")}`, "latin1"),
  ];
  for (const bytes of files) {
    assert.equal(solve(16928, bytes).answer, "9\n");
  }
});

/** What the notes of a shared file must match. */
const TOLD = {
  "title-and-answer": /posted_agrees/,
  "answer-above": /posted_agrees/,
  "answer-differs": /posted_differs/,
  "bare-answer": /posted_all_agree/,
  "prose-after": /6:1 left_out/,
  "ladder-to-100": /2:3 beyond_statement/,
  "chained-jumps": /jumps_chained/,
  "walled-off": /goal_unreachable/,
  "start-cell-not-zero": /2:1 start_not_zero/,
  "r-for-right": /^6:3 turn_letter/,
  "apple-missing": /^4:1 apples_too_few/,
  "pair-too-many": /^5:1 jumps_too_many/,
  "row-too-short": /^3:1 line_width/,
  "apple-off-board": /^4:3 out_of_range/,
  "huge-number": /^1:1 out_of_range/,
  "other-problem": /^1:1 other_problem/,
  "sides-swapped": /^1:1 sides_swapped/,
  "sides-swapped-with-moves": /^1:1 sides_swapped/,
  "named-out-of-order": /^3:1 read_by_name/,
  "orders-after-blank-line": /^6:1 posted_or_data/,
  "typo-in-grid": /^3:3 out_of_range, 1:1 other_problem/,
  "numbered-output-title": /posted_agrees/,
  "answer-starts-on-label": /posted_all_agree/,
  "arrow-answer": /posted_differs/,
  "double-arrow-answer": /posted_differs/,
  "test-count-above": /1:1 test_count/,
  "line-numbers-above": /1:1 line_numbers_left_out/,
};

for (const folder of ["paste", "paste/layouts"]) {
  test(`the files of ${folder} have their outcomes`, needsShared, () => {
    const table = readFileSync(join(shared, folder, "expected.tsv"), "utf8");
    const rows = table.trim().split("\n").slice(1);
    assert.ok(rows.length >= 19);
    for (const [file, problem, outcome, answer] of rows.map((row) => row.split("\t"))) {
      const reading = solve(problem, readFileSync(join(shared, folder, file)));
      assert.match(summaryOf(reading), TOLD[file.replace(".txt", "")] ?? /^/, file);
      assert.equal(reading.inputs, undefined, file);
      if (outcome === "warned") {
        assert.equal(reading.outcome, "outside", file);
      } else {
        assert.equal(reading.outcome, outcome, file);
        assert.equal((reading.answer ?? "").trim().replaceAll("\n", " "), answer, file);
      }
    }
  });
}
