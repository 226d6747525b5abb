import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource, problems, readJson } from "../support/project.mjs";

const { findProblems } = await importSource("web/panels/picker/search.ts");
const listings = problems.map(({ id, name }) => ({
  id,
  titles: Object.fromEntries(
    ["en", "ko"].map((code) => [code, readJson(`web/problems/${name}/${code}.json`).title]),
  ),
}));
const find = (query) => findProblems(listings, query).map(({ id }) => id);

test("every problem is found by its number, however that is written", () => {
  for (const { id, titles } of listings) {
    for (const query of [
      `${id} ${titles.ko}`,
      `${id}번`,
      `BOJ ${id}`,
      `boj${id}`,
      `[백준] ${id}번: ${titles.ko} (파이썬)`,
      `https://www.acmicpc.net/problem/${id}`,
    ]) {
      assert.deepEqual(find(query), [id], query);
    }
  }
});

test("every problem comes first for its own title, with or without spaces", () => {
  for (const { id, titles } of listings) {
    for (const title of Object.values(titles)) {
      for (const query of [title.toUpperCase(), `백준 ${title.replaceAll(" ", "")}`]) {
        assert.equal(find(query)[0], id, query);
      }
    }
  }
});

test("part of a number or a title narrows the list", () => {
  assert.deepEqual(find("1450"), ["14502", "14503"]);
  assert.deepEqual(find("주사위"), ["14499", "23288"]);
  assert.deepEqual(find("１７１４"), ["17144"]);
  assert.deepEqual(find("99999"), []);
  assert.equal(find("").length, problems.length);
});
