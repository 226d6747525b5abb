// What a phone's first screen shows, and that it holds still.
import { wrongPrograms } from "../support/programs.mjs";
import { lines, snakedice, testedProblems } from "../support/project.mjs";
import { copy, expect, expectEditing, expectText, ladderCell, open, test } from "./fixtures.mjs";
import { judgeInPage, openJudge } from "./judging.mjs";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

const SCREENS = [
  { width: 360, height: 640 },
  { width: 390, height: 664 },
  { width: 640, height: 360 },
  { width: 844, height: 340 },
];

async function tapPaste(page, text) {
  await copy(page, text);
  await page.locator("#paste").tap();
  await expect(page.locator("#input")).toHaveValue(text);
}

/** Those of the elements that are partly off the screen, or under something else. */
function outOfSight(page, ids) {
  return page.evaluate(
    (ids) =>
      ids.filter((id) => {
        const element = document.getElementById(id);
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const points = [top + 2, (top + bottom) / 2, bottom - 2];
        return (
          left < 0 ||
          right > innerWidth ||
          !points.every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)))
        );
      }),
    ids,
  );
}

for (const locale of ["en-US", "ko-KR"]) {
  test.describe(locale, () => {
    test.use({ locale, contextOptions: { reducedMotion: "reduce" } });

    test("after a paste, the answer, the board, the sentence and Play are in view @each", async ({
      page,
      site,
    }) => {
      for (const { id } of testedProblems) {
        await open(page, `${site}#p=${id}`);
        await expect(page).toHaveTitle(new RegExp(`^${id} `));
        await tapPaste(page, `예제 입력 1\n${snakedice(["gen", id, "--seed", 3]).stdout}`);
        await page.locator("#forward").tap();
        for (const screen of SCREENS) {
          await page.setViewportSize(screen);
          const where = `${id} at ${screen.width}×${screen.height}`;
          const ids = ["answer", "board", "narration", "play", "paste", "build", "theme", "share"];
          expect(await outOfSight(page, ids), where).toEqual([]);
          const { width, height } = await page.locator("#board").boundingBox();
          expect(Math.min(width, height), where).toBeGreaterThan(190);
        }
      }
    });
  });
}

test("a long answer shows that there is more", async ({ page, site }) => {
  await open(page, `${site}#p=14499`);
  await tapPaste(page, lines("1 2 0 0 1/0 5/1"));
  await expect(page.locator("#answer-more")).toBeHidden();
  for (const count of [20, 200]) {
    await tapPaste(page, lines(`1 2 0 0 ${count}/0 5/${"1 2 ".repeat(count / 2)}`));
    await expect(page.locator("#answer-remark")).toHaveText(`${count} lines`);
    await expect(page.locator("#answer-remark")).toBeInViewport();
    await page.locator("#answer-more").tap();
    expect(await page.locator("#play").getAttribute("aria-label")).toBe("Play");
    await expect
      .poll(() => page.locator("#answer").evaluate((it) => it.scrollLeft + it.scrollTop))
      .toBeGreaterThan(0);
  }
});

for (const viewport of [SCREENS[0], SCREENS[2]]) {
  test(`at ${viewport.width}×${viewport.height} the board stays under a finger as a warning goes`, async ({
    page,
    site,
    context,
  }) => {
    await page.setViewportSize(viewport);
    await open(page, `${site}#p=16928`);
    await tapPaste(page, lines("0 1/54 34"));
    await page.locator("#build").tap();
    await expectEditing(page);
    await expect(page.locator("#messages .warning")).toBeInViewport();
    const place = await page.locator("#board").boundingBox();
    const touch = await context.newCDPSession(page);
    const path = [];
    for (const number of [24, 37, 43, 58]) {
      path.push(await ladderCell(page, number));
    }
    for (const [index, [x, y]] of path.entries()) {
      const type = index === 0 ? "touchStart" : "touchMove";
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
      expect(await page.locator("#board").boundingBox()).toEqual(place);
    }
    // A finger that lifts while moving starts a fling, and Chromium spends the next tap on ending it.
    await page.waitForTimeout(200);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expectText(page, "1 1/24 58/54 34");
    await expect(page.locator("#messages .warning")).toHaveCount(0);
    expect(await page.locator("#board").boundingBox()).toEqual(place);
    expect(await outOfSight(page, ["undo", "board", "build"])).toEqual([]);
    await page.locator("#undo").tap();
    await expectText(page, "0 1/54 34");
  });
}

test("a counterexample opens with its board in view", async ({ page, site }) => {
  test.slow();
  await openJudge(page, site);
  const program = wrongPrograms("3190").find(({ file }) => file === "tail-moves-first.js");
  expect(await judgeInPage(page, program)).toBe("wrong_answer");
  await page.locator("#watch").tap();
  for (const part of ["answer", "board", "play"]) {
    await expect(page.locator(`#${part}`)).toBeInViewport({ ratio: 1 });
  }
});

test("the theme has a switch, and the other tools are one tap away", async ({ page, site }) => {
  await open(page, site);
  await page.locator("#theme").tap();
  await expect(page.locator("html")).toHaveClass("dark");
  await page.locator("#more-tools").tap();
  await page.locator("#random").tap();
  await expect(page.locator("#toast")).toContainText("Seed");
});
