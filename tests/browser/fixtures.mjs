import { test as base, expect } from "@playwright/test";
import { importSource, lines } from "../support/project.mjs";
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
  page: async ({ page, context, site }, use) => {
    const faults = [];
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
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

export async function paste(page, text, box = page.locator("#input")) {
  await box.focus();
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+V");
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

export const expectText = (page, slashed) =>
  expect(page.locator("#input")).toHaveValue(lines(slashed));
