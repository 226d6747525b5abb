// How often two recordings are opened at a differing cell, on the programs in tests/problems/*/styles.
// Each slip is compared with a right program in another language, and with the one it was made from.
import { extname } from "node:path";
import { openJudge } from "../browser/judging.mjs";
import { importSource, loadJudgeCore, problems } from "../support/project.mjs";
import { recorderIn } from "../support/recorder.mjs";
import { originalOf, slippedPrograms, styledPrograms } from "../support/styles.mjs";
import { printShare, withBrowser } from "./differences.mjs";

const { FreeCore } = await importSource("web/wasm/free-core.ts");
const { recordExamples } = await importSource("web/free/match-examples.ts");
const core = await loadJudgeCore();
const free = core.as(FreeCore);

function referenceFor(slip) {
  const others = styledPrograms(slip.id).filter(
    ({ file, isUnseen }) => isUnseen === slip.isUnseen && extname(file) !== extname(slip.file),
  );
  return others[slip.line % others.length];
}

/** A recorder holds one program of each language, so each side has its own. */
async function matchOf(recorders, programs, input, passes) {
  const subjects = programs.map((program, side) => ({
    run: (text, milliseconds) => recorders[side].run(program, text, { milliseconds }),
    record: (text, mostWords, milliseconds) =>
      recorders[side].record(program, text, { mostWords, milliseconds }),
  }));
  const examined = [];
  for (const subject of subjects) {
    examined.push((await subject.record(input, 2 << 20, 5000)).recording);
    await subject.run(input, 1000);
  }
  const examples = await recordExamples({
    subjects,
    inputAt: async (index) => core.generate(programs[0].id, "tiny", index),
    passes: (reference, ran) => free.checkOutput(reference.output, ran).verdict === "accepted",
  });
  const match = examined.every(Boolean)
    ? free.match(examples, { recordings: examined, passes })
    : { kind: "none" };
  return match.isGuess ? "guess" : match.kind;
}

export const measureReference = () =>
  withBrowser(async (browser, site) => {
    const recorders = [];
    for (const page of [await browser.newPage(), await browser.newPage()]) {
      await openJudge(page, site);
      recorders.push(await recorderIn(page));
    }
    const all = [];
    for (const slip of problems.flatMap(({ id }) => slippedPrograms(id))) {
      const reference = referenceFor(slip);
      const wrong = await matchOf(recorders, [slip, reference], slip.input, false);
      const hasLead = ["cell", "count"].includes(wrong);
      const right =
        hasLead && (await matchOf(recorders, [originalOf(slip), reference], slip.input, true));
      const alike = await matchOf(recorders, [slip, originalOf(slip)], slip.input, false);
      all.push({ wrong, right, alike });
    }
    for (const kind of ["cell", "guess", "count", "agrees", "none"]) {
      printShare(`slips beside a reference: ${kind}`, all, ({ wrong }) => wrong === kind);
      printShare(`slips beside their own originals: ${kind}`, all, ({ alike }) => alike === kind);
    }
    for (const kind of ["cell", "count"]) {
      const led = all.filter(({ wrong }) => wrong === kind);
      printShare(`${kind}: the program without the slip gets one too`, led, ({ right }) =>
        ["cell", "count"].includes(right),
      );
    }
  });
