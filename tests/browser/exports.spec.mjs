import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { lines, root, snakedice } from "../support/project.mjs";
import { serveSite } from "../support/site.mjs";
import { clipboard, expect, expectText, open, test } from "./fixtures.mjs";

const GAME = "5/1/1 3/1/4 D";
const HOSTILE = `"><img src=x onerror=alert(1)></title>%SCRIPT% ../꼬리`;

async function openShare(page, address, step, text = lines(GAME)) {
  await open(page, address);
  await page.locator("#input").fill(text);
  await page.locator("#step").fill(String(step));
  await page.locator("#share").click();
}

async function save(page, id) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator(id).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Decodes with the browser's own decoder, and says where the head and the apple are in each frame. */
function decode(page, bytes, type) {
  return page.evaluate(
    async ([base64, type]) => {
      const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type });
      await decoder.tracks.ready;
      await decoder.completed;
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const frames = [];
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const { displayWidth: width, displayHeight: height } = image;
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(image, 0, 0);
        image.close();
        const pixels = context.getImageData(0, 0, width, height).data;
        // A picture is 520 wide, and a board of side 5 starts at (40, 64) with cells of 88.
        const cellsWith = (color) => {
          const cells = [];
          for (let cell = 0; cell < 25; cell++) {
            const [row, col] = [Math.floor(cell / 5), cell % 5];
            const [x, y] = [84 + 88 * col, 108 + 88 * row].map((at) => (at * width) / 520);
            const at = 4 * (y * width + x);
            if (color.every((part, channel) => Math.abs(pixels[at + channel] - part) < 14)) {
              cells.push(`${row + 1},${col + 1}`);
            }
          }
          return cells.join(" ");
        };
        frames.push({
          width,
          head: cellsWith([0x17, 0x79, 0x4f]),
          apples: cellsWith([0xd9, 0x3a, 0x2f]),
        });
      }
      return { frames, loops: repetitionCount === Number.POSITIVE_INFINITY };
    },
    [bytes.toString("base64"), type],
  );
}

for (const way of ["http", "file"]) {
  test(`a PNG shows the step, and its code loads only then, over ${way}`, async ({
    page,
    site,
  }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await openShare(page, way === "http" ? site : pathToFileURL(join(root, "index.html")).href, 1);
    expect(requests.join()).not.toContain("/export-");
    const { name, bytes } = await save(page, "#save-png");
    expect(requests.join()).toContain("/export-");
    expect(name).toBe("snakedice-3190-step-1.png");
    const { frames } = await decode(page, bytes, "image/png");
    expect(frames).toEqual([{ width: 1040, head: "1,2", apples: "1,3" }]);
  });
}

test("a GIF plays the chosen range and loops", async ({ page, site }) => {
  await openShare(page, site, 0);
  await page.locator("#range-from").fill("5");
  await page.locator("#range-to").fill("5");
  await page.locator("#save-gif").click();
  await expect(page.locator("#share-status")).toContainText("from 0 to 9");
  await page.locator("#range-from").fill("1");
  const { frames, loops } = await decode(page, (await save(page, "#save-gif")).bytes, "image/gif");
  expect(loops).toBe(true);
  expect(frames.length).toBeGreaterThan(20);
  expect([frames[0].apples, frames.at(-1).apples]).toEqual(["1,3", ""]);
  const visited = [...new Set(frames.map(({ head }) => head).filter(Boolean))];
  expect(visited).toEqual(["1,2", "1,3", "1,4", "1,5", "2,5"]);
});

test("a long GIF shows progress, and can be cancelled", async ({ page, site }) => {
  let downloads = 0;
  page.on("download", () => downloads++);
  await openShare(
    page,
    `${site}#p=14499`,
    0,
    snakedice(["gen", 14499, "--seed", 1, "--size", "max"]).stdout,
  );
  await page.locator("#save-gif").click();
  await expect.poll(() => page.locator("progress").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await page.locator("#export-cancel").click();
  await expect(page.locator("#share-status")).toContainText("Cancelled");
  expect(downloads).toBe(0);
  expect((await save(page, "#save-png")).bytes.length).toBeGreaterThan(1000);
});

test("a title stays text in the page, a link, a file's name and a replay file", async ({
  page,
  site,
  browser,
}, info) => {
  await openShare(page, site, 4);
  await expect(page.locator("#share-caveat")).toContainText("replay file");
  await page.locator("#share-title").fill(HOSTILE);
  await page.locator("#share-copy").click();
  await expect(page.locator("#share-status")).toContainText("Link copied");
  const link = await clipboard(page);
  const { name, bytes } = await save(page, "#save-html");
  expect(name).toMatch(/^[\p{L}\p{N}-]+\.html$/u);
  writeFileSync(info.outputPath(name), bytes);

  for (const address of [link, pathToFileURL(info.outputPath(name)).href]) {
    const isFile = address.startsWith("file:");
    const other = await browser.newPage({ offline: isFile });
    const requests = [];
    other.on("request", (request) => requests.push(request.url()));
    await open(other, address);
    await expect(other.locator("#title")).toHaveText(HOSTILE);
    expect(await other.title()).toContain(HOSTILE);
    await expect(other.locator("img[src=x]")).toHaveCount(0);
    await expectText(other, GAME);
    await expect(other.locator("#step")).toHaveValue("4");
    await expect(other.locator("main")).toHaveCSS("display", "grid");
    await other.locator("#play").click();
    await expect(other.locator("#step")).not.toHaveValue("4");
    if (isFile) {
      expect(requests.filter((url) => !url.startsWith("data:"))).toHaveLength(1);
    }
    await other.close();
  }
});

test("the embed code makes a compact player that loops its range", async ({ page, site }, info) => {
  await openShare(page, site, 0);
  await page.locator("#share-title").fill(HOSTILE);
  await page.locator("#range-from").fill("2");
  await page.locator("#range-to").fill("4");
  await page.locator("#copy-embed").click();
  await expect(page.locator("#share-status")).toContainText("Embed code copied");
  writeFileSync(info.outputPath("index.html"), `<meta charset="utf-8">${await clipboard(page)}`);
  const blog = await serveSite(info.outputDir);
  await page.goto(blog.url);

  await expect(page.locator("img")).toHaveCount(0);
  await expect(page.locator("iframe")).toHaveAttribute("title", HOSTILE);
  const player = page.frameLocator("iframe");
  await expect(player.locator("#board")).toBeInViewport();
  await expect(player.locator("#input")).toBeHidden();
  const steps = await player.locator("#step").evaluate(async (range) => {
    const seen = [];
    while (!seen.join().includes("4,3")) {
      await new Promise(requestAnimationFrame);
      if (range.value !== seen.at(-1) && range.value !== "2") {
        seen.push(range.value);
      }
    }
    return seen;
  });
  expect(new Set(steps)).toEqual(new Set(["3", "4"]));
  await expect(player.locator("#open-full")).not.toHaveAttribute("href", /view=embed/);
  blog.close();
});
