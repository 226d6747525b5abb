// How often two recordings are opened at a differing cell, on the programs in tests/problems/*/styles.
// Each slip is compared with a right program in another language, and so is the one it was made from.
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

async function matchOf(recorder, programs, input) {
  const subjects = programs.map((program) => ({
    run: (text, milliseconds) => recorder.run(program, text, { milliseconds }),
    record: (text, mostWords, milliseconds) =>
      recorder.record(program, text, { mostWords, milliseconds }),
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
  const match = examined.every(Boolean) ? free.match(examples, examined) : { kind: "none" };
  return match.isGuess ? "guess" : match.kind;
}

export const measureReference = () =>
  withBrowser(async (browser, site) => {
    const page = await browser.newPage();
    await openJudge(page, site);
    const recorder = await recorderIn(page);
    const all = [];
    for (const slip of problems.flatMap(({ id }) => slippedPrograms(id))) {
      const reference = referenceFor(slip);
      const wrong = await matchOf(recorder, [slip, reference], slip.input);
      const hasLead = ["cell", "guess", "count"].includes(wrong);
      const right = hasLead && (await matchOf(recorder, [originalOf(slip), reference], slip.input));
      all.push({ wrong, right });
    }
    for (const kind of ["cell", "guess", "count", "agrees", "none"]) {
      printShare(`slips beside a reference: ${kind}`, all, ({ wrong }) => wrong === kind);
    }
    for (const kind of ["cell", "guess", "count"]) {
      const led = all.filter(({ wrong }) => wrong === kind);
      printShare(`${kind}: the program without the slip gets one too`, led, ({ right }) =>
        ["cell", "guess", "count"].includes(right),
      );
    }
  });
