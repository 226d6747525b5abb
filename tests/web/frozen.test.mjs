// What users keep must open in every later release. Add to tests/frozen, but never edit it.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import {
  importSource,
  loadCore,
  loadJudgeCore,
  needs,
  problems,
  readJson,
} from "../support/project.mjs";

const core = await loadCore(problems[0]);

const links = ["links", "later-links"].flatMap((name) => readJson(`tests/frozen/${name}.json`));
const shortLinks = Object.entries(readJson("tests/frozen/examples.json"));
const seeds = readJson("tests/frozen/seeds.json");

/** Calls `check` for each entry, in one test for each problem. */
function testEach(title, entries, problemOf, check) {
  assert.ok(entries.length > 0);
  for (const id of new Set(entries.map(problemOf))) {
    test(`${id}: ${title}`, needs(id), () => {
      entries.filter((entry) => problemOf(entry) === id).forEach(check);
    });
  }
}

testEach(
  "released links restore their input and step",
  links,
  ({ problem }) => problem,
  ({ link, ...expected }) => {
    const opened = core.readLink(link);
    assert.deepEqual(opened, { ...opened, status: "input", ...expected });
  },
);

const judgeCore = await loadJudgeCore();
const { ClaimCore } = await importSource("web/wasm/claim-core.ts");

testEach(
  "released questions keep their code, verdict and place",
  readJson("tests/frozen/questions.json"),
  ({ problem }) => problem,
  ({ link, claim, ...expected }) => {
    // The reader that knows nothing of claims opens them too.
    const opened = core.readLink(link);
    assert.deepEqual(opened, { ...opened, status: "input", view: "judge", ...expected });
    judgeCore.open(opened.problem, opened.input);
    assert.deepEqual(judgeCore.as(ClaimCore).readClaim(link), claim);
  },
);

testEach(
  "released examples keep their short links and their inputs",
  shortLinks,
  ([link]) => link.match(/e=(\d+)/)[1],
  ([link, input]) => {
    const { problem, example } = core.readLink(link);
    const { examples } = problems.find(({ id }) => id === problem);
    assert.equal(examples.find(({ id }) => id === example)?.input, input, link);
  },
);

testEach(
  "a released seed gives the same input",
  seeds,
  ({ problem }) => problem,
  ({ problem, size, first, count, sha256 }) => {
    const hash = createHash("sha256");
    for (let seed = first; seed < first + count; seed++) {
      hash.update(core.generate(problem, size, seed));
    }
    assert.equal(hash.digest("hex"), sha256, size);
  },
);
