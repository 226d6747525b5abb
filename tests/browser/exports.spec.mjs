import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { lines, problems, root, snakedice, testedProblems } from "../support/project.mjs";
import { serveSite } from "../support/site.mjs";
import {
  chooseProblem,
  clipboard,
  copy,
  expect,
  expectText,
  open,
  paste,
  showProblem,
  test,
} from "./fixtures.mjs";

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

/** Opens a blog post that holds `code`. */
async function post(page, code, info) {
  writeFileSync(info.outputPath("index.html"), `<meta charset="utf-8"><main>${code}</main>`);
  const blog = await serveSite(info.outputDir);
  await page.goto(blog.url);
  return blog;
}

async function embedCode(page) {
  await page.locator("#copy-embed").click();
  await expect(page.locator("#share-status")).toContainText("Embed code copied");
  return clipboard(page);
}

/** Saves a PNG, and gives each text that was written on it, with its edges in the picture. */
async function textsOfPicture(page) {
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    globalThis.fillText ??= prototype.fillText;
    globalThis.texts = [];
    prototype.fillText = function (text, x, y, ...room) {
      if (this.getContextAttributes().willReadFrequently && text) {
        const { actualBoundingBoxLeft: before, actualBoundingBoxRight: after } =
          this.measureText(text);
        const at = (offset) => this.getTransform().transformPoint({ x: x + offset, y });
        const [left, right] = [at(-before), at(after)];
        const isInside = left.x >= 0 && right.x <= this.canvas.width && left.y < this.canvas.height;
        globalThis.texts.push({ text, isInside });
      }
      globalThis.fillText.call(this, text, x, y, ...room);
    };
  });
  await save(page, "#save-png");
  return page.evaluate(() => globalThis.texts);
}

const joined = (texts) => texts.map(({ text }) => text).join("");
const unspaced = (text) => text.replace(/\s/g, "");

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
        const milliseconds = image.duration / 1000;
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
          height,
          milliseconds,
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
    expect(frames).toMatchObject([{ width: 1040, height: 1200, head: "1,2", apples: "1,3" }]);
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
  const blog = await post(page, await clipboard(page), info);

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

test("a GIF takes the chosen speed, and without Loop plays once", async ({ page, site }) => {
  await openShare(page, site, 0);
  await page.locator("#range-loop").uncheck();
  const lengths = [];
  for (const speed of ["1", "4"]) {
    await page.locator("#gif-speed").selectOption(speed);
    const { bytes } = await save(page, "#save-gif");
    const { frames, loops } = await decode(page, bytes, "image/gif");
    expect([loops, frames.at(-1).head]).toEqual([false, "5,5"]);
    // The first and the last frame are held at any speed.
    lengths.push(frames.slice(1, -1).reduce((sum, { milliseconds }) => sum + milliseconds, 0));
  }
  expect(lengths[0] / lengths[1]).toBeCloseTo(4, 0);
});

test("a picture can hold the state that the page shows @each", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const { id } of testedProblems) {
    await showProblem(page, site, id);
    const step = page.locator("#step:not([max='0'])");
    await step.fill(String(Math.ceil((await step.getAttribute("max")) / 2)));
    await page.locator("#share").click();
    await page.locator("#share-state").check();
    const texts = await textsOfPicture(page);
    expect(unspaced(joined(texts)), id).toContain(
      unspaced(await page.locator("#inspector").textContent()),
    );
    expect(
      texts.filter(({ isInside }) => !isInside),
      id,
    ).toEqual([]);
    await page.keyboard.press("Escape");
  }
});

test("a long title wraps, with or without spaces", async ({ page, site }) => {
  await openShare(page, site, 1);
  // The Ws make it too long for a line also where there is no Korean font.
  for (const title of ["W".repeat(60), "꼬리 뱀 WWWWWW ".repeat(5).trim()]) {
    await page.locator("#share-title").fill(title);
    const texts = (await textsOfPicture(page)).filter(({ text }) => /WW|꼬리|뱀/.test(text));
    expect(texts.length).toBeGreaterThan(1);
    expect(unspaced(joined(texts))).toBe(unspaced(title));
    expect(texts.filter(({ isInside }) => !isInside)).toEqual([]);
  }
});

test("a picture and a replay file keep the chosen numbering", async ({
  page,
  site,
  browser,
}, info) => {
  await openShare(page, site, 1);
  await page.keyboard.press("Escape");
  await page.locator("#from-0").click();
  await page.locator("#share").click();
  const texts = (await textsOfPicture(page)).map(({ text }) => text);
  expect([...new Set(texts.filter((text) => /^\d$/.test(text)))].sort().join("")).toBe("01234");
  expect(texts.join(" ")).toContain("(0, 1)");

  writeFileSync(info.outputPath("replay.html"), (await save(page, "#save-html")).bytes);
  const reader = await browser.newPage();
  await open(reader, pathToFileURL(info.outputPath("replay.html")).href);
  await expect(reader.locator("#narration")).toContainText("(0, 1)");
  await reader.close();
  await embedCode(page);
  await expect(page.locator("#share-caveat")).toContainText("as in the statement");
});

