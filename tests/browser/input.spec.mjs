import { lines, testedProblems } from "../support/project.mjs";
import { answerOf, chooseExample, expect, open, showProblem, test } from "./fixtures.mjs";

test.beforeEach(({ page, site }) => open(page, site));

test("typing updates the answer with no button", async ({ page }) => {
  await page.locator("#input").fill("");
  await page.keyboard.type("9\n0\n1\n2 ");
  await expect(page.locator("#answer")).toBeEmpty();
  await page.keyboard.type("D");
  await expect(page.locator("#answer")).toHaveText("11");
  await expect(page.locator("#messages li")).toHaveCount(0);
});

test("unreadable input gets its place and cause, and stays as typed", async ({ page }) => {
  const typed = "5\n1\n  3   <img/src=x>\n1\n3 D";
  await page.locator("#input").fill(typed);
  await expect(page.locator("#messages")).toContainText(/Line 3, column 7.*apple 1.*<img\/src=x>/);
  await expect(page.locator("#messages img")).toHaveCount(0);
  await expect(page.locator("#answer")).toBeEmpty();
  await expect(page.locator("#play")).toBeDisabled();

  await page.getByRole("button", { name: "Line 3, column 7" }).click();
  const selected = await page
    .locator("#input")
    .evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd));
  expect(selected).toBe("<img/src=x>");

  await page.reload();
  await expect(page.locator("#input")).toHaveValue(typed);
});

test("input outside the statement gets the answer and a warning", async ({ page }) => {
  await page.locator("#input").fill(lines("4/2/1 2/1 2/1/9 D"));
  await expect(page.locator("#answer")).toHaveText("4");
  await expect(page.locator("#messages .warning")).toContainText(/Line 4.*different cells/);
});

test("every example opens with its answer and its point @each", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const { id, examples } of testedProblems) {
    await showProblem(page, site, id);
    for (const example of examples) {
      // The picker is slow to open, and its entries are these links.
      const link = `${site}#e=${id}.${example.id}`;
      await (example === examples.at(-1) ? chooseExample(page, example.id) : page.goto(link));
      await expect(page.locator("#input")).toHaveValue(example.input);
      expect(await answerOf(page)).toBe(example.answer.trimEnd());
      await expect(page.locator("#example-point")).not.toBeEmpty();
    }
  }
});

test("each problem keeps its text while another is shown", async ({ page }) => {
  await page.locator("#input").fill("7\n0");
  await page.locator("#problem").selectOption("14499");
  await page.locator("#problem").selectOption("3190");
  await expect(page.locator("#input")).toHaveValue("7\n0");
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("the page is Korean, and a switch to English is kept", async ({ page }) => {
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await page.locator("#input").fill(lines("5/2/1 3/2/3 D/6 L"));
    await expect(page.locator("#messages")).toContainText("사과가 2개인데, 1개만");
    await page.getByRole("button", { name: "English" }).click();
    await expect(page.locator("#messages")).toContainText("K says 2 apples, but only 1 follows");
    await page.reload();
    await expect(page.locator("#share")).toHaveText("Share");
  });
});
