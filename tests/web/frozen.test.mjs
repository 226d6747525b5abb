// What users keep must open in every later release. Add to tests/frozen, but never edit it.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { loadCore, problems, readJson } from "../support/project.mjs";

const core = await loadCore(problems[0]);

test("released links restore their problem, input and step", () => {
  const links = ["links", "later-links"].flatMap((name) => readJson(`tests/frozen/${name}.json`));
  assert.ok(links.length > 0);
  for (const { link, ...expected } of links) {
    const opened = core.readLink(link);
    assert.deepEqual(opened, { ...opened, status: "input", ...expected });
  }
});

test("released examples keep their short links and their inputs", () => {
  for (const [link, input] of Object.entries(readJson("tests/frozen/examples.json"))) {
    const { problem, example } = core.readLink(link);
    const { examples } = problems.find(({ id }) => id === problem);
    assert.equal(examples.find(({ id }) => id === example)?.input, input, link);
  }
});

test("a released seed gives the same input", () => {
  const seeds = readJson("tests/frozen/seeds.json");
  assert.ok(seeds.length > 0);
  for (const { problem, size, first, count, sha256 } of seeds) {
    const hash = createHash("sha256");
    for (let seed = first; seed < first + count; seed++) {
      hash.update(core.generate(problem, size, seed));
    }
    assert.equal(hash.digest("hex"), sha256, `${problem} ${size}`);
  }
});
