// Drives the page's judge as a student does.
import { expect, open, paste } from "./fixtures.mjs";

export const LONG = { timeout: 150_000 };

export async function openJudge(page, site, id = "3190") {
  await open(page, `${site}index.html#p=${id}&view=judge`);
  await expect(page.locator("#judge")).toBeVisible();
}

export const codeIn = (page, name = "code") => page.locator(`#${name}-editor .cm-content`);

export async function pasteJavaScript(page, code, name = "code") {
  await paste(page, code, codeIn(page, name));
  await page.locator(`#${name}-language`).selectOption("javascript");
}

export async function loadCode(page, { file, code }, name = "code") {
  await expect(page.locator("#judge")).toBeVisible();
  await page.setInputFiles(`#${name}-file`, {
    name: file,
    mimeType: "text/plain",
    buffer: Buffer.from(code),
  });
  await expect(page.locator(".code-card[aria-busy]")).toHaveCount(0);
}

/** Presses a button, and gives the verdict that follows. */
export async function verdictAfter(page, button = "#judge") {
  await page.locator(button).click();
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", /./, LONG);
  return page.locator("#verdict").getAttribute("data-verdict");
}

export async function judgeInPage(page, program, button) {
  await loadCode(page, program);
  return verdictAfter(page, button);
}

/** The titles of the mistakes that the page names. */
export const mistakesNamed = (page) => page.locator("#explanation h3").allTextContents();
