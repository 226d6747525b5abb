// The view for any board problem, as a student uses it.
import { readFileSync } from "node:fs";
import { FIREBALLS, RAIN, titled } from "../support/free-programs.mjs";
import { lines, readJson } from "../support/project.mjs";
import { expectAccessible } from "./accessibility.mjs";
import { clipboard, expect, open, paste, test } from "./fixtures.mjs";
import { codeIn, LONG, loadCode, verdictAfter } from "./judging.mjs";

async function openFree(page, address) {
  await page.goto(address);
  await expect(page.locator("#reference-editor")).toBeVisible();
}

const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const rowsOf = (page) => page.locator("#tests li");
const statesOf = (page) => rowsOf(page).evaluateAll((rows) => rows.map((row) => row.dataset.state));

async function load(page, name, { file, code }) {
  await loadCode(page, { file, code }, name);
  await expect(codeIn(page, name)).toContainText(code.trim().split("\n")[0].slice(0, 20));
}

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path());
}

/** What the page would save of the open problem. */
async function savedDocument(page) {
  await page.click("#share");
  await page.check("#share-code");
  const text = await downloaded(page, "#save-problem");
  await page.keyboard.press("Escape");
  return JSON.parse(text);
}

test("from a search that finds nothing to a counterexample and its first cell", async ({
  page,
  site,
}) => {
  test.slow();
  await open(page, site);
  await page.click("#picker-button");
  await page.fill("#picker-search", "watering cans");
  await page.keyboard.press("Enter");
  await expect(page.locator("#problem-name")).toHaveValue("watering cans", LONG);
  await paste(page, titled(RAIN.samples));
  await expect(rowsOf(page)).toHaveCount(2);
  await expect(page.locator("#format-text")).toHaveValue(/^N:3..4 M:1..2\nN lines of N times/);
  await paste(page, RAIN.wrongPython.code, codeIn(page, "code"));
  await paste(page, RAIN.javascript.code, codeIn(page, "reference"));

  expect(await verdictAfter(page)).toBe("wrong_answer");
  await expect(page.locator("[data-remark=guessed_failure]")).toBeVisible();
  await expect(page.locator("#counterexample")).toHaveText(/^3 1\n/);
  await expect(page.locator("#input")).toHaveValue(
    await page.locator("#counterexample").textContent(),
  );
  const difference = page.locator("#first-difference");
  await expect(difference).toHaveAttribute("data-variable", "water", LONG);
  // The reference counts from 1, so the same cell has other indexes there.
  const [, row, col, otherRow, otherCol] = /water\[(\d)\]\[(\d)\].*basket\[(\d)\]\[(\d)\]/
    .exec(await difference.innerText())
    .map(Number);
  expect([otherRow, otherCol]).toEqual([row + 1, col + 1]);
  await expect(page.locator("#arrays [data-variable=water] .outlined").first()).toBeVisible();
  await expect(
    page.locator("#reference-arrays [data-variable=basket] .outlined").first(),
  ).toBeVisible();
  await expectAccessible(page);

  await page.selectOption("#reference-language", "python");
  await expect(page.locator("#result-stale")).not.toBeEmpty();
  await page.selectOption("#reference-language", "");
  await expect(page.locator("#result-stale")).toBeEmpty();
  await load(page, "code", RAIN.python);
  await expect(page.locator("#result-stale")).not.toBeEmpty();
  expect(await verdictAfter(page, "#run-tests")).toBe("accepted");
  expect(new Set(await statesOf(page))).toEqual(new Set(["passes"]));
});

test("a Python program is compared with one in C, recording both @full", async ({ page, site }) => {
  test.slow();
  await openFree(page, `${site}#view=free`);
  await paste(page, titled(FIREBALLS.samples));
  await load(page, "code", FIREBALLS.wrongPython);
  await load(page, "reference", FIREBALLS.c);
  expect(await verdictAfter(page)).toBe("wrong_answer");
  await expect(page.locator("#first-difference")).toBeVisible(LONG);
});

