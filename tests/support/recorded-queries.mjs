// Records a program in the page's sandbox, and opens the recording in a core in Node.js.
import { importSource, loadJudgeCore, readJson } from "./project.mjs";
import { recorderIn } from "./recorder.mjs";

export async function queriesIn(page) {
  const recorder = await recorderIn(page);
  const core = await loadJudgeCore();
  const as = async (file, name) => core.as((await importSource(`web/wasm/${file}.ts`))[name]);
  const recordings = await as("recording-core", "RecordingCore");
  core.setPhrases(readJson("core/text/recording.en.json"));
  async function record(program, input, limits) {
    const ran = await recorder.record(program, input, limits);
    return { ran, opened: ran.recording && recordings.openRecording(ran.recording) };
  }
  const [queries, search] = [
    await as("query-core", "QueryCore"),
    await as("search-core", "SearchCore"),
  ];
  return { core, record, queries, search };
}
