import { lines, testedProblems } from "../support/project.mjs";
import { expectAccessible } from "./accessibility.mjs";
import { expect, expectEditing, open, showProblem, test } from "./fixtures.mjs";

const PARTS_OF_A_PROBLEM =
  "#answer, #narration, #inspector, #legend, #board-table, #goal, #rules, #format, #solution, #marks, #example-point";

const summaryOf = (violations) =>
  violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(" ")}`);
const overflowOf = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

async function expectSound(page, view) {
  await expectAccessible(page, { view });
  expect(await overflowOf(page), view).toBe(0);
}

const SETTINGS = {
  "a light English laptop": { colorScheme: "light" },
  "a dark Korean phone": {
    colorScheme: "dark",
    locale: "ko-KR",
    viewport: { width: 360, height: 740 },
  },
};

for (const [name, settings] of Object.entries(SETTINGS)) {
  test.describe(name, () => {
    test.use(settings);

    test("axe finds nothing on any view, and nothing is wider than the screen", async ({
      page,
      site,
    }) => {
      test.slow();
      const check = (view) => expectSound(page, view);
      await open(page, site);
      await page.locator("#solution summary").click();
      await page.locator("#step").fill("8");
      await check("playing");
      await page.locator("#build").click();
      await expectEditing(page);
      await check("editing");
      await page.locator("#share").click();
      await expect(page.locator("#share-status")).toHaveText(/\S/);
      await check("sharing");
      await page.keyboard.press("Escape");
      await page
        .locator("#input")
        .fill(`예제\n${lines("1 2 0 0 1/7 x/9")}\n예제\n${lines("1 1 0 0 1/0/1")}`);
      await check("messages");
      await page.locator("#picker-button").click();
      await expect(page.locator("#picker")).toBeVisible();
      await check("picker");
      await page.keyboard.press("Escape");
      await page.keyboard.press("?");
      await expect(page.locator("dialog[open]")).toBeVisible();
      await check("keys");
      await page.goto("about:blank");
      await open(page, `${site}#e=3190.tail&view=embed`);
      await check("embedded");
    });

    test("axe finds nothing in what a problem shows, and it fits the screen @each", async ({
      page,
      site,
    }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await open(page, site);
      await page.locator("#solution summary").click();
      // This checks the whole page, and leaves axe in it.
      await expectSound(page, "the first problem");
      for (const { id } of testedProblems) {
        await showProblem(page, site, id);
        const step = String(Math.min(8, await page.locator("#step").getAttribute("max")));
        await page.locator("#step").fill(step);
        await expect(page.locator("#board-table caption")).toContainText(step);
        const { violations, passed } = await page.evaluate(async (parts) => {
          const { violations, passes } = await window.axe.run(parts, {
            resultTypes: ["violations"],
          });
          return { violations, passed: passes.length };
        }, PARTS_OF_A_PROBLEM);
        expect(summaryOf(violations), id).toEqual([]);
        expect(passed, id).toBeGreaterThan(0);
        expect(await overflowOf(page), id).toBe(0);
      }
    });
  });
}

test("a laptop needs no scrolling to paste and watch", async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 640 });
  await open(page, site);
  for (const id of ["input", "answer", "board", "narration", "play", "inspector"]) {
    await expect(page.locator(`#${id}`), id).toBeInViewport({ ratio: 1 });
  }
});

test("a screen reader gets the narration, and the board as a table", async ({ page, site }) => {
  await open(page, site);
  await page.locator("#input").fill(lines("3/2/1 2/3 3/1/2 D"));
  await page.locator("#step").fill("2");
  await expect(page.locator("#narration")).toHaveAttribute("aria-live", "polite");
  const table = page.getByRole("table", { name: "The board at step 2" });
  await expect(table.getByRole("cell")).toHaveText([
    "",
    "tail",
    "head, facing south",
    "",
    "",
    "",
    "",
    "",
    "apple",
  ]);
});
