import assert from "node:assert/strict";
import { testIn } from "../support/named.mjs";
import { importSource, problems, readJson } from "../support/project.mjs";

const test = testIn(import.meta.url);

const { findProblems } = await importSource("web/panels/extras/picker/search.ts");
const listings = problems.map(({ id, folder }) => ({
  id,
  titles: Object.fromEntries(
    ["en", "ko"].map((code) => [code, readJson(`core/problems/${folder}/${code}.json`).title]),
  ),
}));
const find = (query) => findProblems(listings, query).map(({ id }) => id);

test("every problem is found by its number, however that is written @each", () => {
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

test("every problem comes first for its own title, with or without spaces @each", () => {
  for (const { id, titles } of listings) {
    for (const title of Object.values(titles)) {
      for (const query of [title.toUpperCase(), `백준 ${title.replaceAll(" ", "")}`]) {
        assert.equal(find(query)[0], id, query);
      }
    }
  }
});

test("part of a number or a title narrows the list", () => {
  const narrowed = [
    ["1450", "14502", ({ id }) => id.includes("1450")],
    ["주사위", "23288", ({ titles }) => titles.ko.includes("주사위")],
    ["１７１４", "17144", ({ id }) => id.includes("1714")],
  ];
  for (const [query, member, matches] of narrowed) {
    assert.ok(find(query).includes(member), query);
    assert.deepEqual(
      find(query).sort(),
      listings
        .filter(matches)
        .map(({ id }) => id)
        .sort(),
    );
  }
  assert.deepEqual(find("99999"), []);
  assert.equal(find("").length, problems.length);
});
