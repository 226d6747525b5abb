// Prints the table in docs/measurements.md. A missed target is shown, and fails nothing.
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { loadCore, problems } from "../support/project.mjs";
import { launchOptions, serveSite } from "../support/site.mjs";
import { installStopwatch } from "./stopwatch.mjs";

const FRAME_MILLISECONDS = 1000 / 60;
const FIRST_LOAD_BYTES = 100_000;

function printRow(what, figure, ratio) {
  console.log(`| ${what} | ${figure} | ${ratio.toFixed(2)} | ${ratio < 1 ? "met" : "MISSED"} |`);
}

function printTimes(what, times) {
  times.sort((first, second) => first - second);
  const [median, high] = [0.5, 0.95].map((share) => times[Math.floor(times.length * share)]);
  const figure = `${median.toFixed(1)} / ${high.toFixed(1)} / ${times.at(-1).toFixed(1)} ms`;
  printRow(what, figure, high / FRAME_MILLISECONDS);
}

/** Of 300 generated inputs, the two with the most text and steps. */
async function largestInputs(problem) {
  const core = await loadCore(problem);
  const inputs = Array.from({ length: 300 }, (_, seed) => core.generate(problem.id, "max", seed));
  const weighed = inputs.map((text) => ({
    text,
    weight: text.length + core.open(problem.id, text).steps,
  }));
  return weighed.sort((first, second) => second.weight - first.weight).slice(0, 2);
}

async function measureFirstLoad(browser, url) {
  const page = await browser.newPage();
  const bodies = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(url, { waitUntil: "networkidle" });
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  printRow("First load, gzipped", `${(bytes / 1000).toFixed(1)} KB`, bytes / FIRST_LOAD_BYTES);
  await page.close();
}

async function measureProblem(browser, url, problem) {
  const texts = (await largestInputs(problem)).map(({ text }) => text);
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.addInitScript(installStopwatch);
  await page.goto(`${url}#p=${problem.id}`, { waitUntil: "networkidle" });
  const { pastes, seeks } = await page.evaluate(async (texts) => {
    const change = (id, value) =>
      window.timeWork(() => {
        const control = document.getElementById(id);
        control.value = value;
        control.dispatchEvent(new Event("input"));
      });
    const [pastes, seeks] = [[], []];
    for (let count = 0; count < 100; count++) {
      pastes.push(await change("input", texts[(count + 1) % 2]));
    }
    const steps = Number(document.getElementById("step").max);
    for (let count = 1; count <= 200; count++) {
      seeks.push(await change("step", (count * 7919) % (steps + 1)));
    }
    return { pastes, seeks };
  }, texts);
  printTimes(`${problem.id} paste to drawn`, pastes);
  printTimes(`${problem.id} seek to drawn`, seeks);
  await page.close();
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log("| Measure | Figure (median / 95th percentile / slowest) | Ratio to target | Target |");
console.log("|---|---|---|---|");
await measureFirstLoad(browser, site.url);
for (const problem of problems) {
  await measureProblem(browser, site.url, problem);
}
await browser.close();
site.close();
