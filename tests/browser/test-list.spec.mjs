// The student's list of tests, and what a verdict offers beyond its name.
import { readFileSync } from "node:fs";
import { lines, readJson } from "../support/project.mjs";
import { expectAccessible } from "./accessibility.mjs";
import { expect, open, test } from "./fixtures.mjs";
import { judgeInPage, LONG, loadCode, openJudge, verdictAfter } from "./judging.mjs";

test.describe.configure({ timeout: 180_000 });

/** Resignation, and then `extra` added to its answer. */
const program = (extra, before = "") => ({
  file: "a.js",
  code: `const [days, ...jobs] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const best = (day) => day >= days ? (day > days ? -Infinity : 0)
  : Math.max(best(day + 1), jobs[2 * day + 1] + best(day + jobs[2 * day]));
${before}
console.log(best(0) + (${extra}));`,
});

const statesOf = (page) =>
  page.locator("#tests li").evaluateAll((rows) => rows.map((row) => row.dataset.state));

test("14501: counterexamples and own inputs stay as rows, run first and rerun with a key", async ({
  page,
  site,
}) => {
  await openJudge(page, site, "14501");
  await expect(page.locator("#tests")).toBeHidden();
  await page.locator("#input").fill(lines("2/1 777/1 5"));
  expect(await judgeInPage(page, program("jobs[1] == 1"), "#run-once")).toBe("accepted");
  expect(await verdictAfter(page)).toBe("wrong_answer");
  await expect(page.locator("#tests .test-input")).toHaveText(["1 / 1 1", "2 / 1 777 / 1 5"]);
  expect(await statesOf(page)).toEqual(["fails", "passes"]);
  await expect(page.locator("#nearest mark")).toHaveText("2");
  await expect(page.locator(".fact").first()).toContainText("1 too many");
  await expectAccessible(page);

  await page.reload();
  await loadCode(page, program("jobs[1] == 777 && jobs[3] == 5"));
  expect(await statesOf(page)).toEqual(["untried", "untried"]);
  await page.keyboard.press("F9");
  await expect(page.locator("#verdict")).toHaveText("1 of 2 tests pass. Wrong answer", LONG);
  expect(await statesOf(page)).toEqual(["passes", "fails"]);
  // No case of the judge's own shows this mistake.
  expect(await verdictAfter(page)).toBe("wrong_answer");
  await expect(page.locator("#verdict")).toContainText("case 1.");

  await loadCode(page, program("0"));
  expect(await statesOf(page)).not.toContain("fails");
  expect(await verdictAfter(page, "#run-tests")).toBe("accepted");
  await page.getByRole("button", { name: "1 / 1 1", exact: true }).click();
  await expect(page.locator("#input")).toHaveValue(lines("1/1 1"));
  const count = await page.locator("#tests li").count();
  await page.locator(".test-remove").first().click();
  await expect(page.locator("#tests li")).toHaveCount(count - 1);
  await page.keyboard.press("Enter");
  await expect(page.locator("#tests li")).toHaveCount(count);
});

test("14501: a pass says what it covered and goes on, and other output is set apart", async ({
  page,
  site,
}) => {
  await openJudge(page, site, "14501");
  const casesRun = async () => Number(/\d+/.exec(await page.locator("#verdict").textContent()));
  expect(await judgeInPage(page, program("0"))).toBe("accepted");
  await expect(page.locator(".fact")).toHaveText([/covers 5 examples/, /slowest case took/]);
  const before = await casesRun();
  expect(await verdictAfter(page, "#keep-testing")).toBe("accepted");
  expect(await casesRun()).toBeGreaterThan(before);

  expect(await judgeInPage(page, program("days > 3", "console.log(jobs);"))).toBe("wrong_answer");
  await expect(page.locator("[data-remark=extra_output]")).toBeVisible();
  await expect(page.locator("#actual pre")).toHaveText(/^\d+\s*$/);
  await expect(page.locator(".findings")).toContainText("only when N is 4 or more");
});

test("14501: frozen tests open, and travel in the backup file", async ({ page, site }) => {
  const { storage, inputs } = readJson("tests/frozen/tests.json");
  await open(page, `${site}#p=14501&view=gallery`);
  await page.evaluate((items) => void Object.assign(localStorage, items), storage);
  const saved = page.waitForEvent("download");
  await page.locator("#backup-save").click();
  const buffer = readFileSync(await (await saved).path());
  await page.evaluate(() => localStorage.clear());
  await page.setInputFiles("#backup-file", { name: "a.json", mimeType: "text/plain", buffer });
  await expect(page.locator("#backup-status")).toContainText("Restored 2");
  await openJudge(page, site, "14501");
  await expect(page.locator("#tests .test-input")).toHaveText(inputs);
});
