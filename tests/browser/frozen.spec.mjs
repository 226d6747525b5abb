// A replay file that a released version saved. Add to tests/frozen, but never edit it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { readJson, root } from "../support/project.mjs";
import { boardPicture, expect, open, test } from "./fixtures.mjs";

async function expectWhole(page, { problem, input, title, step, answer }) {
  await expect(page.locator("#problem")).toHaveValue(problem);
  await expect(page.locator("#input")).toHaveValue(input);
  await expect(page.locator("#title")).toHaveText(title);
  await expect(page.locator("#step")).toHaveValue(String(step));
  await expect(page.locator("#answer")).toHaveText(answer);
  const before = await boardPicture(page);
  await page.locator("#to-start").click();
  await expect.poll(() => boardPicture(page)).not.toBe(before);
}

for (const { file, ...saved } of readJson("tests/frozen/replays.json")) {
  test(`${file} opens whole, and so does its link in today's page`, async ({
    page,
    site,
  }, info) => {
    const path = info.outputPath("replay.html");
    writeFileSync(path, gunzipSync(readFileSync(join(root, "tests/frozen", file))));
    await open(page, pathToFileURL(path).href);
    await expectWhole(page, saved);

    const link = await page.locator("meta[name=snakedice-link]").getAttribute("content");
    await open(page, site + link);
    await expectWhole(page, saved);
  });
}