test("a replay file offers only what works with no network", async ({
  page,
  site,
  context,
}, info) => {
  const [own, absent] = problems.slice(-2);
  await open(page, `${site}#p=${own.id}`);
  await page.locator("#share").click();
  writeFileSync(info.outputPath("replay.html"), (await save(page, "#save-html")).bytes);
  await context.setOffline(true);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(page, pathToFileURL(info.outputPath("replay.html")).href);
  await expect(page.locator("#answer")).toHaveText(own.examples[0].answer.trim());
  await expect(page.locator("#judge-view")).toBeHidden();
  await expect(page.locator("#share")).toBeHidden();

  await paste(page, absent.examples[0].input);
  await expect(page.locator("#input")).toHaveValue(absent.examples[0].input);
  await expect(page.locator("#messages .offer")).toHaveCount(0);

  await page.locator("#picker-button").click();
  await expect(page.locator("#picker-mistakes")).toBeHidden();
  await expect(page.locator("#backup")).toBeHidden();
  const offered = await page
    .locator("#picker-problems a")
    .evaluateAll((links) => links.map(({ hash }) => hash.slice("#p=".length)));
  expect(offered).toContain(own.id);
  await page.keyboard.press("Escape");
  for (const id of offered) {
    await chooseProblem(page, id);
    await expect(page).toHaveTitle(new RegExp(id));
  }
  await page.locator("#random").click();
  await expect(page.locator("#answer")).not.toBeEmpty();
  expect(requests.filter((url) => !url.startsWith("data:"))).toHaveLength(1);
});

test("an embed without Loop stays on its last step", async ({ page, site }, info) => {
  await openShare(page, site, 0);
  await page.locator("#range-from").fill("2");
  await page.locator("#range-to").fill("4");
  await page.locator("#range-loop").uncheck();
  const code = await embedCode(page);
  await expect(page.locator("#share-caveat")).toContainText("GIF");
  await copy(page, "");
  await page.locator("#share-copy").click();
  await expect.poll(() => clipboard(page)).toBe(code);

  const blog = await post(page, code, info);
  const player = page.frameLocator("iframe");
  await expect(player.locator("#step")).toHaveValue("4");
  await expect(player.locator("#play")).not.toHaveClass(/playing/);
  await expect(player.locator("#step")).toHaveValue("4");
  await player.locator("#play").click();
  await expect(player.locator("#play")).toHaveClass(/playing/);
  await expect(player.locator("#play")).not.toHaveClass(/playing/);
  await expect(player.locator("#step")).toHaveValue("4");
  blog.close();
});

for (const id of [3190, 14499, 14891]) {
  test(`an embed of ${id} fits its frame in any column`, async ({ page, site }, info) => {
    await open(page, `${site}#p=${id}`);
    await page.locator("#share").click();
    await page.locator("#share-title").fill("아주 긴 제목 ".repeat(7));
    const blog = await post(page, await embedCode(page), info);
    const player = page.frameLocator("iframe");
    await player.locator("#to-end").click();
    for (const width of [720, 320, 240]) {
      await page.locator("main").evaluate((column, pixels) => {
        column.style.width = `${pixels}px`;
      }, width);
      const overflow = () =>
        player
          .locator("html")
          .evaluate((all) => [all.scrollWidth - innerWidth, all.scrollHeight - innerHeight]);
      await expect.poll(overflow).toEqual([0, 0]);
      for (const part of ["#open-full", "#board", "#narration", "#to-end", "#speed"]) {
        await expect(player.locator(part)).toBeInViewport({ ratio: 1 });
      }
      expect((await player.locator("#board").boundingBox()).height).toBeGreaterThan(150);
    }
    blog.close();
  });
}

test.describe("in a chat program's browser", () => {
  test.use({
    userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile KAKAOTALK 10.9.0",
  });

  test("a picture is shown to be pressed, and nothing is called saved", async ({ page, site }) => {
    await openShare(page, site, 1);
    await page.locator("#save-png").click();
    await expect(page.locator("#share-status")).toContainText("pressing and holding");
    await expect(page.locator("#share-picture")).toBeVisible();
    await expect(page.locator("#share-picture")).toHaveJSProperty("naturalWidth", 1040);
    await page.locator("#save-html").click();
    await expect(page.locator("#share-status")).toContainText("Open the link in Chrome");
    await expect(page.locator("#share-picture")).toBeHidden();
  });
});
