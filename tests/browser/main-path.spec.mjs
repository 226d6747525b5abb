import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { problems, root, snakedice, testedProblems } from "../support/project.mjs";
import { serveSite } from "../support/site.mjs";
import { answerOf, boardPicture, clipboard, expect, open, paste, test } from "./fixtures.mjs";

const doubleClicked = pathToFileURL(join(root, "index.html")).href;

/** The link is then opened in a fresh browser, as it is or at `otherAddress`. */
async function walkMainPath(page, browser, id, address, otherAddress) {
  const input = snakedice(["gen", id, "--seed", 7]).stdout;
  const answer = snakedice(["solve", id], input).stdout.trimEnd();
  await open(page, `${address}#p=${id}`);
  await expect(page.locator("#problem")).toHaveValue(id);

  await paste(page, input);
  await expect.poll(() => answerOf(page)).toBe(answer);
  const early = await boardPicture(page);
  await expect.poll(() => boardPicture(page)).not.toBe(early);

  const step = String(Math.min(9, await page.locator("#step").getAttribute("max")));
  await page.locator("#step").fill(step);
  const shown = await boardPicture(page);
  await page.locator("#share").click();
  await expect(page.locator("#share-status")).toContainText("Link copied");
  await expect(page.locator("#share-caveat")).toContainText("this computer");
  const link = await clipboard(page);
  expect(link).toBe(page.url());

  const other = await (await browser.newContext()).newPage();
  await open(other, otherAddress ? otherAddress + new URL(link).hash : link);
  await expect(other.locator("#problem")).toHaveValue(id);
  await expect(other.locator("#input")).toHaveValue(input);
  await expect(other.locator("#step")).toHaveValue(step);
  expect(await answerOf(other)).toBe(answer);
  expect(await boardPicture(other)).toBe(shown);
  await other.context().close();
}

for (const { id } of testedProblems) {
  test(`${id}: paste, answer, animate and share over http, and open the link from a file`, ({
    page,
    site,
    browser,
  }) => walkMainPath(page, browser, id, site, doubleClicked));
}

test("paste, answer, animate and share from a file", ({ page, browser }) =>
  walkMainPath(page, browser, problems[0].id, doubleClicked));

test("it opens on an example that is already moving", async ({ page, site }) => {
  await open(page, site);
  expect(await answerOf(page)).toBe(problems[0].examples[0].answer.trimEnd());
  await expect(page.locator("#step")).not.toHaveValue("0");
  await expect(page.locator("#rules li").first()).toContainText("N × N");
});

test("before a build, the top-level page says what to run", async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  copyFileSync(join(root, "index.html"), join(outputDir, "index.html"));
  await page.goto(pathToFileURL(join(outputDir, "index.html")).href);
  await expect(page.getByText("./build.sh serve")).toBeVisible();
});

test("the policy blocks inline scripts and connections to any other site", async ({
  browser,
  site,
}) => {
  const other = await serveSite();
  const page = await browser.newPage();
  await open(page, site);
  const allowed = await page.evaluate(async (address) => {
    const script = document.createElement("script");
    script.textContent = "window.ran = true";
    document.body.append(script);
    const fetched = await fetch(address, { mode: "no-cors" }).then(Boolean, () => false);
    return { ran: Boolean(window.ran), fetched };
  }, other.url);
  other.close();
  expect(allowed).toEqual({ ran: false, fetched: false });
  await page.close();
});
