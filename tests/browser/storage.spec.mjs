// Storage that is full, corrupt, written by a newer release, or shared with another tab.
import { lines } from "../support/project.mjs";
import { draftsOffered, expect, expectText, open, test } from "./fixtures.mjs";
import { codeIn, openJudge } from "./judging.mjs";

const KEYS = ["drafts.3190", "code.3190", "problem", "language", "theme"];
const [MINE, THEIRS] = ["7/0/1/9 D", "8/0/1/9 D"];

const store = (page, keys, value) =>
  page.evaluate(
    ([keys, value]) => {
      for (const key of keys) {
        localStorage.setItem(`snakedice.${key}`, value);
      }
    },
    [keys, value],
  );

/** Uses up the real quota, to the last character. */
const fillStorage = (page) =>
  page.evaluate(() => {
    localStorage.filler = "";
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.filler += "x".repeat(size);
      } catch {}
    }
  });

async function write(page, slashed, code) {
  await page.locator("#input").fill(lines(slashed));
  await codeIn(page).fill(code);
}

async function expectWarnings(page, isWarned) {
  for (const place of ["#messages", "#code-notice"]) {
    await expect(page.locator(place, { hasText: /not (be )?store/ })).toHaveCount(Number(isWarned));
  }
}

/** Every input and every code that a new visit offers. */
async function offered(context, site) {
  const page = await context.newPage();
  await openJudge(page, site);
  const inputs = await draftsOffered(page);
  const codes = [];
  const restore = page.getByRole("button", { name: "Bring back my earlier code" });
  while (!codes.includes(await codeIn(page).innerText())) {
    codes.push(await codeIn(page).innerText());
    if (await restore.isVisible()) {
      await restore.click();
    }
  }
  return { inputs: inputs.sort(), codes: codes.sort() };
}

test("full storage is told, and loses no tab's work once there is room", async ({
  page,
  context,
  site,
}) => {
  await openJudge(page, site);
  await fillStorage(page);
  await write(page, MINE, "mine");
  await expectWarnings(page, true);
  await page.locator("#problem").selectOption("16928");
  await page.locator("#problem").selectOption("3190");
  await expectText(page, MINE);
  await expect(codeIn(page)).toHaveText("mine");

  await page.evaluate(() => localStorage.removeItem("filler"));
  const other = await context.newPage();
  await openJudge(other, site);
  await write(other, THEIRS, "theirs");
  await write(page, "9/0/1/9 D", "mine again");
  await expectWarnings(page, false);
  expect(await offered(context, site)).toEqual({
    inputs: [MINE, THEIRS, "9/0/1/9 D"].map(lines),
    codes: ["mine again", "theirs"],
  });
});

test("a corrupt value under any key counts as none, and is replaced", async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, site);
  const example = await page.locator("#input").inputValue();
  for (const value of [
    '{"texts":["7',
    "null",
    "__proto__",
    '{"version":"x","texts":"7","code":7,"language":[],"displaced":"a","earlier":7}',
    '{"version":1,"texts":[null,{}],"code":{},"displaced":{"code":[]},"earlier":[null]}',
  ]) {
    await store(page, KEYS, value);
    await page.goto("about:blank");
    await open(page, `${site}#view=judge`);
    await expect(page.locator("html")).toHaveClass("dark");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(page.locator("#input")).toHaveValue(example);
    await expect(page.locator("#code-editor .cm-placeholder")).toBeVisible();
    await expect(page.locator("#code-notice")).toBeEmpty();
    await write(page, MINE, "mine");
    await expectWarnings(page, false);
  }
});

test("a stored step before the start counts as none", async ({ page, site }) => {
  await open(page, site);
  await page.addInitScript(() =>
    sessionStorage.setItem("snakedice.positions", JSON.stringify([[history.state.id, -3]])),
  );
  await page.reload();
  await expect(page.locator("#step-count")).toHaveText("0/27");
});

test("what a newer release stored is read, and never overwritten", async ({ page, site }) => {
  const newer = JSON.stringify({ version: 2, texts: [lines(THEIRS)], code: "theirs", pins: [1] });
  await open(page, site);
  await store(page, KEYS.slice(0, 2), newer);
  await page.goto("about:blank");
  await openJudge(page, site);
  await expectText(page, THEIRS);
  await expect(codeIn(page)).toHaveText("theirs");
  await write(page, MINE, "mine");
  await expectWarnings(page, true);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject({
    "snakedice.drafts.3190": newer,
    "snakedice.code.3190": newer,
  });
});

test("two tabs that type in turn keep each other's latest work", async ({
  page,
  context,
  site,
}) => {
  const other = await context.newPage();
  await openJudge(page, site);
  await openJudge(other, site);
  await write(page, MINE, "mine");
  await write(other, THEIRS, "theirs");
  for (const tab of [page, other, page, other]) {
    await tab.locator("#input").press("Space");
    await codeIn(tab).press("End");
    await codeIn(tab).press("1");
  }
  expect(await offered(context, site)).toEqual({
    inputs: [MINE, THEIRS].map((slashed) => `${lines(slashed)}  `),
    codes: ["mine11", "theirs11"],
  });
});
