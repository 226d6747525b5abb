// Links that a later release may write.
import { lines, snakedice } from "../support/project.mjs";
import { expect, expectText, open, test } from "./fixtures.mjs";

const GAME = "7/0/1/9 D";
const linkTo = (site) => snakedice(["link", 3190, "--base", site], lines(GAME)).stdout.trim();

/** Problem 99999, with a sound check. */
const UNKNOWN_PROBLEM = "#v=1&p=99999&s=0&i=ewcVXRym&c=5da5c6a2";

test("an unknown view shows the board, and says so", async ({ page, site }) => {
  await open(page, `${linkTo(site)}&view=race&rival=7`);
  await expectText(page, GAME);
  await expect(page.locator("#answer")).toHaveText("7");
  await expect(page.locator("#messages")).toContainText("a view that this page does not have");
});

test("what cannot be opened is told in every view, and the draft stays", async ({ page, site }) => {
  await open(page, site);
  await page.locator("#input").fill(lines(GAME));
  for (const [fragment, message] of [
    ["#v=2&p=99999&board=abc", "newer"],
    ["#v=2&p=3190&board=abc&view=race", "newer"],
    ["#v=2&p=3190&board=abc&view=embed", "newer"],
    ["#v=2&p=3190&board=abc&view=judge", "newer"],
    [UNKNOWN_PROBLEM, "does not have"],
    [`${UNKNOWN_PROBLEM}&view=embed`, "does not have"],
    [`${UNKNOWN_PROBLEM}&view=mistake&m=late`, "does not have"],
    ["#e=3190.late", "does not have"],
  ]) {
    await page.goto("about:blank");
    await open(page, site + fragment);
    await expect(page.locator("#messages").getByText(message), fragment).toBeVisible();
    expect(page.url()).toBe(site + fragment);
  }
  await open(page, site);
  await expectText(page, GAME);
});

test("an unknown mistake is told", async ({ page, site }) => {
  await open(page, `${linkTo(site)}&view=mistake&m=late`);
  await expect(page.locator("#messages")).toContainText("names a mistake");
  await expectText(page, GAME);
});
