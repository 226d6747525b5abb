// Watching a recorded run, with a real recorder and real clicks and keys.
import { expectAccessible } from "./accessibility.mjs";
import { expect, test } from "./fixtures.mjs";
import { LONG, loadCode, openJudge } from "./judging.mjs";

test.describe.configure({ timeout: 180_000 });

const WALK = `from collections import deque
board = [[0] * 101 for _ in range(101)]
def paint(r, c, colour):
    board[r][c] = colour
    return colour
seed = 7
kept = seed
trail = deque()
x = 0
for y in range(1, 4):
    x += 1
    paint(y, x + 1, kept)
    trail.append((y, x))
    total = board[y][x] + y
if total < 0:
    total = 0
print(total)
`;

async function record(page, code, file = "main.py") {
  await loadCode(page, { file, code });
  await page.locator("#debug").click();
  await expect(page.locator("#recording")).toHaveAttribute("data-state", "ready", LONG);
}

const arrayOf = (page, name) => page.locator(`#arrays [data-variable="${name}"]`);
const cellOf = (page, name, row, col) =>
  arrayOf(page, name).locator("tbody tr").nth(row).locator("td").nth(col);
const variableOf = (page, name) => page.locator(`#variables [data-name="${name}"] b`);
const expectLine = (page, line) =>
  expect(page.locator(".debugger")).toHaveAttribute("data-line", String(line));

test("a recording is walked with buttons, keys and clicks", async ({ page, site }) => {
  await openJudge(page, site);
  await record(page, WALK);
  const { keyboard } = page;

  await test.step("by line, pass and call", async () => {
    await expect(arrayOf(page, "board")).toBeVisible();
    await page.locator("#moment").press("Home");
    await page.locator("#line-forward").click();
    await expectLine(page, 2);
    await expect(page.locator(".cm-lit")).toContainText("range(101)");
    const boardStep = await page.locator("#step").inputValue();
    for (const [key, line] of [
      ["]", 10],
      ["ArrowRight", 11],
      ["ArrowRight", 12],
      ["Shift+ArrowRight", 13],
      ["Shift+ArrowLeft", 12],
      ["ArrowRight", 4],
    ]) {
      await keyboard.press(key);
      await expectLine(page, line);
    }
    await expect(page.locator("#calls")).toHaveText("paint()");
    await expect(variableOf(page, "colour")).toHaveText("7");
    await keyboard.press(".");
    await expectLine(page, 12);
    await expect(page.locator("#arrays td.changed")).toHaveText(["7"]);
    await expect(cellOf(page, "board", 1, 2)).toHaveClass(/changed/);
    await keyboard.press("]");
    await keyboard.press("]");
    await expect(variableOf(page, "x")).toHaveText("2");
    await keyboard.press("[");
    await expect(variableOf(page, "x")).toHaveText("1");
    await expect(page.locator("#step")).toHaveValue(boardStep);
  });

  await test.step("the part in use, and what lies over it", async () => {
    await keyboard.press("End");
    await expect(arrayOf(page, "board").locator("thead th")).toHaveText([..."012345"]);
    await expect(arrayOf(page, "board").locator("tbody th")).toHaveText([..."01234"]);
    await expect(cellOf(page, "board", 3, 3)).toHaveAttribute("title", "trail · y, x");
    await expect(page.locator("#arrays td.fill")).toHaveCount(3);
    await page.locator(".overlays button", { hasText: "trail" }).click();
    await expect(page.locator("#arrays td.fill")).toHaveCount(0);
    await arrayOf(page, "board").getByText("show all").click();
    await expect(arrayOf(page, "board").locator("thead th")).toHaveCount(101);
    await arrayOf(page, "board").getByText("show less").click();
  });

  await test.step("to a writer, and on to its origin", async () => {
    await cellOf(page, "board", 2, 3).click();
    await expectLine(page, 4);
    await expect(variableOf(page, "r")).toHaveText("2");
    await expect(page.locator("#origin")).toContainText("board[2][3] became 7 on line 4");
    await expectAccessible(page, { part: ".debugger" });
    await page.locator("#origin li button").last().click();
    await expectLine(page, 6);
    await keyboard.press("End");
    await variableOf(page, "total").click();
    await expectLine(page, 14);
    await cellOf(page, "board", 0, 0).focus();
    for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "Enter"]) {
      await keyboard.press(key);
    }
    await expect(variableOf(page, "r")).toHaveText("1");
  });

  await test.step("to a line's next run", async () => {
    await page.locator(".cm-line", { hasText: "trail.append" }).click();
    await expectLine(page, 13);
    await page.locator(".cm-line", { hasText: "total = 0" }).click();
    await expect(page.locator("#origin")).toContainText("Line 16 does not run");
    await keyboard.press("ArrowLeft");
    await expectLine(page, 13);
  });

  await test.step("playing to the end, and in Korean", async () => {
    await page.locator(".moment-row select").selectOption("64");
    await page.locator("#moment-play").click();
    await expect(page.locator("#moment-position")).toContainText("End");
    await expect(page.locator("#moment-play")).not.toHaveClass(/playing/);
    await page.locator("#language").click();
    await expect(page.locator("#moment-position")).toContainText("끝");
  });
});

