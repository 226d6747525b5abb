import { lines } from "../support/project.mjs";
import { cellCentre, expect, expectText, open, test } from "./fixtures.mjs";

async function startEditing(page, site, problem, text) {
  await open(page, `${site}#p=${problem}`);
  await page.locator("#input").fill(lines(text));
  await page.locator("#build").click();
}

async function press(page, keys) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(/^(Up|Down|Left|Right)$/.test(key) ? `Arrow${key}` : key);
  }
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const numbered = (rows, cols, first) => ({ rows, cols, first, numbered: true });

function ladderCell(page, number) {
  const [rank, file] = [Math.floor((number - 1) / 10), (number - 1) % 10];
  return cellCentre(page, { rows: 10, cols: 10, first: 0 }, 9 - rank, rank % 2 ? 9 - file : file);
}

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
  await expect(page.locator("#example option", { hasText: "draft" })).toHaveCount(1);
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

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("fingers place apples and steer", async ({ page, site }) => {
    await startEditing(page, site, 3190, "4/0/1/9 D");
    await page.touchscreen.tap(...(await cellCentre(page, numbered(4, 4, 1), 3, 2)));
    await button(page, "Go east").tap();
    await button(page, "Go south").tap();
    await expectText(page, "4/1/3 2/1/1 D");
  });

  test("a finger drags a jump without scrolling the page", async ({ page, site, context }) => {
    await startEditing(page, site, 16928, "1 1/4 53/54 34");
    const touch = await context.newCDPSession(page);
    const path = [40, 41, 60, 88];
    for (const [index, number] of path.entries()) {
      const [x, y] = await ladderCell(page, number);
      const type = index === 0 ? "touchStart" : "touchMove";
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expectText(page, "2 1/4 53/40 88/54 34");
  });
});
