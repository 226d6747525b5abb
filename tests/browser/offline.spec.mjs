import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { lines, root } from "../support/project.mjs";
import { serveSite } from "../support/site.mjs";
import { expect, open, test } from "./fixtures.mjs";

/** The public address is in the script, so each one makes another release. */
function release(folder, name) {
  const env = { ...process.env, SNAKEDICE_PUBLIC_URL: `https://example.org/${name}/` };
  execFileSync(process.execPath, [join(root, "web/tools/build.mjs"), folder], { env });
}

async function expectRelease(page, name) {
  await page.locator("#input").fill(lines("7/0/1/9 D"));
  await expect(page.locator("#answer")).toHaveText("7");
  await page.locator("#share").click();
  await expect(page.locator("#share-link")).toHaveValue(new RegExp(`example.org/${name}/`));
  await Promise.all([page.waitForEvent("download"), page.locator("#save-png").click()]);
}

test("it works offline, and takes a new release whole", async ({ page, context }, {
  outputDir,
}) => {
  test.slow();
  release(outputDir, "old");
  const site = await serveSite(outputDir);
  await open(page, site.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const oldTab = await context.newPage();
  await open(oldTab, site.url);
  const keptFiles = () =>
    page.evaluate(async () => {
      const kept = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return Promise.all(kept.map(async (cache) => (await cache.keys()).length));
    });
  await expect.poll(keptFiles).toEqual([5]);

  release(outputDir, "new");
  await page.reload();
  await expectRelease(page, "new");
  // The old export code is gone from the host, and a tab that is still open gets it all the same.
  await expectRelease(oldTab, "old");

  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect.poll(async () => (await keptFiles()).length).toBe(2);
  await oldTab.close();
  await expect(async () => {
    await page.goto("about:blank");
    await page.waitForTimeout(300);
    await open(page, site.url);
    expect(await keptFiles()).toEqual([5]);
  }).toPass();

  site.close();
  await page.goto("about:blank");
  await open(page, `${site.url}index.html#p=3190`);
  await expectRelease(page, "new");
});

test("one visit is enough", async ({ page }) => {
  const site = await serveSite();
  await open(page, site.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.close();
  await page.goto("about:blank");
  await open(page, `${site.url}#e=16928.useful-snake`);
  await expect(page.locator("#answer")).toHaveText("5");
});
