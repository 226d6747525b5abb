import { lines } from "../support/project.mjs";
import { expect, open, test } from "./fixtures.mjs";

async function show(page, site, problem, text, step) {
  await open(page, `${site}#p=${problem}`);
  await page.locator("#input").fill(lines(text));
  await page.locator("#step").fill(String(step));
}

test("Snake: the queue's push and pop, the turns, the code, and what was hit", async ({
  page,
  site,
}) => {
  await show(page, site, 3190, "5/3/1 2/1 3/1 4/3/4 D/5 D/6 D", 4);
  await expect(page.locator("#code")).toBeHidden();
  await page.locator("#solution summary").click();
  await expect(page.locator("#code [aria-current=step]")).toContainText([
    "push",
    "pop",
    "turn",
    "mod 4",
  ]);
  await expect(page.locator("#technique")).toContainText("Cost");
  await expect(page.locator(".chips").first().locator("li")).toHaveText([
    "push 1,5",
    "1,4",
    "1,3",
    "1,2",
    "pop 1,1",
  ]);
  await expect(page.locator(".chips").last().locator("li")).toHaveText([
    "now 4 s: right",
    "5 s: right",
    "6 s: right",
  ]);
  await expect(page.locator(".facts")).toContainText("south");

  await page.locator("#to-end").click();
  await expect(page.locator(".chip.bad")).toHaveText("hit 1,4");
  await expect(page.locator("#code [aria-current=step]").last()).toContainText("return");
});

test("Snakes and Ladders: six rolls with reasons, then the route and its rival", async ({
  page,
  site,
}) => {
  await show(page, site, 16928, "2 1/4 53/40 88/54 34", 2);
  await expect(page.locator(".state-rows li")).toHaveText([
    /3 ✕ visited/,
    /4 ▲ 53 ✕ visited/,
    /5 ✕/,
    /6 ✕/,
    /7 ✕/,
    /8 ✓ new/,
  ]);
  await expect(page.locator(".chips li")).toHaveText(["3", "53", "5", "6", "7", "+8"]);
  await page.locator("#to-end").click();
  await expect(page.locator(".state-rows li")).toHaveCount(5);
  await expect(page.locator(".state-remark")).toHaveText(
    "Avoiding every snake would take 9 rolls, not 5.",
  );
  await show(page, site, 16928, "1 1/25 79/7 5", 0);
  await page.locator("#to-end").click();
  await expect(page.locator(".state-remark")).toHaveCount(0);
});

test("Dice: the net, the copy, ignored orders, and each line's step", async ({ page, site }) => {
  await show(page, site, 14499, "1 4 0 0 6/0 3 0 0/2 1 3 1 1 2", 4);
  const net = page.locator(".figure").first().locator("li");
  await expect(net).toHaveText(["top 0", "north 0", "east 0", "south 0", "west 3", "bottom 0"]);
  await expect(page.locator(".state-remark")).toContainText("Bottom face → cell (0, 2)");
  await page.locator("#step").fill("2");
  await expect(page.locator(".state-remark")).toContainText("Cell (0, 1) → bottom face: 3");
  await page.locator("#step").fill("3");
  await expect(page.locator(".chip.bad")).toHaveText("ignored 3↑");

  for (const [line, step] of [2, 4, 5, 6].entries()) {
    await page.locator("#answer").click({ position: { x: 10, y: 23 * line + 11 } });
    await expect(page.locator("#step")).toHaveValue(String(step));
  }
  await page.keyboard.press("ArrowUp");
  await expect(page.locator("#step")).toHaveValue("5");
});

test("keys move through time and between events, and ? lists them", async ({ page, site }) => {
  await show(page, site, 3190, "9/1/1 4/1/6 D", 0);
  await page.locator("#step").blur();
  for (const [key, step] of [
    ["]", 3],
    ["]", 6],
    ["ArrowRight", 7],
    ["[", 6],
    ["End", 15],
    ["ArrowLeft", 14],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator("#step"), key).toHaveValue(String(step));
  }
  await page.locator("#next-event").click();
  await expect(page.locator("#step")).toHaveValue("3");
  await page.locator("#next-event").blur();
  await page.keyboard.press("Space");
  await expect(page.locator("#play")).toHaveAccessibleName("Pause");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Play or pause");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();

  const inked = await page.locator("#marks").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const columns = [...data.keys()].filter((at) => at % 4 === 3 && data[at] > 128);
    const steps = columns.map(
      (at) => ((((at >> 2) % canvas.width) - 9) * 15) / (canvas.width - 18),
    );
    return [...new Set(steps.map(Math.round))].sort((first, second) => first - second);
  });
  expect(inked).toEqual([3, 6, 15]);
});
