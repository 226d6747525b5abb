// What is said of the searches in tests/problems. LANGUAGES=.js,.cpp,.java takes others too.
import { extname } from "node:path";
import { rightPrograms, wrongPrograms } from "../support/programs.mjs";
import { queriesIn } from "../support/recorded-queries.mjs";
import { expectAccessible } from "./accessibility.mjs";
import { expect, open, test } from "./fixtures.mjs";
import { LONG, loadCode, openJudge } from "./judging.mjs";

const EXTENSIONS = [".py", ".c", ...(process.env.LANGUAGES?.split(",") ?? [])];
const SEEDS = [1, 2, 3];
const LIMITS = { mostWords: 8 << 20 };

/** Each search, and what some of its wrong programs must be told. */
const TOLD = {
  16928: {
    "seven-sided-die.py": { distance: { variable: "dist", index: 8, step: 2, line: 20 } },
    "never-take-snakes.py": { distance: { variable: "q", index: 34 } },
    "marked-when-popped.py": { outcome: "unsure" },
  },
  13460: {
    "marbles-seen-separately.py": { outcome: "never", reached: 5 },
  },
  14502: { "sources-used-up.py": { outcome: "tried" } },
  15683: {},
  12100: { "four-moves.py": { outcome: "never", reached: 5 } },
  14500: {
    "walk-only.c": { outcome: "never" },
    "negative-index-wraps.py": { excess: { variable: "answer", line: 38 } },
  },
  14888: {
    "quotient-rounded-down.c": { outcome: "never", reached: 2 },
    "smallest-printed-first.c": { outcome: "tried" },
  },
  14889: { "any-team-sizes.c": { excess: { variable: "best", line: 21 } } },
  15684: {},
  15686: {},
  17142: {},
  17779: { "length-zero-allowed.c": { excess: { variable: "best", line: 52 } } },
  17825: { "new-mark-not-removed.c": { outcome: "never", reached: 2 } },
  19236: { "look-stops-at-empty.c": { outcome: "never", reached: 9 } },
};

/** Its right programs try a million orders on any input. */
const TOO_LONG_TO_RECORD = ["17825"];

const chosen = (programs) => programs.filter(({ file }) => EXTENSIONS.includes(extname(file)));
const wrongValue = (found) => found?.distance ?? found?.excess;

for (const [id, expected] of Object.entries(TOLD)) {
  test(`no fault is claimed in a right search of ${id}, and wrong ones get a place: recording @full`, async ({
    page,
    site,
  }) => {
    test.setTimeout(600_000);
    await open(page, site);
    const { core, record, search } = await queriesIn(page);
    const counts = { right: {}, wrong: {} };
    const count = (group, found) => {
      const key = wrongValue(found) ? "value" : (found?.outcome ?? "no winner");
      counts[group][key] = (counts[group][key] ?? 0) + 1;
    };
    const falseClaims = [];
    for (const program of chosen(rightPrograms(id))) {
      for (const seed of SEEDS) {
        const input = core.generate(id, seed % 3 ? "tiny" : "mid", seed);
        const { ran } = await record(program, input, LIMITS);
        core.open(id, input);
        if (core.check(ran).verdict !== "accepted") {
          continue;
        }
        expect(search.compare("accepted", ran.output)?.outcome ?? "right").toBe("right");
        // As if it had only printed the wrong number, which puts every claim to the test.
        const answer = Number.parseInt(ran.output, 10);
        for (const printed of [answer - 1, answer + 1, -7]) {
          const found = search.compare("wrong_answer", String(printed));
          count("right", found);
          if (wrongValue(found) || found?.outcome === "never") {
            falseClaims.push(`${program.file} ${seed}: ${(wrongValue(found) ?? found).text}`);
          }
        }
      }
    }
    const told = {};
    for (const program of chosen(wrongPrograms(id))) {
      const { ran, opened } = await record(program, program.witness, LIMITS);
      core.open(id, program.witness);
      told[program.file] = opened && search.compare(core.check(ran).verdict, ran.output);
      count("wrong", told[program.file]);
    }
    console.log(id, JSON.stringify(counts));
    expect(falseClaims).toEqual([]);
    if (!TOO_LONG_TO_RECORD.includes(id)) {
      expect(counts.right.tried).toBeGreaterThan(counts.right.unsure ?? 0);
    }
    expect(told).toMatchObject(expected);
  });
}

test("a wrong distance and the best route lead to their moments", async ({ page, site }) => {
  test.setTimeout(180_000);
  const program = wrongPrograms("16928").find(({ file }) => file === "seven-sided-die.py");
  const panel = page.locator(".search-panel");
  const difference = page.locator("#first-difference");
  const recording = page.locator(".debugger");
  await openJudge(page, site, "16928");
  await page.locator("#input").fill(program.witness);
  await loadCode(page, program);
  await page.locator("#debug").click();
  await expect(difference).toContainText("dist[8] is 1 and should be 2", LONG);
  expect(await difference.evaluate(({ dataset }) => ({ ...dataset }))).toEqual({
    variable: "dist",
    line: "20",
    step: "2",
  });
  await expect(recording).toHaveAttribute("data-line", "20");

  await panel.getByRole("button", { name: "Move 1", exact: true }).click();
  await expect(panel.locator(".outlined")).toHaveCount(1);
  await expect(recording).not.toHaveAttribute("data-line", "20");
  await difference.getByRole("button").click();
  await expect(recording).toHaveAttribute("data-line", "20");
  await expectAccessible(page, { part: ".search-panel" });

  const right = rightPrograms("16928").find(({ file }) => file === "heap.py");
  await loadCode(page, right);
  await page.locator("#debug").click();
  await expect(panel).toHaveAttribute("data-outcome", "right", LONG);
  await expect(difference).toHaveAttribute("data-step", "");
});

test("a best score that is too good leads to the line that kept it", async ({ page, site }) => {
  test.setTimeout(180_000);
  const program = wrongPrograms("14500").find(({ file }) => file === "negative-index-wraps.py");
  await openJudge(page, site, "14500");
  await page.locator("#input").fill(program.witness);
  await loadCode(page, program);
  await page.locator("#debug").click();
  await expect(page.locator("#first-difference")).toContainText("Your answer becomes", LONG);
  await expect(page.locator(".debugger")).toHaveAttribute("data-line", "38");
  await expect(page.locator(".search-panel .outlined")).toHaveCount(4);
});
