// Runs a program plainly and recorded, and trusts the recording only if the two agree.
import type { RunResult } from "../runners/contract";
import { MOST_WORDS } from "../runners/recording-writer";
import type { Opened } from "../wasm/recording-core";
import type { Subject } from "./host";

/** A plain run that takes longer would fill any recording, so its end is not waited for. */
const PLAIN_MILLISECONDS = 1000;
const ENDLESS_MILLISECONDS = 2500;

export const MOST_MEGABYTES = (4 * MOST_WORDS) >> 20;

export type Outcome = { ran: RunResult } & (
  | { opened: Opened; words: Int32Array }
  | { failure: "unsupported" | "missing" | "differs"; detail?: string }
);

const ranOut = ({ ending }: RunResult): boolean => ending.endsWith("_limit");

function agrees(ran: RunResult, recorded: RunResult, isFull: boolean): boolean {
  if (isFull) {
    return ranOut(ran) || ran.output.startsWith(recorded.output);
  }
  return ran.ending === recorded.ending && ran.output === recorded.output;
}

/** `load` opens the words in the core. */
export async function recordRun(
  subject: Subject,
  input: string,
  onRecording: () => void,
  load: (words: Int32Array) => Opened,
): Promise<Outcome> {
  let ran = await subject.run(input, PLAIN_MILLISECONDS);
  const isLong = ran.ending === "time_limit";
  onRecording();
  const recorded = await subject.record(
    input,
    MOST_WORDS,
    isLong ? ENDLESS_MILLISECONDS : undefined,
  );
  const limitation = ran.limitation ?? recorded.limitation;
  if (limitation) {
    return { ran, failure: "unsupported", detail: limitation.detail };
  }
  if (!recorded.recording?.length) {
    return { ran, failure: "missing" };
  }
  const opened = load(recorded.recording);
  const isFull = opened.end === "full";
  if (isLong && !isFull && recorded.ending !== "time_limit") {
    // The machine was busy, and the program is not slow.
    ran = await subject.run(input);
  }
  return agrees(ran, recorded, isFull)
    ? { ran, opened, words: recorded.recording }
    : { ran, failure: "differs" };
}
