// From a wrong program to its first difference from the right run.
import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { outcomesOn } from "../support/first-difference.mjs";
import { lines, shared, testedProblems } from "../support/project.mjs";
import { recorderIn } from "../support/recorder.mjs";
import { styledPrograms } from "../support/styles.mjs";
import { expectAccessible } from "./accessibility.mjs";
import { expect, paste, test } from "./fixtures.mjs";
import { judgeInPage, LONG, loadCode, openJudge } from "./judging.mjs";

test.describe.configure({ timeout: 180_000 });

// The board is kept on its side, counted from 1. Line 4 has north and south swapped.
const DICE = `const text = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
let [N, M, y, x, K] = text.splice(0, 5);
const map = Array.from({ length: M + 1 }, () => Array(N + 1).fill(0));
const WAYS = [0, [1, 0], [-1, 0], [0, 1], [0, -1]];
for (let i = 0; i < N * M; i++) map[(i % M) + 1][Math.floor(i / M) + 1] = text.shift();
x++, y++;
let [top, bottom, east, west, north, south] = [0, 0, 0, 0, 0, 0];
for (const order of text) {
  const [nx, ny] = [x + WAYS[order][0], y + WAYS[order][1]];
  if (nx < 1 || ny < 1 || nx > M || ny > N) continue;
  [x, y] = [nx, ny];
  if (order === 1) [top, east, bottom, west] = [west, top, east, bottom];
  if (order === 2) [top, west, bottom, east] = [east, top, west, bottom];
  if (order === 3) [top, north, bottom, south] = [south, top, north, bottom];
  if (order === 4) [top, south, bottom, north] = [north, top, south, bottom];
  if (map[x][y] === 0) map[x][y] = bottom;
  else [bottom, map[x][y]] = [map[x][y], 0];
  console.log(top);
}
`;
const RIGHT_DICE = DICE.replace("[0, 1], [0, -1]", "[0, -1], [0, 1]");
const KEEPS_NUMBER = RIGHT_DICE.replace("[map[x][y], 0]", "[map[x][y], map[x][y] % 2]");

// East, off the map, and east again onto the odd number.
const ORDERS = lines("2 4 0 0 7/0 4 7 0/2 0 6 1/1 3 1 1 2 2 2");

const sentence = (page) => page.locator("#first-difference");
const cellOf = (page, side, row, col) =>
  page.locator(`.paired-${side} tbody tr`).nth(row).locator("td").nth(col);

async function debug(page, code, input) {
  await loadCode(page, { file: "main.js", code });
  await paste(page, input);
  await page.locator("#debug").click();
  await expect(sentence(page)).toBeVisible(LONG);
}

test("14499: a wrong cell is named in the student's own numbering", async ({ page, site }) => {
  await openJudge(page, site, "14499");
  await debug(page, KEEPS_NUMBER, ORDERS);
  await expect(sentence(page)).toHaveText(
    "Order 3: your map[3][1] is 1 and should be 0. Line 17 wrote it last.",
  );
  for (const [name, value] of Object.entries({ step: "3", variable: "map", line: "17" })) {
    await expect(sentence(page)).toHaveAttribute(`data-${name}`, value);
  }
  await expect(page.locator(".cm-lit")).toContainText("% 2");
  await expect(page.locator(".paired-yours td.outlined")).toHaveText(["1"]);
  await expect(cellOf(page, "right", 2, 0)).toHaveText("0");
  await expect(cellOf(page, "right", 2, 0)).toHaveClass(/outlined/);
  await expectAccessible(page, { part: ".comparison-panel" });

  await test.step("the boards follow the problem's steps", async () => {
    await page.locator("#step-back").click();
    await expect(page.locator(".paired-step h3")).toHaveText("Order 2");
    await expect(page.locator(".paired-yours td.outlined")).toHaveCount(0);
    await page.getByRole("button", { name: "Go to the difference" }).click();
    await expect(page.locator(".paired-step h3")).toHaveText("Order 3");
  });

  await test.step("a pair can be turned off, and on again", async () => {
    await page.locator("#pairs summary").click();
    const menu = page.locator("#pairs").getByLabel(/^map/);
    await menu.selectOption({ label: "do not compare" });
    await expect(sentence(page)).toContainText("Order 5: your bottom is 1 and should be 7.");
    await menu.selectOption({ label: "find it again" });
    await expect(sentence(page)).toHaveAttribute("data-variable", "map");
  });

  await test.step("in Korean", async () => {
    await page.locator("#language").click();
    await expect(sentence(page)).toContainText("3번째 명령: 내 map[3][1] 값은 1인데");
  });
});

