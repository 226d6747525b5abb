// What users keep must open in every later release. Add to tests/frozen, but never edit it.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { loadCore, needs, problems, readJson } from "../support/project.mjs";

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
