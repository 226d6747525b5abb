// Saves pictures of a problem in the built site, for looking at while it is made.
// Usage: node tests/support/screenshots.mjs FOLDER ID [EXAMPLE | SIZE:SEED] [FIRST_STEP]
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { bundle } from "../../web/tools/bundle.mjs";
import { loadCore, problems, readJson } from "./project.mjs";
import { launchOptions, serveSite } from "./site.mjs";

const VIEWS = {
  laptop: { viewport: { width: 1366, height: 768 }, locale: "en-US", colorScheme: "light" },
  phone: { viewport: { width: 390, height: 844 }, locale: "ko-KR", colorScheme: "dark" },
};
const STEPS_ON_SHEET = 8;

const [folder, id, which, firstStep = "1"] = process.argv.slice(2);
const problem = problems.find((each) => each.id === id);
const core = await loadCore(problem);
const [size, seed] = which?.split(":") ?? [];
const input = seed
  ? core.generate(id, size, Number(seed))
  : problem.examples.find((example) => example.id === (which ?? example.id)).input;

/** Runs in the page. It paints each step halfway and finished, above its sentence. */
function paintSheet({ setup, frames, texts }) {
  const { page, paint, LIGHT } = globalThis.parts;
  const say = (key) => texts[key] ?? key;
  const scenes = frames.map((frame, place) =>
    page.scene(setup, frame, { stateBefore: () => frames[place - 1]?.state, say }),
  );
  document.body.style = "display:grid;grid-template-columns:1fr 1fr;gap:8px;font:14px sans-serif";
  for (let place = 1; place < frames.length; place++) {
    const box = document.body.appendChild(document.createElement("div"));
    for (const progress of [0.5, 1]) {
      const size = { width: 390, height: 330 };
      const canvas = box.appendChild(Object.assign(document.createElement("canvas"), size));
      const moment = { previous: scenes[place - 1], next: scenes[place], progress };
      paint(canvas.getContext("2d"), { ...moment, size, theme: LIGHT, camera: { zoom: 1 } });
    }
    box.append(document.createElement("br"), `${frames[place].step}. ${frames[place].text}`);
  }
}

async function saveSheet(browser, path) {
  const { setup, steps } = core.open(id, input);
  const first = Math.min(Number(firstStep), steps);
  const length = Math.min(STEPS_ON_SHEET, steps - first + 1) + 1;
  const frames = Array.from({ length }, (_, place) => core.seek(first - 1 + place));
  const source = `import { page } from "../build/layers/${id}.page";
    import { paint } from "./scene/paint";
    import { LIGHT } from "./scene/theme";
    globalThis.parts = { page, paint, LIGHT };`;
  const page = await browser.newPage({ viewport: { width: 1620, height: 400 } });
  await page.addScriptTag({ content: (await bundle(".", { source })).script });
  const texts = readJson(`core/problems/${problem.folder}/en.json`);
  await page.evaluate(paintSheet, { setup, frames, texts });
  await page.screenshot({ path, fullPage: true });
}

/** The page with its clock stopped partway through the step. */
async function savePage(browser, url, view, path) {
  const page = await browser.newPage(view);
  await page.clock.install();
  await page.goto(`${url}#p=${id}`);
  await page.waitForFunction((start) => document.title.startsWith(start), id);
  await page.locator("#input").fill(input);
  await page.clock.runFor(1000);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.locator("#step").fill(String(Number(firstStep) - 1));
  await page.clock.runFor(3000);
  await page.locator("#play").click();
  await page.clock.runFor(500);
  await page.screenshot({ path, fullPage: true });
}

mkdirSync(folder, { recursive: true });
const site = await serveSite();
const browser = await chromium.launch(launchOptions);
await saveSheet(browser, join(folder, `${id}-steps.png`));
for (const [name, view] of Object.entries(VIEWS)) {
  await savePage(browser, site.url, view, join(folder, `${id}-${name}.png`));
}
await browser.close();
site.close();
