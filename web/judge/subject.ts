// A compiled program, as the debugger runs it.
import type { Subject } from "../debugger/host";
import type { Compiled, RunResult } from "../runners/contract";
import { sourceOf } from "./builder";
import type { JudgeClient, Submission } from "./judge-run";

function notRecorded(compiled: Exclude<Compiled, { program: unknown }>): RunResult {
  // The plain program compiled, so an error here is the recorder's and not the student's.
  const limitation =
    "limitation" in compiled
      ? compiled.limitation
      : { kind: "runtime" as const, detail: compiled.errors };
  return { ending: "runtime_error", output: "", errors: "", status: 1, limitation };
}

export function subjectOf(client: JudgeClient, plain: Submission, signal: AbortSignal): Subject {
  const { code, facts, toolchain } = plain;
  let recorder: Promise<Compiled> | undefined;
  let last: Promise<unknown> = Promise.resolve();

  /** A toolchain holds one program at a time. */
  const inTurn = (work: (limit: number) => Promise<RunResult>): Promise<RunResult> => {
    const result = last.then(async () => {
      const limit = await client.timeLimitFor(facts);
      signal.throwIfAborted();
      return work(limit);
    });
    last = result.catch(() => {});
    return result;
  };

  return {
    code,
    language: facts.language,
    run: (input, milliseconds) =>
      inTurn((limit) => client.run(plain, input, milliseconds ?? limit, signal)),
    record: (input, mostWords, milliseconds) =>
      inTurn(async (limit) => {
        recorder ??= toolchain.compile({ ...sourceOf(code, facts), records: true });
        const compiled = await recorder;
        signal.throwIfAborted();
        if (!("program" in compiled)) {
          return notRecorded(compiled);
        }
        const recording = { ...plain, program: compiled.program, mostWords };
        return client.run(recording, input, milliseconds ?? limit, signal);
      }),
  };
}
