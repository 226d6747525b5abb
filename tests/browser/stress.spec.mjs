// A monkey uses the page. Nothing may throw, and what the page holds must not grow with use.
import { importSource, isFull, problems } from "../support/project.mjs";
import { chooseExample, expect, open, paste, test } from "./fixtures.mjs";
import { LONG, verdictAfter } from "./judging.mjs";
import { ACTIONS, Monkey } from "./monkey.mjs";

const SEED = Number(process.env.SNAKEDICE_SEED ?? 1);
const MINUTES = Number(process.env.SNAKEDICE_MINUTES ?? (isFull ? 10 : 0));
const PLAIN_ROUNDS = 2;

/** The heap also holds compiled code, which fills up slowly. */
const MOST_GROWTH = {
  heapMegabytes: MINUTES ? 8 : 3,
  nodes: 200,
  listeners: 6,
  frames: 0,
  workers: 0,
};

/** Every action once, so that even a short run leaves none out. */
async function playRound(monkey) {
  const names = Object.keys(ACTIONS);
  while (names.length > 0) {
    const [name] = names.splice(monkey.below(names.length), 1);
    await test.step(name, () => ACTIONS[name](monkey));
  }
}

/** A long run fills undo to its limit, so both measurements are taken with it full. */
async function fillUndo(page) {
  const { MOST_CHARACTERS } = await importSource("web/app/undo.ts");
  // Within the limit on text, past which a paste is refused.
  const filler = `${"x".repeat(999)}\n`.repeat(1000);
  for (let count = 0; count <= MOST_CHARACTERS / filler.length; count++) {
    await paste(page, count + filler);
  }
}

/** Brings the page to one and the same state, so that any difference is what it has leaked. */
async function settle(monkey) {
  const { page } = monkey;
  if (MINUTES) {
    await monkey.choose(problems[0]);
    await fillUndo(page);
  }
  for (const problem of [...problems].reverse()) {
    await monkey.choose(problem);
  }
  await chooseExample(page, problems[0].examples[0].id);
  await monkey.bringCode("console.log(27)");
  expect(await verdictAfter(page, "#run-once")).toBe("accepted");
  await monkey.show("board");
  await monkey.press("#to-end");
  // Chromium's own undo keeps the lines of the last 1,000 pastes, until the box leaves the page.
  await page.locator("#input").evaluate((box) => box.parentNode.insertBefore(box, box.nextSibling));
}

async function holdings(page, devtools) {
  await devtools.send("HeapProfiler.collectGarbage");
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize = 0 } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  return {
    heapMegabytes: Math.round((usedSize + backingStorageSize) / 1e4) / 100,
    nodes,
    listeners: jsEventListeners,
    frames: page.frames().length,
    workers: page.workers().length,
  };
}

test(`a monkey breaks nothing, and memory stays flat (seed ${SEED})${isFull ? " @full" : ""}`, async ({
  page,
  site,
}) => {
  test.setTimeout(MINUTES * 60_000 + 2 * LONG.timeout);
  page.setDefaultTimeout(30_000);
  const monkey = new Monkey(page, SEED);
  const devtools = await page.context().newCDPSession(page);
  await open(page, site);
  await playRound(monkey);
  await settle(monkey);
  const early = await holdings(page, devtools);

  const end = Date.now() + MINUTES * 60_000;
  let rounds = 0;
  for (; rounds < PLAIN_ROUNDS || Date.now() < end; rounds++) {
    await playRound(monkey);
  }
  await settle(monkey);
  let late;
  // A sandbox that was stopped takes a moment to go.
  await expect(async () => {
    late = await holdings(page, devtools);
    for (const [name, most] of Object.entries(MOST_GROWTH)) {
      expect(late[name], `${name}, from ${early[name]}`).toBeLessThanOrEqual(early[name] + most);
    }
  })
    .toPass({ timeout: 10_000 })
    .finally(() => {
      const actions = rounds * Object.keys(ACTIONS).length;
      console.log(JSON.stringify({ actions, early, late }));
    });
});
