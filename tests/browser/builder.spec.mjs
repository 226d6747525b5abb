import { importPage, lines, testedProblems } from "../support/project.mjs";
import {
  cellCentre,
  draftsOffered,
  expect,
  expectText,
  ladderCell,
  showProblem,
  startEditing,
  test,
} from "./fixtures.mjs";

async function press(page, keys) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(/^(Up|Down|Left|Right)$/.test(key) ? `Arrow${key}` : key);
  }
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const numbered = (rows, cols, first) => ({ rows, cols, first, numbered: true });

test("Snake: resize, place apples and steer", async ({ page, site }) => {
  await startEditing(page, site, 3190, "4/0/1/9 D");
  await button(page, "Increase N").click();
  await page.mouse.click(...(await cellCentre(page, numbered(5, 5, 1), 2, 3)));
  await expectText(page, "5/1/2 3/1/9 D");
  await press(page, "Right Right Down Down Right");
  await expectText(page, "5/1/2 3/2/2 D/4 L");
  await expect(page.locator("#step")).toHaveValue("5");
  await press(page, "Left");
  await expect(page.locator("#build-hint")).toContainText("cannot go straight back");

  await button(page, "Apples").click();
  await press(page, "Down Down Down Down Down Enter");
  await expectText(page, "5/2/2 3/5 1/2/2 D/4 L");
  await page.getByRole("textbox", { name: "N", exact: true }).fill("3");
  await press(page, "Enter");
  await expectText(page, "3/1/2 3/2/2 D/4 L");
});

test("Snakes and Ladders: a drag draws, moves or removes a jump", async ({ page, site }) => {
  await startEditing(page, site, 16928, "1 1/4 53/54 34");
  const dragFrom = async (from, to) => {
    await page.mouse.move(...(await ladderCell(page, from)));
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
  };
  await dragFrom(40, await ladderCell(page, 88));
  await expect(page.locator("#answer"), "before letting go").toHaveText("5");
  await page.mouse.up();
  await expectText(page, "2 1/4 53/40 88/54 34");

  await dragFrom(88, await ladderCell(page, 95));
  await page.mouse.up();
  await expectText(page, "2 1/4 53/40 95/54 34");
  await dragFrom(53, [5, 5]);
  await page.mouse.up();
  await expectText(page, "1 1/40 95/54 34");

  await page.locator("#undo").click();
  await page.locator("#undo").click();
  await expectText(page, "2 1/4 53/40 88/54 34");
  expect(await draftsOffered(page)).toEqual([lines("2 1/4 53/40 88/54 34")]);
});

test("Snakes and Ladders: by keyboard", async ({ page, site }) => {
  await startEditing(page, site, 16928, "1 1/4 53/54 34");
  await press(page, "Right Right Enter Down Down Enter");
  await expectText(page, "1 2/4 53/54 34/99 79");
  await press(page, "Delete");
  await expectText(page, "1 1/4 53/54 34");
});

test("Dice: set cells and the start, and roll", async ({ page, site }) => {
  await startEditing(page, site, 14499, "1 2 0 0 1/0 0/2");
  await button(page, "Increase N").click();
  await button(page, "Cells").click();
  await press(page, "Right Right 7");
  await page.mouse.click(...(await cellCentre(page, numbered(2, 2, 0), 1, 1)));
  await button(page, "Start").click();
  await page.mouse.click(...(await cellCentre(page, numbered(2, 2, 0), 1, 0)));
  await button(page, "Roll").click();
  await press(page, "Right Up Up Left");
  await expectText(page, "2 2 1 0 4/0 7/0 1/1 3 3 2");
});

test("Backspace takes back the last move, and no older edit", async ({ page, site }) => {
  await startEditing(page, site, 3190, "5/0/1/9 D");
  await page.mouse.click(...(await cellCentre(page, numbered(5, 5, 1), 5, 5)));
  await press(page, "Right Right Down Down");
  for (const [step, text] of [
    ["3", "5/1/5 5/1/2 D"],
    ["2", "5/1/5 5/0"],
    ["1", "5/1/5 5/0"],
    ["0", "5/1/5 5/1/9 D"],
    ["0", "5/1/5 5/1/9 D"],
  ]) {
    await press(page, "Backspace");
    await expect(page.locator("#step")).toHaveValue(step);
    await expectText(page, text);
  }

  // An apple placed since then stays.
  await press(page, "Right Down");
  await page.mouse.click(...(await cellCentre(page, numbered(5, 5, 1), 4, 4)));
  await button(page, "Take back the last move").click();
  await expectText(page, "5/2/5 5/4 4/0");
  await expect(page.locator("#step")).toHaveValue("1");
});

test("an edit changes only its own input, and keeps the title", async ({ page, site }) => {
  const around = (second) =>
    `첫째/1 1/4 53/54 34//예제 입력 2/${second}//예제 입력 3/1 1/5 60/70 2`;
  await startEditing(page, site, 16928, around("1 1/3 50/90 8"));
  await page.locator("#share").click();
  await page.locator("#share-title").fill("Mine");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Input 2," }).click();
  await page.mouse.move(...(await ladderCell(page, 24)));
  await page.mouse.down();
  await page.mouse.move(...(await ladderCell(page, 58)), { steps: 3 });
  await expect(page.locator("#title")).toHaveText("Mine");
  await page.mouse.up();
  await expectText(page, around("2 1/3 50/24 58/90 8"));
  await expect(page.getByRole("button", { name: "Input 2," })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await page.locator("#undo").click();
  await expectText(page, around("1 1/3 50/90 8"));
  await expect(page.locator("#title")).toHaveText("Mine");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("fingers place apples and steer", async ({ page, site }) => {
    await startEditing(page, site, 3190, "4/0/1/9 D");
    await page.touchscreen.tap(...(await cellCentre(page, numbered(4, 4, 1), 3, 2)));
    await button(page, "Go east").tap();
    await button(page, "Go south").tap();
    await expectText(page, "4/1/3 2/1/1 D");
  });
});

/** Uses the tool on one cell after another, winding down the board, until the input changes. */
async function useUntilChanged(page, { steers, drag }) {
  const [box, side] = [page.locator("#input"), 9];
  const before = await box.inputValue();
  await press(page, "Right");
  for (let cell = 0; cell < side * side && (await box.inputValue()) === before; cell++) {
    const along = Math.floor(cell / side) % 2 ? "Left" : "Right";
    const way = cell % side === side - 1 ? "Down" : along;
    await press(page, steers ? "Down Right" : drag ? `Enter ${way} Enter` : `Enter ${way}`);
  }
  return (await box.inputValue()) !== before;
}

test("every tool changes the input, and leaves one with an answer @each", async ({
  page,
  site,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const problem of testedProblems) {
    await showProblem(page, site, problem.id);
    await page.locator("#build").click();
    for (const [place, tool] of (await importPage(problem)).builder.tools.entries()) {
      await page.locator(".tools button").nth(place).click();
      const name = `${problem.id} ${tool.id}`;
      expect.soft(await useUntilChanged(page, tool), name).toBe(true);
      await expect(page.locator("#answer"), name).not.toBeEmpty();
    }
  }
});
