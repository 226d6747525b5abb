import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/project.mjs";

const { shownRemarks } = await importSource("web/judge/shown-remarks.ts");
const catalogue = { say: (_, { milliseconds, limit }) => `${milliseconds} for ${limit}` };

function remarksOn(language, milliseconds, verdict = "accepted") {
  const remarks = ["borderline", "given_passes", "cut_short"].map((id) => ({ id, text: id }));
  const findings = { verdict, slowest: { milliseconds, limit: 6000 }, remarks };
  return shownRemarks(catalogue, language, findings).map(({ text }) => text);
}

test("a pass that needed the page's extra time says that it may time out", () => {
  assert.deepEqual(remarksOn("c", 2001), ["2001 for 2000", "cut_short"]);
  assert.deepEqual(remarksOn("java", 4500), ["4500 for 4000", "cut_short"]);
});

test("any other result keeps the judge's remarks", () => {
  const others = [
    ["cpp", 2000],
    ["javascript", 6000],
    ["python", 5000],
    ["c", 5000, "wrong_answer"],
  ];
  for (const other of others) {
    assert.deepEqual(remarksOn(...other), ["borderline", "cut_short"]);
  }
});