test("an unreadable input leads to a run, a recording, and a board that exports", async ({
  page,
  site,
}) => {
  await open(page, site);
  await expect(page.locator("#to-free")).toBeHidden();
  await paste(page, "go 1 1 0 9\n");
  await page.click("#to-free");
  await expect(page.locator("#reference-editor")).toBeVisible();
  await expect(page.locator("#input")).toHaveValue("go 1 1 0 9\n");
  const code = `const [, ...cells] = require("fs").readFileSync(0, "utf8").trim().split(" ");
const map = [cells.slice(0, 2).map(Number), cells.slice(2).map(Number)];
map[1][0] = 9;
map[1][1] = 0;
console.log("<b>moved</b>");`;
  await load(page, "code", { file: "a.js", code });
  expect(await verdictAfter(page, "#debug")).toBe("unsupported");
  await expect(page.locator("#actual pre")).toHaveText("<b>moved</b>");

  await page.click("#own-board summary");
  const picture = () => page.locator("#board").evaluate((canvas) => canvas.toDataURL());
  await expect(page.locator("#board-legend select")).toHaveCount(3);
  const plain = await picture();
  await page.selectOption("#board-legend [data-value='1']", "wall");
  await page.selectOption("#board-legend [data-value='9']", "piece");
  expect(await picture()).not.toBe(plain);
  expect((await downloaded(page, "#save-png")).toString("latin1", 1, 4)).toBe("PNG");
  expect((await downloaded(page, "#save-gif")).toString("latin1", 0, 6)).toBe("GIF89a");
  expect((await savedDocument(page)).looks).toEqual([
    ["1", "wall"],
    ["9", "piece"],
  ]);
  await page.locator("#arrays [data-variable=map] tbody td").nth(3).click();
  await expect(page.locator("#origin")).toContainText("line 2");

  await page.goBack();
  await expect(page.locator("#answer-title")).toBeVisible();
  await expect(page.locator("#input")).toHaveValue("go 1 1 0 9\n");
});

test("files become tests, and a reference that fails one is not believed", async ({
  page,
  site,
}) => {
  await openFree(page, `${site}#view=free`);
  const [first, second] = RAIN.samples;
  await page.setInputFiles("#input-file", [
    fileOf("output10.txt", second.expected),
    fileOf("2.in", `\uFEFF${first.input.replaceAll("\n", " \r\n")}`),
    fileOf("input10.txt", second.input),
    fileOf("2.OUT", first.expected),
    fileOf("3.out", "1"),
  ]);
  await expect(rowsOf(page)).toHaveCount(2);
  await expect(page.locator("#input")).toHaveValue(first.input);
  await expect(page.locator("#input-notice")).toContainText("3.out");
  await load(page, "code", RAIN.wrongJavaScript);
  expect(await verdictAfter(page)).toBe("wrong_answer");
  await expect(page.locator("[data-remark=no_reference]")).toBeVisible();
  expect(await statesOf(page)).toContain("fails");

  await load(page, "code", RAIN.javascript);
  await load(page, "reference", RAIN.wrongJavaScript);
  expect(await verdictAfter(page)).toBe("unsupported");
  await expect(page.locator("#verdict")).toContainText("right solution fails a test");
  expect(await statesOf(page)).toEqual(["passes", "passes"]);
  await load(page, "reference", { file: "a.js", code: "console.log(" });
  expect(await verdictAfter(page)).toBe("unsupported");
  await expect(page.locator("#verdict")).toContainText("right solution does not compile");

  // The old answer must not be held against a changed input.
  await rowsOf(page).first().locator(".test-input").click();
  await expect(page.locator("#expected-output")).toHaveValue(first.expected);
  await page.locator("#input").press("1");
  await expect(page.locator("#expected-output")).toHaveValue("");
});

test("right code is not blamed for what a guessed or misshapen format makes", async ({
  page,
  site,
}) => {
  await openFree(page, `${site}#view=free`);
  await paste(page, titled([{ input: "3\n1 3 5\n", expected: "3\n" }]));
  // Both count the odd numbers, if there are only such.
  const reading = 'const [, row] = require("fs").readFileSync(0, "utf8").split("\\n");\n';
  const printing = (value) => ({ file: "a.js", code: `${reading}console.log(${value});` });
  await load(page, "code", printing('row.split(" ").length'));
  await load(page, "reference", printing('row.split(" ").filter((each) => each % 2).length'));
  await verdictAfter(page);
  await expect(page.locator("#verdict")).toHaveText(/^The two programs give different answers/);

  await page.fill("#format-text", "N:3..3\nN lines of a:1|3|5");
  await verdictAfter(page);
  await expect(page.locator("[data-remark=other_shape]")).toBeVisible();
  await expect(rowsOf(page).last()).toContainText("Outside the format");
  await page.fill("#format-text", "N:1..3\nN times a:1|3|5");
  expect(await verdictAfter(page)).toBe("accepted");
  await expect(page.locator("#verdict")).toHaveText("Passed: no counterexample in 39 cases.");

  page.on("dialog", (dialog) => dialog.accept());
  await page.click("#picker-button");
  await page.click("#own-problems li button");
  await expect(page.locator("#input")).toHaveValue("");
});

