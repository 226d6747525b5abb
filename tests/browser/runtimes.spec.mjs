// The page's runtimes against the real ones. A plain run runs a right program and judges a wrong one
// in each language, and the part ID-in-page judges every program of that problem.
import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { judge, rightPrograms, save, wrongPrograms } from "../support/programs.mjs";
import { exceptionsOf, shared, testedProblems } from "../support/project.mjs";
import { expect, test } from "./fixtures.mjs";
import { judgeInPage, mistakesNamed, openJudge, verdictAfter } from "./judging.mjs";

const LANGUAGES = { python: ".py", java: ".java", cpp: ".cpp", c: ".c", javascript: ".js" };

test.describe.configure({ timeout: 900_000 });

/** Which of the two an exploding search meets first is up to the machine. */
const kindOf = (verdict) => (verdict === "memory_limit" ? "time_limit" : verdict);

async function expectSameVerdict(page, program) {
  const native = judge(program.id, [save(program.file, program.code), "--cases", 3000]);
  await page.locator("#problem").selectOption(program.id);
  await expect(page).toHaveTitle(new RegExp(program.id));
  // Earlier programs' counterexamples would run first.
  await page.evaluate((id) => localStorage.removeItem(`snakedice.tests.${id}`), program.id);
  const verdict = await judgeInPage(page, program);
  const what = `${program.id} ${program.file}: ${await page.locator(".result-card").innerText()}`;
  // Within the page's extra time, or between two engines, a time-out cannot be told from a pass.
  if (verdict === "accepted" && native.verdict === "time_limit") {
    const warning = page.locator("[data-remark=may_time_out], [data-remark=borderline]");
    await expect.soft(warning, what).toBeVisible();
    console.log(`${program.id} ${program.file} passes in the page, with a warning of its time`);
    return;
  }
  expect.soft(kindOf(verdict), what).toBe(kindOf(native.verdict));
  expect.soft(await mistakesNamed(page), what).toEqual(native.help?.map(({ name }) => name) ?? []);
}

for (const [language, extension] of Object.entries(LANGUAGES)) {
  const ofLanguage = (programs) => programs.filter(({ file }) => extname(file) === extension);

  test(`${language}: starter code runs, and verdicts are those of the command line`, async ({
    page,
    site,
  }) => {
    await openJudge(page, site);
    await page.locator("#code-language").selectOption(language);
    await page.locator("#code-starter").click();
    expect(await verdictAfter(page, "#run-once")).toBe("wrong_answer");
    await expect(page.locator("#actual")).toContainText("nothing");

    const [right] = ofLanguage(rightPrograms("3190"));
    expect(await judgeInPage(page, right, "#run-once")).toBe("accepted");
    await expectSameVerdict(page, ofLanguage(wrongPrograms("3190"))[0]);
  });

  for (const problem of testedProblems) {
    const { id } = problem;
    const programs = ofLanguage([...rightPrograms(id), ...wrongPrograms(id)]);
    if (programs.length > 0) {
      test(`${id}: every ${language} program in the page @full`, async ({ page, site }) => {
        await openJudge(page, site, id);
        for (const program of programs) {
          await expectSameVerdict(page, program);
        }
      });
    }
  }
}

for (const { id } of testedProblems.filter((each) => exceptionsOf(each, "published").length > 0)) {
  test(`${id}: the published program in the page @full`, async ({ page, site }) => {
    test.skip(!existsSync(shared), "../shared is absent");
    await openJudge(page, site, id);
    const code = readFileSync(join(shared, `problems/${id}/Main.java`), "utf8");
    await expectSameVerdict(page, { id, file: "Main.java", code });
  });
}
