// Finds a program's first difference as the page does, with the page's own code and no clicks.
import { extname } from "node:path";
import { importSource, loadJudgeCore, problems, readJson } from "./project.mjs";
import { LANGUAGES } from "./recorder.mjs";
import { slippedPrograms, styledPrograms } from "./styles.mjs";

const { CompareCore } = await importSource("web/wasm/compare-core.ts");
const { learnPairs } = await importSource("web/debugger/comparison-examples.ts");
const core = await loadJudgeCore();
const comparing = core.as(CompareCore);

const PLAIN_MILLISECONDS = 5000;

function setPhrases(id) {
  const { folder } = problems.find((problem) => problem.id === id);
  const files = ["core/text/comparison.en.json", `core/problems/${folder}/mistakes.en.json`];
  core.setPhrases(Object.assign({}, ...files.map(readJson)));
}

/** `isRecorded` is false unless the recorded run did what the plain one did. */
async function firstDifference(recorder, program, input) {
  const limits = { milliseconds: PLAIN_MILLISECONDS };
  const ran = await recorder.run(program, input, limits);
  const recorded = await recorder.record(program, input, limits);
  const isExhausted = /_limit$/.test(ran.ending);
  if (
    !recorded.recording ||
    (!isExhausted && (recorded.output !== ran.output || recorded.ending !== ran.ending))
  ) {
    return { isRecorded: false };
  }
  const subject = {
    code: program.code,
    language: LANGUAGES[extname(program.file)],
    record: (example, mostWords) => recorder.record(program, example, { mostWords }),
  };
  setPhrases(program.id);
  core.open(program.id, input);
  comparing.forget();
  comparing.openRecording(recorded.recording);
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
