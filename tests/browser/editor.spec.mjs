import { lines, problems, readJson, snakedice } from "../support/project.mjs";
import {
  boardPicture,
  cellCentre,
  chooseDraft,
  chooseExample,
  draftsOffered,
  expect,
  expectExtras,
  expectText,
  open,
  paste,
  test,
} from "./fixtures.mjs";

const EXAMPLES = problems[0].examples;
const rows = (page, id) => page.locator(`#${id} .rows > div`);

test("lines are numbered and explained, with faults and decoration marked", async ({
  page,
  site,
}) => {
  await open(page, site);
  await page.locator("#input").fill("반례\n5\n1\n\n3 9 // 사과\n1\n3 D");
  await expect(rows(page, "line-numbers")).toHaveText(["1", "2", "3", "4", "5", "6", "7"]);
  await expect(rows(page, "line-meanings")).toHaveText([
    "",
    "N",
    "K",
    "",
    "apple 1",
    "L",
    "turn 1",
  ]);
  await expect(page.locator("#line-numbers .error")).toHaveText("5");
  await expect(page.locator("mark.error")).toHaveText("9");
  await expect(page.locator("mark.left-out")).toHaveText(["반례", "// 사과"]);

  await page.locator("#input").fill(snakedice(["gen", 3190, "--seed", 1, "--size", "max"]).stdout);
  await page.locator("#input").evaluate((box) => box.scrollTo(0, 22 * 150 + 6));
  await expect(rows(page, "line-numbers").first()).toHaveText("151");
  await expect(rows(page, "line-meanings").first()).toHaveText("turn 48");
});

test("a line lights up its cell, and a cell its line", async ({ page, site }) => {
  await open(page, site);
  await page.locator("#input").fill(lines("5/2/1 3/3 4/2/3 D/6 L"));
  await page.locator("#to-start").click();
  await page.locator("#share").hover();
  await expectExtras(page);
  const plain = await boardPicture(page);
  const { x, y } = await rows(page, "line-meanings").nth(3).boundingBox();
  await page.mouse.move(x + 10, y + 10);
  const lit = await boardPicture(page);
  expect(lit).not.toBe(plain);

  const grid = { rows: 5, cols: 5, first: 1, numbered: true };
  await page.mouse.move(...(await cellCentre(page, grid, 3, 4)));
  await expect(page.locator("#line-meanings .pointed")).toHaveText("apple 2");
  expect(await boardPicture(page)).toBe(lit);
  await page.mouse.move(...(await cellCentre(page, grid, 4, 4)));
  await expect(page.locator("#line-meanings .pointed")).toHaveText("turn 2");
  await page.locator("#share").hover();
  expect(await boardPicture(page)).toBe(plain);
});

test("undo and redo cross typing, examples and board edits", async ({ page, site }) => {
  await open(page, site);
  await paste(page, lines("5/0/1/3 L"));
  await chooseExample(page, EXAMPLES[1].id);
  await page.locator("#build").click();
  await page.getByRole("button", { name: "Empty" }).click();
  await expectText(page, "5/0/0");
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(page.locator("#input")).toHaveValue(EXAMPLES[1].input);
  await page.locator("#undo").click();
  await expectText(page, "5/0/1/3 L");
  await page.locator("#input").press("ControlOrMeta+Z");
  await expect(page.locator("#input")).toHaveValue(EXAMPLES[0].input);
  await expect(page.locator("#undo")).toBeDisabled();
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  await expectText(page, "5/0/1/3 L");
});

test("a draft outlives a new visit, a link, and editing that link", async ({ page, site }) => {
  const draft = "내 반례\n7\n0";
  await open(page, site);
  await page.locator("#input").fill(draft);
  const link = snakedice(["link", 3190, "--base", site], lines("9/0/1/2 D")).stdout.trim();
  await page.goto("about:blank");
  await open(page, link);
  await expectText(page, "9/0/1/2 D");
  await page.goto("about:blank");
  await open(page, site);
  await expect(page.locator("#input")).toHaveValue(draft);

  await open(page, link);
  await page.locator("#input").pressSequentially("   ");
  await chooseDraft(page, 1);
  await expect(page.locator("#input")).toHaveValue(draft);
});

test("drafts stored by a released version open whole", async ({ page, site }) => {
  for (const { stored, language, problem, drafts } of readJson("tests/frozen/storage.json")) {
    await open(page, site);
    await page.evaluate((items) => Object.assign(localStorage, items), stored);
    await page.goto("about:blank");
    await open(page, site);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect(page.locator("#problem")).toHaveValue(problem);
    expect(await draftsOffered(page)).toEqual(drafts);
  }
});

const BROKEN_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  corrupt: () => Object.assign(localStorage, { "snakedice.drafts.3190": '{"texts":[7,' }),
};

for (const [fault, script] of Object.entries(BROKEN_STORAGE)) {
  test(`the page works where storage is ${fault}`, async ({ page, site }) => {
    await page.addInitScript(script);
    await open(page, site);
    await page.locator("#input").fill(lines("7/0/1/9 D"));
    await expect(page.locator("#answer")).toHaveText("7");
    await chooseExample(page, EXAMPLES[1].id);
    await chooseDraft(page, 0);
    await expectText(page, "7/0/1/9 D");
  });
}
