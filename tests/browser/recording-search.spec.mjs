// What is said of the searches in tests/problems. LANGUAGES=.js,.c,.cpp,.java takes others too.
import { extname } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { rightPrograms, wrongPrograms } from "../support/programs.mjs";
import { queriesIn } from "../support/recorded-queries.mjs";
import { expect, open, test } from "./fixtures.mjs";
import { LONG, loadCode, openJudge } from "./judging.mjs";

const SEARCHES = ["16928", "13460", "14502", "15683", "12100"];
const EXTENSIONS = [".py", ...(process.env.LANGUAGES?.split(",") ?? [])];
const SEEDS = [1, 2, 3];
const LIMITS = { mostWords: 2 << 20 };

const chosen = (programs) => programs.filter(({ file }) => EXTENSIONS.includes(extname(file)));

test("no fault is claimed in a right search, and wrong ones get a place: recording @full", async ({
  page,
  site,
}) => {
  test.setTimeout(1_200_000);
  await open(page, site);
  const { core, record, search } = await queriesIn(page);
  const counts = { right: {}, wrong: {} };
  const count = (group, found) => {
    const key = found?.distance ? "distance" : (found?.outcome ?? "no winner");
    counts[group][key] = (counts[group][key] ?? 0) + 1;
  };
  const falseClaims = [];
  const told = {};
  for (const id of SEARCHES) {
    for (const program of chosen(rightPrograms(id))) {
      for (const seed of SEEDS) {
        const input = core.generate(id, seed % 3 ? "tiny" : "mid", seed);
        const { ran } = await record(program, input, LIMITS);
        core.open(id, input);
        if (core.check(ran).verdict === "accepted") {
          expect(search.compare("accepted", ran.output)?.outcome ?? "right").toBe("right");
          // As if it had only printed the wrong number, which puts every claim to the test.
          const found = search.compare("wrong_answer", "-7");
          count("right", found);
          if (found?.distance || found?.outcome === "never") {
            falseClaims.push(
              `${id} ${program.file} ${seed}: ${found.distance?.text ?? found.text}`,
            );
          }
        }
      }
    }
    for (const program of chosen(wrongPrograms(id))) {
      const { ran } = await record(program, program.witness, LIMITS);
      core.open(id, program.witness);
      const found = search.compare(core.check(ran).verdict, ran.output);
      count("wrong", found);
      told[program.file] = found;
    }
  }
  console.log(JSON.stringify(counts));
  expect(falseClaims).toEqual([]);
  expect(counts.right.tried).toBeGreaterThan(counts.right.unsure ?? 0);
  expect(told).toMatchObject({
    "seven-sided-die.py": { distance: { variable: "dist", index: 8, step: 2, line: 20 } },
    "never-take-snakes.py": { distance: { variable: "q", index: 34 } },
    "marked-when-popped.py": { outcome: "unsure" },
    "marbles-seen-separately.py": { outcome: "never", reached: 5 },
    "sources-used-up.py": { outcome: "tried" },
    "four-moves.py": { outcome: "never", reached: 5 },
  });
});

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
  const { violations } = await new AxeBuilder({ page }).include(".search-panel").analyze();
  expect(violations.map(({ id }) => id)).toEqual([]);

  const right = rightPrograms("16928").find(({ file }) => file === "heap.py");
  await loadCode(page, right);
  await page.locator("#debug").click();
  await expect(panel).toHaveAttribute("data-outcome", "right", LONG);
  await expect(difference).toHaveAttribute("data-step", "");
});
