// Finds a program's first difference as the page does, with the page's own code and no clicks.
import { extname } from "node:path";
import { importSource, loadJudgeCore, problems, readJson } from "./project.mjs";
import { LANGUAGES } from "./recorder.mjs";
import { slippedPrograms, styledPrograms } from "./styles.mjs";

const { CompareCore } = await importSource("web/wasm/compare-core.ts");
const { learnPairs } = await importSource("web/debugger/comparison-examples.ts");
const { recordRun } = await importSource("web/debugger/record-run.ts");
const core = await loadJudgeCore();
const comparing = core.as(CompareCore);

const PLAIN_MILLISECONDS = 5000;

function setPhrases(id) {
  const { folder } = problems.find((problem) => problem.id === id);
  const files = ["core/text/comparison.en.json", `core/problems/${folder}/mistakes.en.json`];
  core.setPhrases(Object.assign({}, ...files.map(readJson)));
}

/** `isRecorded` is false unless the page would trust the recording. */
async function firstDifference(recorder, program, input) {
  const subject = {
    code: program.code,
    language: LANGUAGES[extname(program.file)],
    // The page's own short limits would make the outcome depend on the machine.
    run: (text) => recorder.run(program, text, { milliseconds: PLAIN_MILLISECONDS }),
    record: (text, mostWords) => recorder.record(program, text, { mostWords }),
  };
  setPhrases(program.id);
  core.open(program.id, input);
  comparing.forget();
  const load = (words) => comparing.openRecording(words);
  const { ran, failure } = await recordRun(subject, input, () => {}, load);
  if (failure) {
    return { isRecorded: false };
  }
  await learnPairs(comparing, subject, ran, () => true);
  return { isRecorded: true, ...comparing.report(), comparing };
}

/** Of the problem's programs in styles that `isWanted`: each slip on its input, each right one on an example. */
export async function outcomesOn(recorder, { id, examples }, isWanted = () => true) {
  const outcomes = [];
  for (const program of [...styledPrograms(id), ...slippedPrograms(id)].filter(isWanted)) {
    const input = program.input ?? examples[0].input;
    outcomes.push({ program, ...(await firstDifference(recorder, program, input)) });
  }
  return outcomes;
}
