// A monkey uses the page. Nothing may throw, and what the page holds must not grow with use.
import { divideHeap, takeSnapshot } from "../support/heap-snapshot.mjs";
import { importSource, isFull, problems } from "../support/project.mjs";
import { chooseExample, expect, paste, test } from "./fixtures.mjs";
import { LONG, verdictAfter } from "./judging.mjs";
import { ACTIONS, Monkey } from "./monkey.mjs";
import { FREE_ACTIONS, settleFree } from "./monkey-free.mjs";

const SEED = Number(process.env.SNAKEDICE_SEED ?? 1);
const MINUTES = Number(process.env.SNAKEDICE_MINUTES ?? (isFull ? 10 : 0));
const PLAIN_ROUNDS = 2;
/** A long run is measured after each part, which shows whether the heap levels off. */
const PARTS = MINUTES ? 5 : 1;

/** In a long run the browser goes on compiling, which would hide a leak in the whole heap's size. */
const MOST_GROWTH = {
  ...(MINUTES ? { compiledMegabytes: 5, otherMegabytes: 3 } : { heapMegabytes: 3 }),
  nodes: 200,
  listeners: 6,
  frames: 0,
  workers: 0,
};

const { MOST_CHARACTERS } = await importSource("web/app/undo.ts");
/** Two bytes a character, and a tenth for the objects that hold the texts. */
const MOST_UNDO_MEGABYTES = (2.2 * MOST_CHARACTERS) / 1e6;

/** Every action once, so that even a short run leaves none out. */
async function playRound(monkey, actions) {
  const names = Object.keys(actions);
  while (names.length > 0) {
    const [name] = names.splice(monkey.below(names.length), 1);
    await test.step(name, () => actions[name](monkey));
  }
}

/** With more than undo may keep. */
async function fillUndo(page) {
  // Within the limit on text, past which a paste is refused.
  const filler = `${"x".repeat(999)}\n`.repeat(1000);
  for (let count = 0; count <= (1.5 * MOST_CHARACTERS) / filler.length; count++) {
    await paste(page, count + filler);
  }
}

/** The picker has a button for each. */
async function fillDrafts(monkey) {
  const { MOST_DRAFTS } = await importSource("web/storage/drafts.ts");
  for (let count = 0; count < MOST_DRAFTS; count++) {
    await paste(monkey.page, monkey.inputFor(problems[0].id));
  }
}

/** Each problem keeps its text and its last undo whatever their size, which may be megabytes. */
async function replaceKeptTexts(page, { examples }) {
  for (const { input } of examples.slice(0, 2)) {
    await paste(page, input);
  }
}

/** Brings the page to one and the same state, so that any difference is what it has leaked. */
async function settleBuiltIn(monkey) {
  const { page } = monkey;
  for (const problem of [...problems].reverse()) {
    await monkey.choose(problem);
    if (MINUTES) {
      await replaceKeptTexts(page, problem);
    }
  }
  if (MINUTES) {
    await fillUndo(page);
    await fillDrafts(monkey);
  }
  await chooseExample(page, problems[0].examples[0].id);
  await monkey.bringCode("console.log(27)");
  await monkey.removeTests();
  expect(await verdictAfter(page, "#run-once")).toBe("accepted");
  // The last recording stays until another takes its place.
  await monkey.press("#debug");
  await expect(page.locator("#recording")).toHaveAttribute("data-state", "ready", LONG);
  await monkey.show("board");
  await monkey.press("#to-end");
}

async function holdings(page, devtools) {
  // Chromium's own undo keeps the lines of the last 1,000 edits, until the box leaves the page.
  await page.locator("textarea").evaluateAll((boxes) => {
    for (const box of boxes) {
      box.parentNode.insertBefore(box, box.nextSibling);
    }
  });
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

const heapParts = async (devtools) => (MINUTES ? divideHeap(await takeSnapshot(devtools)) : {});

/** Once the recordings that follow a result have ended. */
async function holdingsAtRest(page, devtools) {
  let last;
  await expect(async () => {
    const before = last;
    last = await holdings(page, devtools);
    expect({ ...last, heapMegabytes: 0 }).toEqual({ ...before, heapMegabytes: 0 });
  }).toPass({ ...LONG, intervals: [MINUTES ? 3000 : 500] });
  return { ...last, ...(await heapParts(devtools)) };
}

const VIEWS = [
  { name: "the built-in problems", actions: ACTIONS, settle: settleBuiltIn, fragment: "" },
  { name: "its own problems", actions: FREE_ACTIONS, settle: settleFree, fragment: "#view=free" },
];

for (const { name, actions, settle, fragment } of VIEWS) {
  test(`a monkey breaks nothing in ${name}, and memory stays flat (seed ${SEED})${isFull ? " @full" : ""}`, async ({
    page,
    site,
  }) => {
    test.setTimeout(MINUTES * 60_000 + (PARTS + 1) * LONG.timeout);
    page.setDefaultTimeout(30_000);
    const monkey = new Monkey(page, SEED);
    const devtools = await page.context().newCDPSession(page);
    await page.goto(site + fragment, { waitUntil: "networkidle" });
    await playRound(monkey, actions);
    await settle(monkey);
    const early = await holdingsAtRest(page, devtools);

    const start = Date.now();
    const between = [];
    let rounds = 0;
    for (let part = 1; part <= PARTS; part++) {
      const end = start + (MINUTES * 60_000 * part) / PARTS;
      for (; rounds < PLAIN_ROUNDS || Date.now() < end; rounds++) {
        await playRound(monkey, actions);
      }
      await settle(monkey);
      between.push(await holdingsAtRest(page, devtools));
    }
    // The first part is the first to run much of the code often enough for it to be optimised.
    const from = { ...early, compiledMegabytes: between[0].compiledMegabytes };
    let late;
    // A sandbox that was stopped takes a moment to go.
    await expect(async () => {
      late = { ...between.at(-1), ...(await holdings(page, devtools)) };
      for (const [held, most] of Object.entries(MOST_GROWTH)) {
        expect(late[held], `${held}, from ${from[held]}`).toBeLessThanOrEqual(from[held] + most);
      }
    })
      .toPass({ timeout: 10_000 })
      .finally(() => {
        const count = rounds * Object.keys(actions).length;
        console.log(JSON.stringify({ name, actions: count, early, between, late }));
      });
    for (const { undoMegabytes = 0 } of between) {
      expect(undoMegabytes).toBeLessThanOrEqual(MOST_UNDO_MEGABYTES);
    }
  });
}
