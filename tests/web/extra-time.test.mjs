// What the judge in wasm says of a pass that needed the page's extra time. The times are pretended.
import assert from "node:assert/strict";
import { testIn } from "../support/named.mjs";
import { importSource, loadJudgeCore, readJson } from "../support/project.mjs";

const test = testIn(import.meta.url);

const { isPass } = await importSource("web/judge/job.ts");
const { judgePlainly } = await importSource("web/judge/plain-judging.ts");
const core = await loadJudgeCore();
core.setPhrases(readJson("core/text/judge.en.json"));

/** The first case takes `slowest`, and prints `before` its answer. `output` replaces the later ones. */
function findingsOn(language, slowest, { realLimit = 2000, before = "", output } = {}) {
  core.inspect("14501", "", language);
  core.start("14501", 3000);
  if (realLimit) {
    core.setRealLimit(realLimit);
  }
  let count = 0;
  for (let { trial } = core.next(); trial; { trial } = core.next()) {
    const isFirst = count++ === 0;
    const printed = isFirst ? before + trial.expected : (output ?? trial.expected);
    const ran = { ending: "accepted", output: printed, errors: "", status: 0 };
    core.report(trial.ticket, ran, isFirst ? slowest : 0);
  }
  return core.findings("");
}

const summaryOf = (findings) => [isPass(findings), ...findings.remarks.map(({ id }) => id)];

test("14501: a pass that needed the extra time is in doubt, and says why", () => {
  for (const language of ["c", "cpp", "java"]) {
    const findings = findingsOn(language, 2001);
    assert.deepEqual(summaryOf(findings), [false, "may_time_out"]);
    assert.equal(findings.verdict, "accepted");
    assert.match(findings.text, /may be too slow/);
    assert.match(findings.remarks[0].text, /2,?001 ms, against a limit of 2,?000 ms/);
    assert.equal(findings.slowest, undefined);
  }
});

test("14501: a pass within the real limit, in Python, or with no real limit is not in doubt", () => {
  assert.deepEqual(summaryOf(findingsOn("c", 2000)), [true, "borderline"]);
  assert.deepEqual(summaryOf(findingsOn("python", 2001)), [true, "borderline"]);
  assert.deepEqual(summaryOf(findingsOn("c", 2001, { realLimit: 0 })), [true, "borderline"]);
});

test("14501: a wrong answer after a slow case is not in doubt", () => {
  const { verdict, isInDoubt, text } = findingsOn("c", 2001, { output: "-1\n" });
  assert.deepEqual([verdict, isInDoubt], ["wrong_answer", undefined]);
  assert.doesNotMatch(text, /too slow/);
});

test("14501: a remark that is not on time stays beside the warning", () => {
  const findings = findingsOn("c", 2001, { before: "\n" });
  assert.deepEqual(summaryOf(findings), [false, "may_time_out", "extra_space"]);
});

test("14501: the mock exam and the study group get the same doubt", async () => {
  const parts = {
    catalogue: { phrasesOf: () => ({}) },
    builder: { build: () => ({}) },
    client: { judge() {}, findings: () => findingsOn("c", 2001) },
  };
  const job = { facts: { language: "c" }, signal: new AbortController().signal };
  const result = await judgePlainly(parts, { id: "14501" }, job);
  assert.deepEqual(summaryOf(result), [false, "may_time_out"]);
  assert.match(result.text, /may be too slow/);
});
