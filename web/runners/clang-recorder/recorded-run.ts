// Joins a recorder to a run.
import type { Limits, RunResult } from "../contract";
import { type Prepared, Stop } from "../wasi";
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
  const startedAt = performance.now();
  let recorder!: Recorder;
  prepared.onInstance = (exports) => {
    const milliseconds = limits.milliseconds - (performance.now() - startedAt);
    const memory = exports.memory as WebAssembly.Memory;
    recorder = new Recorder(plan, memory, { ...limits, milliseconds }, () => stop(exports));
  };
  const hooks = (Object.keys(SIGNATURES) as (keyof Hooks)[]).map((name) => [
    name,
    (first: number, second: number) => recorder[name](first, second),
  ]);
  const { limitation, ...result } = await start({ record: Object.fromEntries(hooks) });
  // The only limitation of a run is recursion that is too deep for this browser.
  const recording = recorder.finish(limitation !== undefined);
  return { ...result, ...(limitation && { ending: "time_limit" }), recording };
}
