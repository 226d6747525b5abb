// What the debugger needs of the page around it.
import type { App } from "../app/app";
import type { CodeLanguage, RunResult } from "../runners/contract";
import type { Slots } from "../wasm/core";
import type { JudgeCore } from "../wasm/judge-core";

/** A student's program that has compiled. Once it is cancelled, both methods reject. */
export interface Subject {
  code: string;
  language: CodeLanguage;
  run(input: string, milliseconds?: number): Promise<RunResult>;
  /** The first call compiles it again. If that fails, the result has a `limitation`. */
  record(input: string, mostWords: number, milliseconds?: number): Promise<RunResult>;
}

export interface DebuggerHost {
  app: App;
  /** The core has the phrases of web/text/debugger.*.json. Others open inputs in it too. */
  catalogue: { core: JudgeCore; say(key: string, slots?: Slots): string };
  /** Lights the running line, and marks others more faintly. With no line, it clears both. */
  lightLines(line?: number, marked?: number[]): void;
}

export type Say = (key: string, slots?: Slots) => string;

/** For the phrases whose keys start with "debugger.". */
export const sayOf =
  ({ catalogue }: DebuggerHost): Say =>
  (key, slots) =>
    catalogue.say(`debugger.${key}`, slots);
