import { expect, expectText, open, test } from "./fixtures.mjs";

test("the rules card works through an example, and its link plays it", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `${site}#p=14499`);
  const worked = page.locator(".worked");
  await expect(worked.locator("pre")).toHaveText(["1 4 0 0 7 0 3 0 0 2 1 3 1 1 1 2", "0 0 3 0"]);
  await expect(worked.locator("li")).toHaveCount(5);

  await worked.getByRole("link").click();
  await expectText(page, "1 4 0 0 7/0 3 0 0/2 1 3 1 1 1 2");
  await expect(page.locator("#board")).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator("#step")).not.toHaveValue("0");
});
