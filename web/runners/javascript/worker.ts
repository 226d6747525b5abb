// Runs a program on the same imitation of Node that keeps the command line's runs warm.
import { createNodeEnvironment } from "../../../core/hosts/runtimes/node-shims.cjs";
import type { Compiled, Ending, Limits, Runner, RunResult, Source } from "../contract";
import { serveRpc } from "../rpc-server";
import { isStackOverflow, Streams } from "../streams";
import { trackArrayGrowth } from "./memory-guard";
import { dropBrowserGlobals, snapshotRealm } from "./realm";

const FILE = "/main.js";
const PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];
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

// biome-ignore lint/security/noGlobalEval: running the student's code is this worker's job
const evaluate = globalThis.eval;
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

/** On one line, so that the student's line numbers hold. */
const wrapped = (code: string): string =>
  `(function (${PARAMETERS}) {${code.replace(/^#!/, "//")}\n})\n//# sourceURL=${FILE}`;

/** Only a script that is loaded by address tells the line of its syntax error. */
function lineOfSyntaxError(code: string): Promise<number | undefined> {
  return new Promise((resolve) => {
    const address = URL.createObjectURL(new Blob([`throw 0;${code}`], { type: "text/javascript" }));
    const worker = new Worker(address);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      resolve(event.lineno || undefined);
    };
    setTimeout(resolve, 2000);
  });
}

async function compile({ code }: Source): Promise<Compiled> {
  if (/^\s*import[\s{*]|\bimport\s*\(/m.test(code)) {
    return { limitation: { kind: "library", detail: "import" } };
  }
  try {
    Function(...PARAMETERS, code.replace(/^#!/, "//"));
    return { program: code };
  } catch (error) {
    return { errors: String(error), line: await lineOfSyntaxError(wrapped(code)) };
  }
}

let program = "";
let restoreRealm: () => boolean;

let onGrowth: (bytes: number) => void = () => {};

async function run(input: string, { megabytes }: Limits): Promise<RunResult> {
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
  running.installGlobals();
  const { exitCode, unsupported } = await running.run(evaluate(wrapped(program)));
  const needsRestart = !restoreRealm();

  const { output, errors } = streams;
  const ran = { output, errors, status: exitCode, needsRestart };
  if (unsupported) {
    return {
      ...ran,
      ending: "runtime_error",
      limitation: { kind: "library", detail: unsupported },
    };
  }
  if (exitCode === 0 || violation) {
    return { ...ran, ending: violation ?? "accepted" };
  }
  const line = Number(/main\.js:(\d+)/.exec(errors)?.[1]) || undefined;
  // A worker's stack is smaller than Node's, so running out of it proves nothing.
  const limitation = isStackOverflow(errors)
    ? ({ kind: "recursion", detail: "" } as const)
    : undefined;
  return { ...ran, ending: "runtime_error", line, limitation };
}

serveRpc({
  load: async () => {},
  warmUp: async () => {},
  compile,
  prepare: async (code) => {
    program = code as string;
    dropBrowserGlobals();
    trackArrayGrowth((bytes) => onGrowth(bytes));
    restoreRealm = snapshotRealm();
  },
  run,
} satisfies Runner);
