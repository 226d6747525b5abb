import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { previewTags } from "../../web/tools/preview-tags.mjs";
import { lines, problems, readJson, root, snakedice } from "../support/project.mjs";
import { serveSite } from "../support/site.mjs";
import { chooseExample, chooseProblem, clipboard, expect, open, test } from "./fixtures.mjs";

const INPUT = lines("2 1/4 53/40 88/54 34");
const linkTo = (...options) => snakedice(["link", 16928, ...options], INPUT).stdout.trim();

test("a link from the command line opens the local page", async ({ page }) => {
  await open(page, linkTo("--step", 4));
  await expect(page.locator("#input")).toHaveValue(INPUT);
  await expect(page.locator("#step")).toHaveValue("4");
});

test("a bad link gets a message and no board", async ({ page, site }) => {
  const link = linkTo("--base", site);
  const bad = [
    [link.slice(0, -14), "cut short"],
    [link.replace("s=0", "s=1"), "damaged"],
    [link.replace("v=1", "v=2"), "newer"],
    [`${site}#p=169`, "does not have"],
  ];
  for (const [address, message] of bad) {
    await open(page, link);
    await expect(page.locator("#answer")).toHaveText("5");
    await open(page, address);
    await expect(page.locator("#messages")).toContainText(message);
    await expect(page.locator("#answer")).toBeEmpty();
    await expect(page.locator("#board-notice")).toBeVisible();
    expect(page.url()).toBe(address);
  }
});

test("only a problem or an example adds to history, and back restores the rest", async ({
  page,
  site,
}) => {
  await open(page, site);
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  const typed = "9\n\n0\n1\n 2  d";
  await page.locator("#input").fill(typed);
  await page.locator("#step").fill("6");
  expect(await entries()).toBe(before);

  const example = problems[2].examples[1];
  await chooseProblem(page, 14499);
  await chooseExample(page, example.id);
  expect(await entries()).toBe(before + 2);

  await page.goBack();
  await expect(page.locator("#input")).toHaveValue(problems[2].examples[0].input);
  await page.goBack();
  await expect(page.locator("#problem")).toHaveValue("3190");
  await expect(page.locator("#input")).toHaveValue(typed);
  await expect(page.locator("#step")).toHaveValue("6");
  await page.goForward();
  await page.goForward();
  await expect(page.locator("#input")).toHaveValue(example.input);
});

test("Reload and Back during play return to the step that was reached", async ({ page, site }) => {
  const step = async () => Number(await page.locator("#step").inputValue());
  const leaveAndReturn = [
    () => page.reload(),
    async () => {
      await page.evaluate(() => location.assign("#p=14499"));
      await expect(page).toHaveTitle(/14499/);
      await page.goBack();
      await expect(page).toHaveTitle(/3190/);
    },
  ];
  await open(page, site);
  await page.locator("#input").fill(lines("100/0/1/200 D"));
  for (const interrupt of leaveAndReturn) {
    await page.locator("#to-start").click();
    await page.locator("#play").click();
    await expect.poll(step).toBeGreaterThan(2);
    await interrupt();
    await expect(page.locator("#answer")).toHaveText("100");
    await expect(page.locator("#play")).toHaveAccessibleName("Play");
    expect(await step()).toBeGreaterThan(2);
    await expect(page).toHaveURL(new RegExp(`&s=${await step()}&`));
  }
});

test("a link opens after a sentence or an escape has changed it", async ({ page, site }) => {
  const [, fragment] = linkTo("--step", 4).split("#");
  for (const changed of [fragment.replaceAll("&", "&amp;"), encodeURIComponent(fragment)]) {
    await open(page, `${site}#e=3190.tail에서`);
    await expect(page.locator("#example-name")).toContainText("The tail is still there");
    await open(page, `${site}#${changed}`);
    await expect(page.locator("#input")).toHaveValue(INPUT);
    await expect(page.locator("#step")).toHaveValue("4");
  }
});

test("the address bar catches up with a long scrub", async ({ page, site }) => {
  await open(page, site);
  await page.locator("#step").evaluate((range) => {
    for (let count = 0; count <= 500; count++) {
      range.value = count % 23;
      range.dispatchEvent(new Event("input"));
    }
  });
  await expect(page).toHaveURL(/&s=17&/);
});

test("where copying is refused, the link is shown to copy by hand", async ({ page, site }) => {
  await open(page, site);
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
    document.execCommand = () => false;
  });
  await page.locator("#share").click();
  await expect(page.locator("#share-status")).toContainText("Copy the link from here");
  await expect(page.locator("#share-link")).toHaveValue(/#v=1&p=3190&/);
  await expect(page.locator("#share-link")).toBeFocused();
});

test("a build with a public address shares that address", async ({ page }, { outputDir }) => {
  const env = { ...process.env, SNAKEDICE_PUBLIC_URL: "https://example.org/snakedice/" };
  execFileSync(process.execPath, [join(root, "web/tools/build.mjs"), outputDir], { env });
  const site = await serveSite(outputDir);
  await open(page, site.url);
  await page.locator("#share").click();
  await expect(page.locator("#share-status")).toContainText("Link copied");
  expect(await clipboard(page)).toMatch(/^https:\/\/example\.org\/snakedice\/#v=1&p=3190&/);
  await expect(page.locator("#share-caveat")).toBeEmpty();
  site.close();
});

test("a link's card has the tagline and a picture of the stated size", async ({ page, site }) => {
  await open(page, site);
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  for (const language of ["en", "ko"]) {
    expect(await tag("description")).toContain(readJson(`web/text/${language}.json`)["ui.tagline"]);
  }
  const picture = await (await page.request.get(new URL(await tag("image"), site).href)).body();
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)].map(String)).toEqual([
    await tag("image:width"),
    await tag("image:height"),
  ]);
  for (const ending of ["", "/", "/index.html"]) {
    expect(previewTags(`https://example.org/dice${ending}`)).toContain(
      '"og:image" content="https://example.org/dice/preview.png"',
    );
  }
});
