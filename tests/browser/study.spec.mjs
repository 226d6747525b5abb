// The study path in the picker, progress, and the mock exam. They use 14501, 14891 and 16236.
import { readFileSync } from "node:fs";
import { JOBS, SLIPPED_JOBS } from "../support/group-folder.mjs";
import { problems, readJson } from "../support/project.mjs";
import { expectAccessible } from "./accessibility.mjs";
import { expect, expectExtras, open, paste, test } from "./fixtures.mjs";
import { judgeInPage, LONG, loadCode, openJudge } from "./judging.mjs";

test.describe.configure({ timeout: 120_000 });

const lessons = problems
  .map(({ id, folder }) => ({ id, ...readJson(`core/problems/${folder}/study.json`) }))
  .sort((first, second) => first.place - second.place);
const cardOf = (page, id) => page.locator(`#picker-problems a[href="#p=${id}"]`);
const shownIds = (page) =>
  page.locator("#picker-problems a").evaluateAll((all) => all.map(({ hash }) => hash.slice(3)));

async function openPicker(page) {
  await page.locator("#picker-button").click();
  await expect(page.locator("#picker-order")).toBeVisible();
}

test("the picker searches, orders and groups by technique and difficulty", async ({
  page,
  site,
}) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await open(page, site);
  await paste(page, "5\n0\n1\n2 D\n");
  await expectExtras(page);
  expect(loaded.join()).not.toMatch(/\/(study|group)-/);
  await openPicker(page);
  for (const [query, technique] of [
    ["BFS", "bfs"],
    ["너비 우선 탐색", "bfs"],
    ["회전", "rotation"],
  ]) {
    await page.locator("#picker-search").fill(query);
    const wanted = lessons.filter(({ techniques }) => techniques.includes(technique));
    expect((await shownIds(page)).sort(), query).toEqual(wanted.map(({ id }) => id).sort());
  }
  await page.locator("#picker-search").fill("");
  await page.locator("#picker-order").selectOption("technique");
  await expect(page.locator("#picker-problems h3", { hasText: "BFS" })).toBeVisible();
  await page.locator("#picker-order").selectOption("path");
  expect(await shownIds(page)).toEqual(lessons.map(({ id }) => id));
  await expect(cardOf(page, "16236")).toContainText("A fresh search at each move");
  await expect(page.locator("#picker-problems")).toContainText("labelled by a language model");
  await expectAccessible(page, { part: "#picker" });
  await page.locator("#study-next").click();
  await expect(page).toHaveTitle(new RegExp(`^${lessons[0].id} `));
});

test("a try and a pass are marked, lead on, and travel in the backup file", async ({
  page,
  site,
}) => {
  await openJudge(page, site, "14501");
  expect(await judgeInPage(page, { file: "a.js", code: SLIPPED_JOBS })).toBe("wrong_answer");
  await openPicker(page);
  await expect(cardOf(page, "14501")).toContainText("Tried");
  await page.keyboard.press("Escape");
  expect(await judgeInPage(page, { file: "a.js", code: JOBS })).toBe("accepted");
  const next = lessons[lessons.findIndex(({ id }) => id === "14501") + 1].id;
  await page.locator("#next-problem").click();
  await expect(page).toHaveTitle(new RegExp(`^${next} `));
  await openPicker(page);
  await expect(page.locator("#study-next")).toContainText(`Next: ${next}`);
  const saving = page.waitForEvent("download");
  await page.locator("#backup-save").click();
  const buffer = readFileSync(await (await saving).path());
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await openPicker(page);
  await expect(cardOf(page, "14501")).not.toContainText("Passed");
  await page.setInputFiles("#backup-file", { name: "a.json", mimeType: "text/plain", buffer });
  await expect(cardOf(page, "14501")).toContainText("Passed");
});

/** Leaves two problems that are not passed, and starts an exam of three hours. */
async function startExam(page, site) {
  await page.clock.install();
  await open(page, site);
  await page.evaluate(
    (ids) => {
      for (const id of ids) {
        localStorage[`snakedice.progress.${id}`] = '{"version":1,"status":"passed"}';
      }
    },
    problems.map(({ id }) => id).filter((id) => !["14501", "14891"].includes(id)),
  );
  await openPicker(page);
  await page.locator("#study-exam").click();
  await page.locator("#study-exam-start").click();
  await expect(page.locator("#exam [aria-pressed]")).toHaveText(["14501", "14891"]);
  await expect(page.locator("#exam-clock")).toHaveText(/^(3:00:00|2:59:\d\d)$/);
}

test("a mock exam runs only the examples, and judges in full when time is up", async ({
  page,
  site,
}) => {
  await startExam(page, site);
  await expect(page.locator("#debug")).toBeHidden();
  const code = JOBS.replace("log(best[0])", "log(best[0] + (N === 7))");
  await judgeInPage(page, { file: "a.js", code });
  await expect(page.locator("#verdict")).toContainText("examples pass. The full verdict comes");
  await page.clock.fastForward("02:00:00");
  await page.reload();
  await expect(page.locator("#exam-clock")).toHaveText(/^0:59:/);
  await page.clock.fastForward("01:00:00");
  const verdicts = page.locator("#exam-result p");
  await expect(verdicts.first()).toHaveAttribute("data-verdict", "wrong_answer", LONG);
  await expect(verdicts.last()).toHaveText("No code");
  await page.getByRole("button", { name: "See where it goes wrong" }).click();
  await expect(page.locator("#counterexample")).toContainText("7", LONG);
  await expect(page.locator("#exam")).toBeHidden();
});

test("a mock exam that is finished early counts its pass, and keeps its remarks", async ({
  page,
  site,
}) => {
  await startExam(page, site);
  await loadCode(page, { file: "a.js", code: `console.log();\n${JOBS}` });
  await page.locator("#exam").getByRole("button", { name: "14891" }).click();
  await page.locator("#exam-finish").click();
  await expect(page.locator("#exam-result")).toHaveCount(0);
  await page.locator("#exam-finish").click();
  await expect(page.locator('#exam-result [data-verdict="accepted"]')).toBeVisible(LONG);
  await expect(page.locator("#exam-result [data-remark=extra_space]")).toBeVisible();
  await page.keyboard.press("Escape");
  await openPicker(page);
  await expect(cardOf(page, "14501")).toContainText("Passed");
});