test("14499: a wrong move is found, and a right program agrees", async ({ page, site }) => {
  await openJudge(page, site, "14499");
  await debug(page, DICE, lines("2 3 0 0 4/0 4 7/2 0 6/1 3 2 1"));
  await expect(sentence(page)).toHaveAttribute("data-step", "2");
  await debug(page, RIGHT_DICE, ORDERS);
  await expect(sentence(page)).toHaveAttribute("data-found", "agreement", LONG);
  await expect(sentence(page)).toHaveAttribute("data-step", "");
});

test("3190: a program about something else is blamed for nothing", async ({ page, site }) => {
  await openJudge(page, site);
  const walk =
    "let [r, c] = [0, 0];\nfor (let t = 0; t < 9; t++) {\n  if (t % 4 === 3) r++;\n  else c++;\n}\nconsole.log(-1);\n";
  await debug(page, walk, lines("5/0/1/2 D"));
  await expect(sentence(page)).toHaveAttribute("data-step", "");
});

test("17144: one press leads to the cell that the wind left alone", async ({ page, site }) => {
  const path = join(shared, "programs/17144/wind_stops_short.py");
  test.skip(!existsSync(path), "../shared is absent");
  await openJudge(page, site, "17144");
  await judgeInPage(page, { file: "main.py", code: readFileSync(path, "utf8") });
  await expect(sentence(page)).toContainText(
    /^Second \d, wind: your a\[\d\]\[5\] is \d+ and should be \d+\. Nothing changed it in this step; its neighbours were written on line 42/,
    LONG,
  );
  await expect(sentence(page)).toHaveAttribute("data-line", "");
  await expect(page.locator(".suspects")).toContainText("line 41");
  for (const part of ["#code-editor", "#board", "#verdict", ".paired-yours", ".paired-right"]) {
    await expect(page.locator(part)).toBeInViewport();
  }
});

for (const problem of testedProblems.filter(({ id }) => styledPrograms(id).length > 0)) {
  test(`${problem.id} in the page: no program is blamed before it is wrong @full`, async ({
    page,
    site,
  }) => {
    test.setTimeout(1_200_000);
    await openJudge(page, site, problem.id);
    const outcomes = await outcomesOn(await recorderIn(page), problem);
    for (const { program, isRecorded, difference, found } of outcomes) {
      expect.soft(isRecorded, program.file).toBe(true);
      if (program.count === undefined) {
        // A pair that differs in a right program would be blamed for a slip elsewhere in it.
        expect.soft(found, program.file).not.toBe("no_fault");
      }
      const earliest = program.count ?? Number.POSITIVE_INFINITY;
      expect.soft(difference?.count ?? earliest, program.file).toBeGreaterThanOrEqual(earliest);
    }
    const paired = outcomes.filter(({ program, found }) => !program.from && found === "agreement");
    const languages = new Set(paired.map(({ program }) => extname(program.file)));
    expect(languages.size, "languages in which a right program pairs").toBeGreaterThanOrEqual(3);
    const found = outcomes.filter(
      ({ program, difference }) => difference && difference.count === program.count,
    );
    expect(found.length).toBeGreaterThan(0);
  });
}