/** Runs in the page. Starts each flash again, and stops it at a share of its length. */
function holdFlashes(elements, share) {
  return elements.flatMap((element) => {
    element.style.animationName = "none";
    element.getAnimations();
    element.style.animationName = "";
    return element.getAnimations().map((flash) => {
      flash.pause();
      flash.currentTime = share * flash.effect.getTiming().duration;
      return element.tagName;
    });
  });
}

test("what changed can be read throughout its flash, in both themes", async ({ page, site }) => {
  await openJudge(page, site);
  await record(page, WALK);
  await page.locator("#moment").press("End");
  await cellOf(page, "board", 2, 3).click();
  await expectLine(page, 4);
  await expect(page.locator("#variables .changed.local").first()).toBeVisible();
  await expect(page.locator("#variables .changed:not(.local)").first()).toBeVisible();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveClass(colorScheme);
    for (const share of [0, 0.3, 1]) {
      const held = await page.locator(".debugger .changed").evaluateAll(holdFlashes, share);
      expect(new Set(held)).toEqual(new Set(["TD", "BUTTON"]));
      await expectAccessible(page, { part: ".debugger", view: `${colorScheme} at ${share}` });
    }
  }
});

test("runs that end badly are explained", async ({ page, site }) => {
  await openJudge(page, site);
  const failure = page.locator("#failure");

  await test.step("a bad index", async () => {
    await record(page, "a = [[0] * 3 for _ in range(2)]\nfor r in range(5):\n    a[r][1] = 4\n");
    await expectLine(page, 3);
    await expect(failure).toContainText("a[2]");
    await expect(arrayOf(page, "a").locator("tbody th")).toHaveText(["0", "1", "2"]);
    await expect(cellOf(page, "a", 2, 1)).toHaveClass(/absent.*outlined/);
    await expectAccessible(page, { part: ".debugger" });
    await page.locator("#pass-back").click();
    await expect(arrayOf(page, "a").locator("tbody th")).toHaveText(["0", "1"]);
  });

  await test.step("a recording that differs leaves the printed grids", async () => {
    const grids = 'for k in "12":\n    print("turn")\n    print(k, 0, 0)\n    print(0, 0, k)\n';
    await record(page, `import time\n${grids}print(time.time_ns())\n`);
    await expect(page.locator("#debugger-notice")).toContainText("did not match the plain run");
    await expect(page.locator("#moment")).toBeHidden();
    await expect(page.locator("#printed tbody td")).toHaveText([..."100001"]);
    await page.locator("#printed input").press("ArrowRight");
    await expect(page.locator("#printed tbody td")).toHaveText([..."200002"]);
  });
});

test("the state that repeats is found in an endless recording @full", async ({ page, site }) => {
  await openJudge(page, site);
  const failure = page.locator("#failure");

  await record(page, "let d = 0;\nwhile (d < 9) {\n  d = (d + 1) % 4;\n}\n", "main.js");
  await expect(failure).toHaveAttribute("data-kind", "repeat");
  await expect(page.locator("#debugger-notice")).toContainText("32 MB");
  const [moment, value] = [
    await page.locator("#moment").inputValue(),
    await variableOf(page, "d").innerText(),
  ];
  await failure.getByText("The same again").click();
  await expect(page.locator("#moment")).not.toHaveValue(moment);
  await expect(variableOf(page, "d")).toHaveText(value);
});

test("a queue's growth is drawn from a full recording @full", async ({ page, site }) => {
  await openJudge(page, site);
  const loop = "for (let head = 0; q.length < 2e6; head++)";
  const pass = "  q.push(q[head] + 1);\n".repeat(2);
  const code = `const q = [0];\n${loop} {\n${pass}}\n`;
  await record(page, code, "main.js");
  await expect(page.locator("#debugger-notice")).toContainText("32 MB");
  // It ends well, so nothing is blamed.
  await expect(page.locator("#failure")).toBeHidden();
  await record(page, `${code}throw new RangeError("too long");\n`, "main.js");
  await expect(page.locator("#failure")).toHaveAttribute("data-kind", "growth");
  await expect(page.locator("#failure .growth .line")).toBeVisible();
});
