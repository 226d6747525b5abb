// Records the program on the small inputs from which the core learns the pairs.
import type { RunResult } from "../runners/contract";
import type { CompareCore } from "../wasm/compare-core";
import type { Subject } from "./host";

/** A run on a tiny input that takes longer is stuck, and its beginning tells enough. */
const EXAMPLE_MILLISECONDS = 2000;

/** After this many runs that could not be recorded, more would only waste time. */
const MOST_TROUBLES = 8;

/**
 * The input and its recording are open in the core. Resolves to false for a problem that has no
 * steps to compare, or once `isWanted` is false.
 */
export async function learnPairs(
  core: CompareCore,
  subject: Subject,
  ran: RunResult,
  isWanted: () => boolean,
): Promise<boolean> {
  let wanted = core.start(ran);
  if (!wanted.isCompared) {
    return false;
  }
  for (let troubles = 0; wanted.input !== undefined && troubles < MOST_TROUBLES; ) {
    const example = await subject.record(wanted.input, wanted.mostWords, EXAMPLE_MILLISECONDS);
    if (!isWanted()) {
      return false;
    }
    troubles += Number(!example.recording);
    wanted = core.add(example);
  }
  core.learn(subject.language, subject.code);
  return true;
}
