// What a released problem gives must not change. Add to tests/frozen, but never edit it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { needs, readJson, root } from "../support/project.mjs";
import { aspectsOf, digestOf, openWasm } from "../support/released.mjs";

const frozen = readJson("tests/frozen/problems.json");
const wasm = openWasm(root, "judge");

test("the released exports are there, with as many parameters", () => {
  for (const [name, signatures] of Object.entries(frozen.exports)) {
    const present = openWasm(root, name).signatures;
    assert.deepEqual(
      signatures.filter((signature) => !present.includes(signature)),
      [],
    );
  }
});

for (const [id, aspects] of Object.entries(frozen.problems)) {
  for (const [aspect, digest] of Object.entries(aspects)) {
    test(`${id} gives its released ${aspect}`, needs(id), () => {
      assert.deepEqual(digestOf(aspectsOf(root, wasm, id)[aspect](), digest.members), digest);
    });
  }
}
