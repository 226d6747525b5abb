// The judge's view as one workbench: one press, its layout, its links and its About page.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { judge, save } from "../support/programs.mjs";
import { lines, problems, root, testedProblems } from "../support/project.mjs";
import { serveSite } from "../support/site.mjs";
import { expectAccessible } from "./accessibility.mjs";
import { clipboard, copy, draftsOffered, expect, expectText, open, test } from "./fixtures.mjs";
import { codeIn, judgeInPage, LONG, loadCode, openJudge, verdictAfter } from "./judging.mjs";

test.describe.configure({ timeout: 180_000 });

/** Snake. With `turn` at 3, it turns left where it should turn right. */
const snake = (turn = 1) => ({
  file: "a.js",
  code: `const words = require("fs").readFileSync(0, "utf8").split(/\\s+/);
const size = Number(words.shift());
const board = Array.from({ length: size }, () => Array(size).fill(0));
for (let left = Number(words.shift()); left > 0; left--) {
  board[words.shift() - 1][words.shift() - 1] = 2;
}
const turns = {};
for (let left = Number(words.shift()); left > 0; left--) turns[words.shift()] = words.shift();
${"\n".repeat(40)}const body = [[0, 0]];
let row = 0, col = 0, way = 0, second = 0;
board[0][0] = 1;
while (true) {
  second++;
  row += [0, 1, 0, -1][way];
  col += [1, 0, -1, 0][way];
  if (row < 0 || col < 0 || row >= size || col >= size || board[row][col] === 1) break;
  if (board[row][col] !== 2) {
    const tail = body.shift();
    board[tail[0]][tail[1]] = 0;
  }
  board[row][col] = 1;
  body.push([row, col]);
  if (turns[second]) way = (way + (turns[second] === "D" ? ${turn} : 3)) % 4;
}
console.log(second);`,
});
const [RIGHT, WRONG] = [snake(), snake(3)];
const OWN = "7/0/1/2 D";

const recording = (page) => page.locator("#recording");
const litLine = (page) => page.locator("#code-editor .cm-lit");
const expectRecorded = (page) =>
  expect(recording(page)).toHaveAttribute("data-state", "ready", LONG);

async function expectTogether(page, ids) {
  for (const id of ids) {
    await expect(page.locator(`#${id}`), id).toBeInViewport({ ratio: 0.99 });
  }
  const overflow = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  expect(overflow).toEqual([0, 0]);
}

async function debugOwnInput(page, site, program) {
  await openJudge(page, site);
  await page.locator("#input").fill(lines(OWN));
  const verdict = await judgeInPage(page, program, "#debug");
  await expectRecorded(page);
  return verdict;
}

