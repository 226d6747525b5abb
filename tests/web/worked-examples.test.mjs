// The rules card's worked example must tell what the solver really does with that example.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readJson, snakedice, testedProblems } from "../support/project.mjs";

const numbersIn = (text) => text.match(/(?<!\d)-?\d+/g) ?? [];
const distinct = (values) => [...new Set(values)].sort();

for (const { id, folder, examples } of testedProblems) {
  test(`the worked example of ${id} ends in the solver's answer, alike in both languages`, () => {
    const phrases = ["en", "ko"].map((code) => readJson(`core/problems/${folder}/${code}.json`));
    assert.ok(phrases.every(({ output }) => output));
    const worked = examples.filter((example) => phrases[0][`example.${example.id}.worked`]);
    assert.equal(worked.length, 1);
    const answer = snakedice(["solve", id], worked[0].input).stdout.match(/\S+/g) ?? [];
    assert.notEqual(answer.length, 0);

    const [english, korean] = phrases.map((each) =>
      each[`example.${worked[0].id}.worked`].split("\n").map(numbersIn),
    );
    assert.ok(english.length >= 3 && english.length <= 6);
    assert.deepEqual(korean.map(distinct), english.map(distinct));
    const tokensIn =
      numbersIn(answer.join(" ")).length > 0
        ? numbersIn
        : (text) => text.match(/[a-z]+/gi).filter((word) => answer.includes(word));
    for (const each of phrases) {
      const last = each[`example.${worked[0].id}.worked`].split("\n").at(-1);
      assert.deepEqual(tokensIn(last).slice(-answer.length), answer);
    }
  });
}
