import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/project.mjs";

const { shownFindings } = await importSource("web/judge/shown-findings.ts");
const { judgePlainly } = await importSource("web/judge/plain-judging.ts");
const { isPass } = await importSource("web/judge/job.ts");
const catalogue = { say: (_, slots) => Object.values(slots).join(" for "), phrasesOf: () => ({}) };

const findingsOf = (milliseconds, verdict = "accepted") => ({
  verdict,
  text: "the judge's",
  cases: 40,
  slowest: { milliseconds, limit: 6000 },
  remarks: ["borderline", "given_passes", "cut_short", "extra_space"].map((id) => ({
    id,
    text: id,
  })),
});
const summaryOf = (result) => [
  isPass(result),
  result.text,
  ...result.remarks.map(({ text }) => text),
];
const shownOn = (language, ...run) =>
  summaryOf(shownFindings(catalogue, language, findingsOf(...run)));

test("a pass that needed the page's extra time is in doubt, and says why", () => {
  assert.deepEqual(shownOn("c", 2001), [false, "40", "2001 for 2000", "extra_space"]);
  assert.deepEqual(shownOn("java", 4500), [false, "40", "4500 for 4000", "extra_space"]);
});

test("any other result keeps the judge's words", () => {
  const words = ["the judge's", "borderline", "cut_short", "extra_space"];
  assert.deepEqual(shownOn("cpp", 2000), [true, ...words]);
  assert.deepEqual(shownOn("javascript", 6000), [true, ...words]);
  assert.deepEqual(shownOn("python", 5000), [true, ...words]);
  assert.deepEqual(shownOn("c", 5000, "wrong_answer"), [false, ...words]);
});

test("the mock exam and the study group get the same doubt", async () => {
  const parts = {
    catalogue,
    builder: { build: () => ({}) },
    client: { judge() {}, findings: () => findingsOf(2001) },
  };
  const job = { facts: { language: "c" }, signal: new AbortController().signal };
  assert.deepEqual(summaryOf(await judgePlainly(parts, { id: "14501" }, job)), shownOn("c", 2001));
});
