// The shared programs get their true verdict and the same help, in the page and on the command line.
import { judge } from "../support/programs.mjs";
import { sharedPrograms } from "../support/shared-programs.mjs";
import { expect, test } from "./fixtures.mjs";
import { judgeInPage, openJudge } from "./judging.mjs";

const programs = sharedPrograms();

test("the shared programs are there to be judged, for agreement @full", () => {
  test.skip(programs.length === 0, "../shared/programs is absent");
  expect(programs.filter(({ remark }) => remark === "extra_output").length).toBeGreaterThan(0);
});

for (const program of programs) {
  test(`${program.file} has agreement @full`, async ({ page, site }) => {
    test.setTimeout(400_000);
    const { id, path, verdict, remark, told, line } = program;
    const real = judge(id, [path, "--jobs", 1]);
    expect(real.verdict).toMatch(verdict);
    expect(JSON.stringify(real)).toMatch(told);
    expect(real.remarks.some(({ id }) => id === "extra_output")).toBe(remark === "extra_output");

    await openJudge(page, site, id);
    expect(await judgeInPage(page, program)).toMatch(verdict);
    await expect(page.locator(".result-card")).toContainText(told);
    await expect(page.locator("[data-remark=extra_output]")).toHaveCount(remark ? 1 : 0);
    if (line) {
      expect(real.line).toBe(line);
      await expect(page.locator("#error-line")).toHaveText(`Go to line ${line}`);
    }
  });
}
