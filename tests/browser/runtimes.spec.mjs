// The page's runtimes against the real ones. A plain run takes a sample, and a full run more.
import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { judge, rightPrograms, save, wrongPrograms } from "../support/programs.mjs";
import { isFull, problems, shared } from "../support/project.mjs";
import { expect, test } from "./fixtures.mjs";
import { judgeInPage, mistakesNamed, openJudge, verdictAfter } from "./judging.mjs";

const LANGUAGES = { python: ".py", java: ".java", cpp: ".cpp", c: ".c", javascript: ".js" };

test.describe.configure({ timeout: 900_000 });

/** Which of the two an exploding search meets first is up to the machine. */
const kindOf = (verdict) => (verdict === "memory_limit" ? "time_limit" : verdict);

/** Right programs that recurse deeper than a browser may allow, which the page has to admit. */
const DEEP = ["14503 recursive_robot.js"];

async function expectSameVerdict(page, program) {
  const native = judge(program.id, [save(program.file, program.code), "--cases", 400]);
  await page.locator("#problem").selectOption(program.id);
  await expect(page).toHaveTitle(new RegExp(program.id));
  const verdict = await judgeInPage(page, program);
  const what = `${program.id} ${program.file}: ${await page.locator(".result-card").innerText()}`;
  if (verdict === "unsupported" && DEEP.includes(`${program.id} ${program.file}`)) {
    expect.soft(what).toContain("recurses deeper");
    return;
  }
  expect.soft(kindOf(verdict), what).toBe(kindOf(native.verdict));
  expect.soft(await mistakesNamed(page), what).toEqual(native.help?.map(({ name }) => name) ?? []);
}

Object.entries(LANGUAGES).forEach(([language, extension], turn) => {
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

    const chosen = problems.filter((_, place) => isFull || place === turn % 3);
    for (const { id } of chosen) {
      const wrong = ofLanguage(wrongPrograms(id));
      const sample = isFull
        ? [ofLanguage(rightPrograms(id))[0], wrong[0], wrong.at(-1)]
        : [wrong[0]];
      for (const program of sample.filter(Boolean)) {
        await expectSameVerdict(page, program);
      }
    }
  });
});

test("the published Java programs get the command line's verdicts", async ({ page, site }) => {
  test.skip(!existsSync(shared), "../shared is absent");
  test.skip(!isFull, "only a full run loads Java once more");
  await openJudge(page, site);
  for (const id of ["3190", "16928", "14499"]) {
    const code = readFileSync(join(shared, `problems/${id}/Main.java`), "utf8");
    await expectSameVerdict(page, { id, file: "Main.java", code });
  }
});