test("one press plays the counterexample and opens the recording, all on one screen", async ({
  page,
  site,
}) => {
  const parts = ["code-editor", "judge", "debug", "board", "play", "verdict", "input", "answer"];
  await openJudge(page, site);
  await expectTogether(page, parts);
  await page.locator("#input").fill(lines(OWN));
  expect(await judgeInPage(page, WRONG)).toBe("wrong_answer");
  const input = await page.locator("#counterexample").textContent();
  await expect(page.locator("#input")).toHaveValue(input);
  await expect(page.locator("#step")).not.toHaveValue("0");
  await expect(page.locator("#answer")).toHaveText(
    await page.locator("#expected mark").innerText(),
  );
  await expectRecorded(page);
  await expect(litLine(page)).toBeInViewport();
  await expect(page.locator("#judge")).toBeFocused();
  await expect(page.locator("#result-stale")).toBeEmpty();
  await expect(page.locator(".results details[open]")).toHaveCount(0);
  await expectAccessible(page);
  for (const [width, height] of [
    [1920, 1080],
    [1280, 620],
    [1366, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await expectTogether(page, [...parts, "recording", "expected", "actual"]);
  }

  await page.setViewportSize({ width: 1024, height: 768 });
  await expectTogether(page, parts);
  await page.locator("#pane-recording").click();
  await expectTogether(page, ["code-editor", "verdict", "recording"]);
  await page.locator("#pane-board").click();

  await page.locator("#undo").click();
  await expectText(page, OWN);
  await expect(page.locator("#result-stale")).toBeEmpty();
  await expect(recording(page)).toHaveAttribute("data-state", "stale_input");
  await page.locator("#redo").click();
  await expectRecorded(page);
  await page.reload();
  expect(await draftsOffered(page)).toEqual([lines(OWN)]);
});

test("a click on a line goes to its next run, and an edit makes the recording stale", async ({
  page,
  site,
}) => {
  expect(await debugOwnInput(page, site, RIGHT)).toBe("accepted");
  await codeIn(page).hover();
  await page.mouse.wheel(0, 5000);
  await page.locator(".cm-lineNumbers").getByText("61", { exact: true }).click();
  await expect(litLine(page)).toHaveText("board[row][col] = 1;");
  await page.locator(".cm-line", { hasText: "console.log" }).click();
  await expect(litLine(page)).toHaveText("console.log(second);");

  await page.keyboard.type(" // mine");
  await expect(codeIn(page)).toContainText("console.log(second); // mine");
  await expect(recording(page)).toHaveAttribute("data-state", "stale_code");
  await page.locator(".cm-line", { hasText: "body.push" }).click();
  await expect(litLine(page)).toHaveCount(0);
  await page.locator("#record-again").click();
  await expectRecorded(page);
  await expect(litLine(page)).toHaveCount(1);

  await page.locator("#problem").selectOption("14501");
  await expect(recording(page)).toBeHidden();
});

test("a recording can be cancelled, and the next press is not spoiled by it", async ({
  page,
  site,
}) => {
  await openJudge(page, site);
  await page.locator("#input").fill(lines(OWN));
  // The first two recorded runs get an input on which the program below never ends.
  await page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    window.stuckRuns = 0;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      const [values] = message?.series ?? [];
      if (values?.[1]?.mostWords && window.stuckRuns++ < 2) {
        values[0] = `${"a".repeat(99)}b`;
      }
      postMessage.call(this, message, ...rest);
    };
  });
  const untilStuck = (count) => page.waitForFunction((least) => window.stuckRuns >= least, count);
  const code = '/^(a+)+$/.test(require("fs").readFileSync(0, "utf8"));';
  expect(await judgeInPage(page, { file: "a.js", code }, "#debug")).toBe("wrong_answer");
  await untilStuck(1);
  await expect(page.locator("#recording-close")).toHaveText("Cancel");
  await page.locator("#recording-close").click();
  await expect(recording(page)).toBeHidden();
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "wrong_answer");

  await page.locator("#debug").click();
  await untilStuck(2);
  expect(await verdictAfter(page, "#run-once")).toBe("wrong_answer");
  await expect(recording(page)).toBeHidden();
  await page.locator("#debug").click();
  await expectRecorded(page);
  await expect(litLine(page)).toHaveText(code);
});

test("a shared question shows the sender's claim, runs nothing, and opens at the place", async ({
  page,
  site,
}) => {
  expect(await debugOwnInput(page, site, WRONG)).toBe("wrong_answer");
  await codeIn(page).hover();
  await page.mouse.wheel(0, 5000);
  await page.locator(".cm-line", { hasText: "console.log" }).click();
  await page.locator("#share-question").click();
  await expect(page.locator("#share-status")).toContainText("your code and the verdict");
  const link = await clipboard(page);
  await page.keyboard.press("Escape");
  await page.locator("#share").click();
  expect(await page.locator("#share-link").inputValue()).toMatch(/&i=[^&]+&r=wrong_answer&d=0&o=/);

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await open(page, link);
  for (const visit of ["first", "reloaded"]) {
    await expect(page.locator("#claim"), visit).toContainText("Expected 9, got 3");
    await expect(page.locator("#verdict")).toContainText("sender");
    await expect(page.locator("#verdict")).not.toHaveAttribute("data-verdict");
    await expect(litLine(page)).toHaveText("console.log(second);");
    await expect(litLine(page)).toBeInViewport();
    await page.waitForTimeout(1000);
    await expect(page.locator("iframe")).toHaveCount(0);
    await page.reload();
  }
  await expect(page.locator("#claim")).toBeVisible();
  await expectAccessible(page);
  expect(await verdictAfter(page, "#claim-run")).toBe("wrong_answer");
  await expectRecorded(page);
  await expect(litLine(page)).toHaveText("console.log(second);");
  await expectText(page, OWN);
});

test("a failure on the command line opens here, with the code only if asked", async ({
  page,
  site,
}) => {
  const call = [save("a.js", WRONG.code.replaceAll("\n", "\r\n")), "--base", site, "--jobs", 1];
  const { question, input, expected, actual } = judge(3190, call);
  const claim = `Expected ${expected.trim()}, got ${actual.trim()}`;
  await open(page, question);
  await expect(page.locator("#claim")).toContainText(claim);
  await expect(page.locator("#input")).toHaveValue(input);
  await expect(codeIn(page)).not.toContainText("words");
  await page.locator("#input").fill(lines(OWN));
  await expect(page.locator("#claim")).toHaveCount(0);

  await page.goto(judge(3190, [...call, "--include-code"]).question);
  await expect(page.locator("#claim")).toContainText(claim);
  expect(await verdictAfter(page, "#claim-run")).toBe("wrong_answer");
  await expectRecorded(page);
});

