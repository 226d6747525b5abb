import { lines } from "../support/project.mjs";
import { boardPicture, expect, open, test } from "./fixtures.mjs";

test.beforeEach(async ({ page, site }) => {
  await open(page, site);
  await page.locator("#input").fill(lines("30/1/1 3/1/29 D"));
});

test("stepping and scrubbing show the same board", async ({ page }) => {
  await page.locator("#step").fill("2");
  const scrubbed = await boardPicture(page);
  await expect(page.locator("#narration")).toContainText("eats the apple on (1, 3)");
  await page.locator("#forward").click();
  await expect(page.locator("#step")).toHaveValue("3");
  await expect.poll(() => boardPicture(page)).not.toBe(scrubbed);
  await page.locator("#back").click();
  await expect.poll(() => boardPicture(page)).toBe(scrubbed);
  await page.locator("#to-end").click();
  await expect(page.locator("#narration")).toContainText("hits the south wall");
  await page.locator("#forward").click();
  await expect(page.locator("#step")).toHaveValue("59");
});

test("speed scales the play, which stops at the end and starts over", async ({ page }) => {
  await page.clock.install();
  await page.reload();
  await page.clock.pauseAt(Date.now() + 60_000);
  const playAt = async (speed) => {
    await page.locator("#to-start").click();
    await page.locator("#speed").selectOption(speed);
    await page.getByRole("button", { name: "Play" }).click();
    await page.clock.runFor(1750);
  };
  const step = async () => Number(await page.locator("#step").inputValue());
  // During play the slider may be a step behind.
  const pause = () => page.getByRole("button", { name: "Pause" }).click();
  await playAt("1");
  await pause();
  expect(await step()).toBe(5);
  await playAt("4");
  await pause();
  expect(await step()).toBe(18);
  await page.clock.runFor(1750);
  await expect(page.locator("#step")).toHaveValue("18");
  await playAt("64");
  expect(await step()).toBe(59);
  await page.getByRole("button", { name: "Play" }).click();
  await expect(page.locator("#step")).toHaveValue("0");
});

test("with reduced motion nothing plays until it is asked to", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.locator("#problem").selectOption("14499");
  await expect(page.locator("#play")).toHaveAccessibleName("Play");
});
