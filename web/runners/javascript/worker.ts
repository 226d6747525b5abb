// Runs a program on the same imitation of Node that keeps the command line's runs warm.
import { createNodeEnvironment } from "../../../core/hosts/runtimes/node-shims.cjs";
import type { Compiled, Ending, Limits, Runner, RunResult, Source } from "../contract";
import { MOST_WORDS, RECORDING_SHARE_OF_TIME } from "../recording-writer";
import { serveRpc } from "../rpc-server";
import { isStackOverflow, Streams } from "../streams";
import { DeepStack } from "./deep-stack";
import { trackArrayGrowth } from "./memory-guard";
import {
  checkSyntax,
  FILE,
  lineOfSyntaxError,
  Program,
  recordingScript,
  type Script,
} from "./program";
import { dropBrowserGlobals, snapshotRealm } from "./realm";
import { type Listing, Recorder } from "./recorder";
import { GENERATOR_SUFFIX } from "./rewrite-recursion";

const NODE_ONLY = [
  "BroadcastChannel",
  "crypto",
  "fetch",
  "navigator",
  "AbortController",
  "Event",
  "EventTarget",
  "Blob",
];

/** The page ends the worker at the limit, so a run on the deep stack gives up a little before. */
const DEEP_SHARE_OF_LIMIT = 0.8;
const TOO_DEEP = { kind: "recursion", detail: "" } as const;

const { now } = Date;
const tasks = new MessageChannel();
const deferred: (() => void)[] = [];
const postTask = tasks.port2.postMessage.bind(tasks.port2);
tasks.port1.onmessage = () => deferred.shift()?.();

function defer(callback: () => void): void {
  deferred.push(callback);
  postTask(null);
}

let environment: ReturnType<typeof createNodeEnvironment> | undefined;
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  environment?.reportRejection(event.reason);
});

function compileToRecord(code: string): Compiled {
  try {
    return { program: recordingScript(code) };
  } catch (error) {
    return { limitation: { kind: "runtime", detail: String(error) } };
  }
}

async function compile({ code, records }: Source): Promise<Compiled> {
  if (records) {
    return compileToRecord(code);
  }
  const needsImport = { limitation: { kind: "library", detail: "import" } } as const;
  try {
    checkSyntax(code);
    return /\bimport\s*\(/.test(code) ? needsImport : { program: { code } };
  } catch (error) {
    return /^\s*import[\s{*]/m.test(code)
      ? needsImport
      : { errors: String(error), line: lineOfSyntaxError(code) };
  }
}

let program: Program;
let listing: Listing | undefined;
let restoreRealm: () => boolean;

let onGrowth: (bytes: number) => void = () => {};

async function runOnce(
  input: string,
  { milliseconds, megabytes, mostWords = MOST_WORDS }: Limits,
  start: number,
  isDeep: boolean,
): Promise<RunResult> {
  const isPast = (share: number) => now() > start + milliseconds * share;
  const streams = new Streams();
  let violation: Ending | undefined;
  const stop = (ending: Ending): void => {
    violation ??= ending;
    (running.globals.process as unknown as NodeJS.Process).exit(1);
  };
  onGrowth = (bytes) => bytes > megabytes * 2 ** 20 && stop("memory_limit");
  const running = createNodeEnvironment({
    input,
    filename: FILE,
    missingGlobals: NODE_ONLY,
    writeError: (text) => streams.writeError(text),
    writeOutput(text) {
      streams.writeOutput(text);
      if (streams.isOverLimit) {
        stop("output_limit");
      }
    },
    // Two tasks on, because a browser reports a rejected promise in a task of its own.
    defer: (callback) => defer(() => defer(callback)),
  });
  environment = running;
  const isLate = () => isPast(RECORDING_SHARE_OF_TIME);
  const recorder = listing && new Recorder(listing, mostWords, isLate, () => stop("time_limit"));
  const stack = new DeepStack(() => !recorder && isPast(DEEP_SHARE_OF_LIMIT) && stop("time_limit"));
  const main = program.instantiate(stack, isDeep, recorder);
  running.installGlobals();
  const { exitCode, unsupported } = await running.run(main);
  const needsRestart = !restoreRealm();

  const { output } = streams;
  const errors = streams.errors.replaceAll(GENERATOR_SUFFIX, "");
  const recorded = recorder && { recording: recorder.finish() };
  const ran = { output, errors, status: exitCode, needsRestart, ...recorded };
  if (recorder?.isFull) {
    return { ...ran, ending: "time_limit" };
  }
  if (unsupported) {
    return {
      ...ran,
      ending: "runtime_error",
      limitation: { kind: "library", detail: unsupported },
    };
  }
  // A worker's stack is smaller than Node's, so running out of it proves nothing. Nor does running
  // out of time on the deep stack, which is slower.
  const hasOverflowed =
    stack.hasCaughtOverflow || isStackOverflow(errors) || isStackOverflow(output);
  if ((hasOverflowed && !stack.isExhausted) || violation === "time_limit") {
    return { ...ran, ending: "runtime_error", limitation: TOO_DEEP };
  }
  if (exitCode === 0 || violation) {
    return { ...ran, ending: violation ?? "accepted" };
  }
  const line = Number(/main\.js:(\d+)/.exec(errors)?.[1]) || undefined;
  return { ...ran, ending: "runtime_error", line };
}

/** Each input is first tried at full speed. An overflow mostly comes early, and wastes little. */
async function run(input: string, limits: Limits): Promise<RunResult> {
  const start = now();
  const deadline = start + limits.milliseconds * DEEP_SHARE_OF_LIMIT;
  const ran = await runOnce(input, limits, start, false);
  const hasTimeToRepeat = now() - start < deadline - now();
  return ran.limitation === TOO_DEEP && hasTimeToRepeat && !ran.needsRestart
    ? runOnce(input, limits, start, true)
    : ran;
}

serveRpc({
  load: async () => {},
  warmUp: async () => {},
  compile,
  prepare: async (script) => {
    program = new Program((script as Script).code);
    listing = (script as Script).listing;
    dropBrowserGlobals();
    trackArrayGrowth((bytes) => onGrowth(bytes));
    restoreRealm = snapshotRealm();
  },
  run,
} satisfies Runner);