test("17144: the right grid is copied as a program would print it", async ({ page, site }) => {
  await openJudge(page, site, "17144");
  const empty = "0 0 0 0 0 0";
  const purifier = "-1 0 0 0 0 0";
  await page
    .locator("#input")
    .fill(lines(["6 6 1", empty, "0 0 10 0 0 0", purifier, purifier, empty, empty].join("/")));
  await page.locator("#forward").click();
  await page.locator("#copy-right-grid").click();
  await expect(page.locator("#copy-right-grid")).toHaveText("Step 1 copied");
  expect(await clipboard(page)).toBe(
    lines(["0 0 2 0 0 0", "0 2 2 2 0 0", "0 0 2 0 0 0", empty, empty, empty].join("/")),
  );
});

test("lists of cells are copied as a grid each", async ({ page, site }) => {
  await openJudge(page, site);
  await page.locator("#input").fill(lines("2/1/2 1/1/1 D"));
  await page.locator("#copy-right-grid").click();
  await expect.poll(() => clipboard(page)).toBe(lines("body/1 0/0 0//apples/0 0/1 0"));
});

test("the right grid can be copied in every problem @each", async ({ page, site }) => {
  await openJudge(page, site, problems[0].id);
  for (const { id } of testedProblems) {
    await page.locator("#problem").selectOption(id);
    await expect(page).toHaveTitle(new RegExp(`^${id} `));
    await copy(page, "");
    await page.locator("#to-end").click();
    await page.locator("#copy-right-grid").click();
    await expect.poll(() => clipboard(page), id).toMatch(/\S[ \t]+\S/);
    expect(await clipboard(page), id).not.toMatch(/undefined|NaN|object/);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("code, result, board and recording are one tap apart", async ({ page, site }) => {
    await open(page, site);
    await expect(page.locator("#judge-view")).toHaveText("Judge my code");
    for (const id of ["judge-view", "share", "paste", "answer"]) {
      await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 1 });
    }
    await expect(page.locator("#panes, #debug, #copy-right-grid, #about")).toHaveCount(0);
    await page.locator("#judge-view").tap();
    await loadCode(page, WRONG);
    await expect(page.locator("#debug")).toBeInViewport({ ratio: 1 });
    expect(await verdictAfter(page)).toBe("wrong_answer");
    await expect(page.locator("#verdict")).toBeInViewport({ ratio: 1 });
    await expectRecorded(page);

    await page.locator("#pane-board").tap();
    await expect(page.locator("#step")).not.toHaveValue("0");
    await expectTogether(page, ["input", "answer", "board", "play", "panes"]);
    await page.locator("#pane-recording").tap();
    await expect(page.locator("#lit-line")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const text = await page.locator("#lit-line code").innerText();
    await page.locator("#lit-line").tap();
    await expect(litLine(page)).toHaveText(text);
    await expect(litLine(page)).toBeInViewport();
    await expectAccessible(page);
  });
});

test("the buttons stay in place when the words about a runtime arrive", async ({ page, site }) => {
  for (const width of [1366, 390]) {
    await page.setViewportSize({ width, height: 800 });
    await openJudge(page, site);
    await page.locator("#code-language").selectOption("javascript");
    await expect(page.locator("#runtime-status")).toHaveAttribute("data-state", "ready");
    const before = await page.locator("#judge").boundingBox();
    await page.locator("#code-language").selectOption("java");
    await expect(page.locator("#runtime-status")).toContainText("Java");
    expect(await page.locator("#judge").boundingBox()).toEqual(before);
  }
});

test("the About page credits the toolchains, also offline and from a file", async ({ page }) => {
  const site = await serveSite();
  await openJudge(page, site.url);
  await page.locator("#code-language").selectOption("java");
  await expect(page.locator("#runtime-status")).toContainText("Java");
  await expect(page.locator("body")).not.toContainText("TeaVM");
  const address = await page.locator("#about").evaluate(({ href }) => href);
  const isKept = (file) => caches.match(file).then(Boolean);
  await expect.poll(() => page.evaluate(isKept, address), LONG).toBe(true);
  site.close();
  await page.goto(address);
  await expect(page.getByRole("article")).toContainText(/Pyodide.*YoWASP.*TeaVM/s);
  await expectAccessible(page);

  await openJudge(page, `${pathToFileURL(join(root, "build/site"))}/`);
  await page.locator("#language").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  const opened = page.waitForEvent("popup");
  await page.locator("#about").click();
  await expect((await opened).getByRole("heading", { level: 1 })).toHaveText("뱀주사위 소개");
});
