// Editing and pointing on boards whose cells have no row and column numbers.
import { importSource, lines } from "../support/project.mjs";
import {
  boardPicture,
  cellCentre,
  expect,
  expectExtras,
  expectText,
  open,
  startEditing,
  test,
} from "./fixtures.mjs";

const button = (page, name) => page.getByRole("button", { name, exact: true });

const DISCS = "2 4 1/1 2 3 4/5 6 7 8/2 0 1";

/** Discs and places count from 1. */
async function placeCentre(page, disc, place) {
  const { layoutOf } = await importSource("web/problems/17822-rotating-discs/layout.ts");
  const { grid, placing } = layoutOf({ rows: 2, cols: 4 });
  const { row, col } = placing.pointOf({ row: disc - 1, col: place - 1 });
  return cellCentre(page, grid, row, col);
}

test("17822: clicks, keys and drags edit the rings", async ({ page, site }) => {
  await startEditing(page, site, 17822, DISCS);
  await page.mouse.click(...(await placeCentre(page, 2, 4)));
  await expectText(page, "2 4 1/1 2 3 4/5 6 7 9/2 0 1");

  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown"]) {
    await page.keyboard.press(key);
  }
  await expect(page.locator("#build-hint")).toContainText("(2, 2)");
  await page.keyboard.press("3");
  await expectText(page, "2 4 1/1 2 3 4/5 3 7 9/2 0 1");

  await button(page, "Turn").click();
  await page.mouse.move(...(await placeCentre(page, 2, 1)));
  await page.mouse.down();
  await page.mouse.move(...(await placeCentre(page, 2, 4)), { steps: 4 });
  await page.mouse.up();
  await expectText(page, "2 4 1/1 2 3 4/5 3 7 9/2 1 1");
});

test("17822: pointing at a ring lights its line in the input", async ({ page, site }) => {
  await open(page, `${site}#p=17822`);
  await page.locator("#input").fill(lines(DISCS));
  await page.locator("#to-start").click();
  await expectExtras(page);
  const plain = await boardPicture(page);
  await page.mouse.move(...(await placeCentre(page, 2, 3)));
  await expect(page.locator("#line-meanings .pointed")).toHaveText("disc 2");
  expect(await boardPicture(page)).not.toBe(plain);
  await page.mouse.move(...(await placeCentre(page, 0, 1)));
  await expect(page.locator("#line-meanings .pointed")).toHaveCount(0);
});

test("21611: clicks fill the spiral and add a spell", async ({ page, site }) => {
  const { layoutOf } = await importSource("web/problems/21611-blizzard/layout.ts");
  const { grid } = layoutOf({ size: 3, spiral: [] });
  await startEditing(page, site, 21611, "3 1/0 0 0/1 0 0/0 0 0/1 1");
  await page.mouse.click(...(await cellCentre(page, grid, 2, 1)));
  await expectText(page, "3 1/0 0 0/1 0 0/2 3 0/1 1");
  await button(page, "Spell").click();
  await page.mouse.click(...(await cellCentre(page, grid, 1, 2)));
  await expectText(page, "3 1/0 0 0/1 0 0/2 3 0/4 1");
});
