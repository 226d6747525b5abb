import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readJson, root, testedProblems } from "../support/project.mjs";

const folders = [
  "core/text",
  "core/hosts/cli",
  "web/text",
  ...testedProblems.map(({ folder }) => `core/problems/${folder}`),
];
const prefixes = folders.flatMap((folder) => {
  const names = readdirSync(join(root, folder)).filter((name) => /\b(en|ko)\.json$/.test(name));
  assert.ok(names.length > 0, folder);
  return [...new Set(names.map((name) => `${folder}/${name.slice(0, -"en.json".length)}`))];
});

for (const prefix of prefixes) {
  test(`${prefix}* says the same things in both languages`, () => {
    const [english, korean] = ["en", "ko"].map((code) => readJson(`${prefix}${code}.json`));
    const slotsOf = (phrase) => new Set([...phrase.matchAll(/\{(\w+)/g)].map((match) => match[1]));
    assert.deepEqual(Object.keys(korean), Object.keys(english));
    for (const key of Object.keys(english)) {
      assert.deepEqual(slotsOf(korean[key]), slotsOf(english[key]), key);
      // A particle fixed after a slot is wrong for half of the values.
      assert.doesNotMatch(korean[key], /\}(이|가|은|는|을|를|과|와|로|으로)[ ,.]/, key);
    }
  });
}

for (const { id, folder } of testedProblems) {
  test(`no sentence about the board of ${id} names a fixed cell`, () => {
    // The page can number rows and columns from 0 or 1, and shifts only the slots.
    for (const code of ["en", "ko"]) {
      for (const [key, phrase] of Object.entries(
        readJson(`core/problems/${folder}/${code}.json`),
      )) {
        if (/^(event|state|cell|edit|tool)\.|\.point$/.test(key)) {
          assert.doesNotMatch(phrase, /\(\d+, ?\d+\)|\b(row|column) \d|\d[행열]/, key);
        }
      }
    }
  });
}
