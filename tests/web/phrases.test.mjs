import assert from "node:assert/strict";
import { test } from "node:test";
import { problems, readJson } from "../support/project.mjs";

const folders = ["core/text", "core/hosts/cli", "web/text"];

for (const folder of [...folders, ...problems.map(({ name }) => `web/problems/${name}`)]) {
  test(`${folder} says the same things in both languages`, () => {
    const [english, korean] = ["en", "ko"].map((code) => readJson(`${folder}/${code}.json`));
    const slotsOf = (phrase) => new Set([...phrase.matchAll(/\{(\w+)/g)].map((match) => match[1]));
    assert.deepEqual(Object.keys(korean), Object.keys(english));
    for (const key of Object.keys(english)) {
      assert.deepEqual(slotsOf(korean[key]), slotsOf(english[key]), key);
      // A particle fixed after a slot is wrong for half of the values.
      assert.doesNotMatch(korean[key], /\}(이|가|은|는|을|를|과|와|로|으로)[ ,.]/, key);
    }
  });
}
