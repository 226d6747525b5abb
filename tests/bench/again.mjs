// A second judging after a one-line edit, beside the same in the site of an earlier release.
import { chromium } from "@playwright/test";
import { LONG, loadCode, openJudge, verdictAfter } from "../browser/judging.mjs";
import { rightPrograms, wrongPrograms } from "../support/programs.mjs";
import { launchOptions, serveSite } from "../support/site.mjs";
import { median, printRow } from "./table.mjs";

const PROBLEM = "3190";
const TARGET = 0.5;
const ROUNDS = 5;
/** For the other page's recording, and the browser's work in the background, to end. */
const REST_MILLISECONDS = 4000;

const rightIn = (extension) => rightPrograms(PROBLEM).find(({ file }) => file.endsWith(extension));
const wrongNamed = (name) => wrongPrograms(PROBLEM).find(({ file }) => file === name);

/** Runs in the page. */
function timeJudging() {
  const verdict = document.getElementById("verdict");
  const start = performance.now();
  document.getElementById("judge").click();
  return new Promise((resolve) => {
    const onChange = () => verdict.dataset.verdict && resolve(performance.now() - start);
    new MutationObserver(onChange).observe(verdict, { attributeFilter: ["data-verdict"] });
  });
}

/** The earlier release does not show that it is reading a file. */
async function loadAndWait(page, program) {
  await loadCode(page, program);
  await page.waitForTimeout(100);
}

/** The median seconds on each site. They take turns. */
async function secondsFor(browser, sites, program) {
  const pages = [];
  for (const { url } of sites) {
    const page = await browser.newPage();
    page.setDefaultTimeout(LONG.timeout);
    await openJudge(page, url, PROBLEM);
    await loadAndWait(page, program);
    await verdictAfter(page);
    pages.push({ page, times: [] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { page, times } of pages) {
      await page.waitForTimeout(REST_MILLISECONDS);
      await loadAndWait(page, { ...program, code: `${program.code}\n// ${round}\n` });
      times.push((await page.evaluate(timeJudging)) / 1000);
    }
  }
  await Promise.all(pages.map(({ page }) => page.close()));
  return pages.map(({ times }) => median(times));
}

export async function measureAgain() {
  const earlier = process.env.SNAKEDICE_EARLIER_SITE;
  if (!earlier) {
    console.log("| A second judging | skipped: SNAKEDICE_EARLIER_SITE is not set | | |");
    return;
  }
  const sites = [await serveSite(), await serveSite(earlier)];
  const browser = await chromium.launch(launchOptions);
  for (const [what, program] of Object.entries({
    "right C++": rightIn(".cpp"),
    "right Java": rightIn(".java"),
    "wrong C++": wrongNamed("start-not-marked.cpp"),
    "wrong Java": wrongNamed("start-never-freed.java"),
  })) {
    const [now, before] = await secondsFor(browser, sites, program);
    const figure = `${now.toFixed(1)} against ${before.toFixed(1)} s: ${(now / before).toFixed(2)}×`;
    printRow(`A second judging of ${what} (${TARGET}×)`, figure, now / before / TARGET);
  }
  await browser.close();
  for (const site of sites) {
    site.close();
  }
}
