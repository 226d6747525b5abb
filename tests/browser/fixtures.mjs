import { test as base, expect } from "@playwright/test";
import {
  DELAY_MILLISECONDS,
  delayFilesAndClipboard,
  isLate,
  slowProcessor,
} from "../support/delay.mjs";
import { EACH, skipFor } from "../support/named.mjs";
import { importSource, lines, listedIds, testedProblems } from "../support/project.mjs";
import { serveSite } from "../support/site.mjs";

export { expect };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serveSite();
      await use(site.url);
      site.close();
    },
    { scope: "worker" },
  ],

  // Every test also fails on a script error, a policy violation or a request to another site.
  page: async ({ page, context, site }, use, { title, file }) => {
    // The page opens on the first problem.
    const skip = skipFor(title, file, listedIds[0]);
    test.skip(Boolean(skip), skip);
    if (title.includes(EACH)) {
      test.setTimeout(30_000 * testedProblems.length);
    }
    const faults = [];
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    if (isLate("files")) {
      await context.addInitScript(delayFilesAndClipboard, DELAY_MILLISECONDS);
    }
    if (isLate("processor")) {
      await slowProcessor(page);
    }
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => {
      if (/Content Security Policy/.test(message.text())) {
        faults.push(message.text());
      }
    });
    page.on("request", (request) => {
      if (!/^(file:|blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) {
        faults.push(`a request to ${request.url()} from ${site}`);
      }
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export async function open(page, address) {
  await page.goto(address);
  await expect(page.locator("#problem option").first()).toBeAttached();
}

/** In the page that is open, if one is, since loading it again costs more than most checks. */
export async function showProblem(page, site, id) {
  await open(page, `${site}#p=${id}`);
  await expect(page).toHaveTitle(new RegExp(`^${id} `));
}

/** They load at the first gesture, and pointing at the board or the input needs them. */
export const expectExtras = (page) => expect(page.locator("#picker")).toBeAttached();

export const expectEditing = (page) => expect(page.locator("#build")).toHaveClass(/primary/);

export async function startEditing(page, site, problem, slashed) {
  await open(page, `${site}#p=${problem}`);
  await page.locator("#input").fill(lines(slashed));
  await page.locator("#to-start").click();
  await page.locator("#build").click();
  await expectEditing(page);
}

export const copy = (page, text) =>
  page.evaluate((copied) => navigator.clipboard.writeText(copied), text);

/** Over all that the box holds. */
export async function paste(page, text, box = page.locator("#input")) {
  await box.focus();
  await copy(page, text);
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+V");
}

/** Key by key, over all that the box holds. */
export async function typeText(page, text) {
  await page.locator("#input").click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type(text);
}

async function choose(page, selector) {
  await page.locator("#picker-button").click();
  await page.locator(`#picker ${selector}`).click();
  await expect(page.locator("#picker")).toBeHidden();
}

export const chooseProblem = (page, id) => choose(page, `a[href="#p=${id}"]`);
export const chooseExample = (page, id) => choose(page, `a[href^="#e="][href$=".${id}"]`);

/** The newest is 0. */
export const chooseDraft = (page, index) =>
  choose(page, `#picker-drafts button:nth-child(${index + 1})`);

/** Opens each in turn, as a user would have to. */
export async function draftsOffered(page) {
  await page.locator("#picker-button").click();
  await expect(page.locator("#picker")).toBeVisible();
  const count = await page.locator("#picker-drafts button").count();
  await page.keyboard.press("Escape");
  const texts = [];
  for (let index = 0; index < count; index++) {
    await chooseDraft(page, index);
    texts.push(await page.locator("#input").inputValue());
  }
  return texts;
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The board's pixels, once any frame that is due has been drawn. */
export function boardPicture(page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return document.getElementById("board").toDataURL();
  });
}

export const answerOf = (page) => page.locator("#answer").innerText();

/** Where a cell is on the screen. `grid` is as in the problem's scene. */
export async function cellCentre(page, grid, row, col) {
  const { fitGrid } = await importSource("web/scene/viewport.ts");
  await page.locator("#board").scrollIntoViewIfNeeded();
  const box = await page.locator("#board").boundingBox();
  const { left, top, scale } = fitGrid(grid, box);
  return [box.x + left + col * scale, box.y + top + row * scale];
}

/** Where a cell of Snakes and Ladders is on the screen. */
export function ladderCell(page, number) {
  const [rank, file] = [Math.floor((number - 1) / 10), (number - 1) % 10];
  return cellCentre(page, { rows: 10, cols: 10, first: 0 }, 9 - rank, rank % 2 ? 9 - file : file);
}

export const expectText = (page, slashed) =>
  expect(page.locator("#input")).toHaveValue(lines(slashed));
