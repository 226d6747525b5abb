// Draws web/styles/images/preview.png, the picture on a link's card, from the built page's own boards.
// Usage: node tests/support/draw-preview.mjs
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { root } from "./project.mjs";
import { launchOptions, serveSite } from "./site.mjs";

/** A link, and how far through its run to go. */
const BOARDS = [
  ["#e=3190.tail", 0.8],
  ["#e=16928.useful-snake", 1],
  ["#p=23288", 0.5],
];

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
const pictures = [];
for (const [link, share] of BOARDS) {
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await page.goto(site.url + link);
  const step = page.locator("#step:not([max='0'])");
  await step.fill(String(Math.round(share * (await step.getAttribute("max")))));
  const picture = await page.locator("#board").evaluate(async (board) => {
    board.style.width = board.style.height = "380px";
    await new Promise((resolve) => setTimeout(resolve, 500));
    return board.toDataURL();
  });
  pictures.push(`<img src="${picture}">`);
}

const card = await browser.newPage({ viewport: { width: 1200, height: 630 } });
await card.setContent(`<style>
    body { margin: 0; font: 26px/1.45 "Noto Sans CJK KR", sans-serif; color: #1d2622; text-align: center }
    h1 { display: flex; gap: 18px; justify-content: center; align-items: center; margin: 34px 0 4px; font-size: 60px }
    svg { width: 68px; height: 68px }
    p { margin: 0 0 14px }
  </style>
  <h1>${readFileSync(join(root, "web/styles/images/icon.svg"), "utf8")}Snakedice · 뱀주사위</h1>
  <p>시뮬레이션 문제의 입력을 붙여 넣으면 정답과 풀이 과정을 보여 줍니다.<br>
  Paste a simulation problem's input and watch it play out.</p>
  ${pictures.join("")}`);
await card.screenshot({ path: join(root, "web/styles/images/preview.png") });
await browser.close();
site.close();