test("a format shows what it makes and where it is wrong, and a generator takes over", async ({
  page,
  site,
}) => {
  test.slow();
  await openFree(page, `${site}#view=free`);
  const format = page.locator("#format-text");
  await format.fill(lines("N:2..2/N lines of N letters c:.|#/border of c is #"));
  await expect(page.locator("#format-preview pre").first()).toHaveText("2\n##\n##\n");
  await format.fill("// 격자\nN:2..9\nN lines of M times c:0..1");
  await page.locator("#format-status .fault button").click();
  expect(
    await format.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)),
  ).toBe("M");
  await format.fill("");

  await load(page, "code", RAIN.wrongJavaScript);
  await load(page, "reference", RAIN.javascript);
  await load(page, "generator", RAIN.generator);
  expect(await verdictAfter(page)).toBe("wrong_answer");
  await expect(page.locator("[data-remark=not_shrunk]")).toBeVisible();
  await expect(page.locator("#first-difference")).toHaveAttribute("data-variable", /./, LONG);
});

test("a problem is kept, listed, backed up, and sent as a link that runs nothing", async ({
  page,
  browser,
  site,
}) => {
  await openFree(page, `${site}#view=free`);
  const name = "<img src=x> 비바라기";
  await page.fill("#problem-name", name);
  await paste(page, titled(RAIN.samples));
  await load(page, "code", RAIN.python);
  await load(page, "reference", RAIN.javascript);
  const kept = await savedDocument(page);
  await page.click("#share");
  await page.uncheck("#share-code");
  await expect(page.locator("#share-status")).toContainText("not your code");
  const link = await clipboard(page);

  await open(page, `${site}#view=gallery`);
  const backup = await downloaded(page, "#backup-save");
  await page.locator("#picker-free-links a", { hasText: name }).click();
  await expect(page.locator("#problem-title")).toHaveText(name);
  expect(await savedDocument(page)).toEqual(kept);

  const friend = await (
    await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] })
  ).newPage();
  await open(friend, site);
  await paste(friend, link);
  await friend.click("#messages [data-id=link_pasted] button");
  await expect(friend.locator("#opening-notice")).toContainText("runs only when you press");
  expect(await savedDocument(friend)).toEqual({ ...kept, student: undefined });
  expect(friend.frames()).toHaveLength(1);
  await friend.goto(link.slice(0, -20));
  await expect(friend.locator("#opening-notice")).toContainText("cut short");
  await friend.goto(`${site}#view=gallery`);
  await friend.setInputFiles("#backup-file", fileOf("backup.json", backup));
  await expect(friend.locator("#picker-free-links a", { hasText: name })).toHaveCount(2);
  await friend.context().close();
});

// Add to tests/frozen, but never edit it.
for (const { link, storage, document } of readJson("tests/frozen/own-problems.json")) {
  test(`“${document.name}” opens whole from its released link, file and storage`, async ({
    page,
    site,
  }) => {
    const forget = () => page.evaluate(() => localStorage.clear());
    await openFree(page, site + link);
    expect(await savedDocument(page)).toMatchObject(document);

    await forget();
    await page.click("#picker-button");
    const loaded = page.waitForEvent("load");
    await page.setInputFiles("#problem-file", fileOf("problem.json", JSON.stringify(document)));
    await loaded;
    await expect(page.locator("#problem-name")).toHaveValue(document.name);
    expect(await savedDocument(page)).toMatchObject(document);

    await forget();
    await page.evaluate((records) => Object.assign(localStorage, records), storage);
    await page.goto("about:blank");
    await openFree(page, `${site}#view=free`);
    expect(await savedDocument(page)).toMatchObject(document);
  });
}
