// The state and the legend beside the board.
import { snakedice, testedProblems } from "../support/project.mjs";
import { chooseProblem, expect, open, paste, test } from "./fixtures.mjs";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const swatches = (page) =>
  page.locator("#legend canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));

/** The pieces of text in the state that touch another, or leave the card. */
function crowdedTexts(inspector) {
  const boxes = [...inspector.querySelectorAll("dd, .figure small")].map((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return { text: element.textContent, ...range.getBoundingClientRect().toJSON() };
  });
  const touch = (one, other) =>
    one !== other &&
    Math.abs(one.top - other.top) < 4 &&
    one.left < other.right + 2 &&
    other.left < one.right + 2;
  const { right } = inspector.getBoundingClientRect();
  return boxes
    .filter((box) => box.right > right + 1 || boxes.some((other) => touch(box, other)))
    .map(({ text }) => text);
}

for (const locale of ["en-US", "ko-KR"]) {
  test.describe(locale, () => {
    test.use({
      locale,
      contextOptions: { reducedMotion: "reduce" },
      viewport: { width: 1100, height: 768 },
    });

    test("every problem has a legend, and room for its largest numbers @each", async ({
      page,
      site,
    }) => {
      for (const { id } of testedProblems) {
        await open(page, `${site}#p=${id}`);
        await expect(page).toHaveTitle(new RegExp(`^${id} `));
        const pictures = await swatches(page);
        expect(pictures.length, id).toBeGreaterThan(2);
        expect(new Set(pictures).size, id).toBe(pictures.length);
        await paste(page, snakedice(["gen", id, "--seed", 2, "--size", "max"]).stdout);
        await page.locator("#to-end").click();
        expect(await page.locator("#inspector").evaluate(crowdedTexts), id).toEqual([]);
      }
    });
  });
}

test("the legend follows the problem, the language and the theme", async ({ page, site }) => {
  await open(page, site);
  await expect(page.locator("#legend li").nth(1)).toHaveText("apple");
  await chooseProblem(page, "14502");
  await expect(page.locator("#legend li").first()).toHaveText("virus");
  await page.locator("#language").click();
  await expect(page.locator("#legend li").first()).toHaveText("바이러스");
  const [light] = await swatches(page);
  await page.locator("#theme").click();
  expect((await swatches(page))[0]).not.toBe(light);
});
