// Joins a recorder to a run.
import type { Limits, RunResult } from "../contract";
import { MOST_WORDS, RECORDING_SHARE_OF_TIME, RecordingWriter } from "../recording-writer";
import { isStackOverflow } from "../streams";
import { type Prepared, Stop } from "../wasi";
import { Memory } from "./memory";
import { type Hooks, type Plan, SIGNATURES } from "./plan";
import { Recorder } from "./recorder";

/** The program's own exit writes out what its streams hold back. */
function stop(exports: WebAssembly.Exports): never {
  try {
    (exports.exit as (status: number) => void)(0);
  } catch {
    // It always ends by throwing.
  }
  throw new Stop("time_limit");
}

export async function runRecorded(
  plan: Plan,
  prepared: Prepared,
  limits: Limits,
  start: (hooks: WebAssembly.Imports) => Promise<RunResult>,
): Promise<RunResult> {
  const deadline = performance.now() + RECORDING_SHARE_OF_TIME * limits.milliseconds;
  let recorder!: Recorder;
  let failure: string | undefined;
  prepared.onInstance = (exports) => {
    const memory = exports.memory as WebAssembly.Memory;
    const writer = new RecordingWriter(limits.mostWords ?? MOST_WORDS);
    recorder = new Recorder(plan, new Memory(memory), writer, deadline, () => stop(exports));
  };
  const guarded = (name: keyof Hooks) => (first: number, second: number) => {
    try {
      recorder[name](first, second);
    } catch (thrown) {
      // A fault of the recorder's must not pass for a crash of the program's.
      failure ??= thrown instanceof Stop || isStackOverflow(thrown) ? undefined : String(thrown);
      throw thrown;
    }
  };
  const hooks = (Object.keys(SIGNATURES) as (keyof Hooks)[]).map((name) => [name, guarded(name)]);
  const { limitation, ...result } = await start({ record: Object.fromEntries(hooks) });
  if (failure) {
    return { ...result, limitation: { kind: "runtime", detail: failure } };
  }
  // The only other limitation of a run is recursion that is too deep for this browser.
  const recording = recorder.finish(limitation !== undefined);
  return { ...result, ...(limitation && { ending: "time_limit" }), recording };
}
