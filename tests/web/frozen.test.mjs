// What users keep must open in every later release. Add to tests/frozen, but never edit it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadCore, problems, readJson } from "../support/project.mjs";

const core = await loadCore(problems[0]);

test("released links restore their problem, input and step", () => {
  const links = readJson("tests/frozen/links.json");
  assert.ok(links.length > 0);
  for (const { link, problem, input, step } of links) {
    assert.deepEqual(core.readLink(link), { status: "input", problem, input, step });
  }
});
