// Choosing among many problems, of which only the first few are in the first load.
import { pathToFileURL } from "node:url";
import { problems, snakedice } from "../support/project.mjs";
import { expect, open, test } from "./fixtures.mjs";

const later = problems.find(({ id }) => id === "17144");

test("a problem is found by number or by either title, and loads when chosen", async ({
  page,
  site,
}) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await open(page, site);
  expect(loaded.join()).not.toContain("problem-");
  await page.locator("#picker-button").click();
  const shown = page.locator("#gallery-problems a:visible");
  await expect(shown.locator("canvas")).toHaveCount(problems.length);
  for (const words of ["1714", "fine DUST", "미세 먼지"]) {
    await page.locator("#gallery-search").fill(words);
    await expect(shown).toHaveText(["17144 Fine Dust"]);
  }
  await page.keyboard.press("Enter");
  await expect(page.locator("#input")).toHaveValue(later.examples[0].input);
});

test("a problem that cannot be loaded says so, and can be chosen again", async ({ page, site }) => {
  await page.route("**/problem-*", (route) => route.abort());
  await open(page, `${site}#p=${later.id}`);
  await expect(page.locator("#messages")).toContainText("could not be loaded");
  await page.unrouteAll();
  await page.locator("#problem").selectOption(later.id);
  await expect(page.locator("#answer")).toHaveText(later.examples[0].answer.trim());
});

test("its replay file holds it, and a long link is called long", async ({ page, site }, {
  outputDir,
}) => {
  await open(page, `${site}#p=${later.id}`);
  const input = `50 50 3\n${snakedice(["gen", later.id, "--size", "max", "--seed", 2]).stdout.replace(/.*\n/, "")}`;
  await page.locator("#input").fill(input);
  await page.locator("#share").click();
  await expect(page.locator("#share-caveat")).toContainText("over 2,000 characters");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator("#save-html").click(),
  ]);
  await download.saveAs(`${outputDir}/replay.html`);
  await open(page, pathToFileURL(`${outputDir}/replay.html`).href);
  await expect(page.locator("#answer")).toHaveText(
    snakedice(["solve", later.id], input).stdout.trim(),
  );
});

test("the gallery opens at the problem's examples, with its search in view", async ({
  page,
  site,
}) => {
  const { id } = problems.at(-2);
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, `${site}#p=${id}`);
  await page.locator("#gallery-button").click();
  await expect(page.locator(`#gallery a[href^="#e=${id}."]`).first()).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#gallery-close")).toBeInViewport();
  await expect(page.locator("#gallery-search")).toBeInViewport();
});
