// The part of Node that solutions use, in plain JavaScript, for a vm context or a Web Worker.
// It imitates a process whose standard streams are regular files. Whatever it lacks, or Node's
// versions disagree on, ends the run as "unsupported" instead of being guessed.
//
// Each node-*.cjs beside this file is one function that refers to nothing outside itself, so that
// its text can be evaluated in the program's realm. This file joins them, and runs the event loop.
const { createBytes } = require("./node-bytes.cjs");
const { createEvents } = require("./node-events.cjs");
const { createFormatting } = require("./node-formatting.cjs");
const { createFs } = require("./node-fs.cjs");
const { createGuards } = require("./node-guards.cjs");
const { createModules } = require("./node-modules.cjs");
const { createPath } = require("./node-path.cjs");
const { createReadline } = require("./node-readline.cjs");
const { createStreams } = require("./node-streams.cjs");
const { createTimers } = require("./node-timers.cjs");

/**
 * @typedef {object} Host
 * @property {string} input All of standard input.
 * @property {(text: string) => unknown} writeOutput
 * @property {(text: string) => unknown} writeError
 * @property {(callback: () => void) => unknown} defer Calls back in a new task, after microtasks.
 * @property {string} [filename] The program's absolute path.
 * @property {string} [execPath]
 * @property {Record<string, string | undefined>} [env]
 * @property {string[]} [missingGlobals] Globals of Node that this realm lacks.
 *
 * @typedef {object} Ending
 * @property {number} exitCode
 * @property {string} [unsupported] What the shims lacked. If set, the run says nothing.
 *
 * @typedef {(...values: any[]) => unknown} Callback
 */

/**
 * Makes the environment for one run.
 * @param {Host} host
 */
function createNodeEnvironment(host) {
  "use strict";
  // biome-ignore lint/suspicious/noShadowRestrictedNames: A sloppy program may assign to these.
  const { Array, Number, Object } = globalThis;
  const { defer, filename = "/main.js" } = host;
  const guards = createGuards();
  const bytes = createBytes(guards);
  const events = createEvents(guards);
  const timers = createTimers(guards);
  const streams = createStreams(host, guards, bytes, events, timers);
  const path = createPath(filename, guards);
  const { inspect, format } = createFormatting(guards);
  const { STOPPED, state, unsupported, partial, requireFunction } = guards;
  const { stdin, stdout, stderr } = streams;
  const { ticks, nextTick } = timers;
  const { dirname, join, normalize, resolve } = path;

  // ---- Ending

  let exiting = false;

  function currentExitCode() {
    const code = process.exitCode ?? 0;
    return Number.isInteger(code) ? code : unsupported("an exit code that is not an integer");
  }

  /** @param {number} [code] @returns {never} */
  function exit(code) {
    if (code !== undefined) process.exitCode = code;
    if (!exiting && !state.ending) {
      exiting = true;
      process.emit("exit", currentExitCode());
    }
    state.ending ??= { exitCode: currentExitCode() & 0xff };
    throw STOPPED;
  }

  /** @param {unknown} error */
  function crash(error) {
    if (state.ending) return;
    if (exiting) {
      state.ending = { exitCode: 1, unsupported: "an error while exiting" };
      return;
    }
    const lines = inspect(error).split("\n");
    const isShown = (/** @type {string} */ line) =>
      !line.startsWith("    at ") || line.includes(filename);
    host.writeError(`${lines.filter(isShown).join("\n")}\n`);
    attempt(() => exit(1));
  }

  /** @param {() => unknown} action */
  function attempt(action) {
    try {
      if (!state.ending) action();
    } catch (error) {
      crash(error);
    }
  }

  // ---- The event loop

  const LOADER_STACK_WORDS = 256;

  /** Input takes a millisecond to arrive. With nothing left to do, the process exits. */
  function runNextTask() {
    const first = timers.firstTimer();
    const awaitsInput = streams.awaitsInput();
    if (first && (!awaitsInput || first[1].due <= 1)) timers.fire(...first);
    else if (awaitsInput) streams.deliverInput();
    else exit();
  }

  /** @param {() => unknown} task @param {(ending: Ending) => void} finish */
  function runLoop(task, finish) {
    attempt(task);
    for (const tick of ticks) attempt(tick);
    ticks.length = 0;
    defer(() => {
      if (state.ending) finish(state.ending);
      else runLoop(ticks.length ? () => {} : runNextTask, finish);
    });
  }

  // ---- What the program sees

  const process = events.createEmitter("process", ["exit", "SIGINT", "SIGTERM"], {
    stdin,
    stdout,
    stderr,
    platform: "linux",
    env: { ...host.env },
    argv: [host.execPath ?? "/usr/bin/node", filename],
    exitCode: /** @type {number | undefined} */ (undefined),
    exit,
    nextTick,
    cwd: () => dirname,
  });

  /** @param {typeof stdout} stream @returns {(...values: unknown[]) => void} */
  const printerTo =
    (stream) =>
    (...values) => {
      stream.write(`${format(...values)}\n`);
    };

  const [log, warn] = [printerTo(stdout), printerTo(stderr)];
  const console = partial("console", { log, info: log, debug: log, warn, error: warn });

  const load = createModules(filename, guards, path, {
    buffer: { Buffer: bytes.Buffer },
    console,
    fs: createFs(filename, guards, bytes, streams, path),
    os: { EOL: "\n" },
    path: { join, normalize, resolve, sep: "/" },
    process,
    readline: createReadline(guards, events, streams),
    timers: timers.globals,
  });
  const module = partial("module", { exports: {}, id: ".", filename, parent: null });
  const require = partial("require", Object.assign(load, { main: module }));

  const globals = {
    Buffer: bytes.Buffer,
    console,
    process,
    global: globalThis,
    ...timers.globals,
    /** @param {() => unknown} callback */
    queueMicrotask(callback) {
      requireFunction(callback);
      Promise.resolve().then(() => attempt(callback));
    },
  };

  return {
    globals,

    /** Puts `globals` on this realm's global object, and traps the host's `missingGlobals`. */
    installGlobals() {
      /** @param {string} name @param {unknown} value */
      const define = (name, value) =>
        Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
      for (const name of host.missingGlobals ?? []) {
        if (name in globals) continue;
        const trap = () => unsupported(name);
        Object.defineProperty(globalThis, name, { get: trap, set: trap, configurable: true });
      }
      for (const [name, value] of Object.entries(globals)) define(name, value);
    },

    /**
     * Runs the program until it exits. Call it once.
     * @param {Function} program A function of exports, require, module, __filename and __dirname.
     * @returns {Promise<Ending>}
     */
    run(program) {
      function start() {
        streams.openInput();
        program.call(module.exports, module.exports, require, module, filename, dirname);
      }
      // Unused arguments take up the stack that Node's loader would, so recursion goes no deeper.
      const startPadded = () => Reflect.apply(start, undefined, Array(LOADER_STACK_WORDS));
      // In a task of its own, so that microtasks wait for the first ticks, as in Node.
      return new Promise((finish) => defer(() => runLoop(startPadded, finish)));
    },

    /** Only the host can see a promise rejected with no handler, and must pass it here. */
    reportRejection: crash,
  };
}

/** A script whose value is createNodeEnvironment, for another realm. */
function nodeEnvironmentScript() {
  const parts = [
    createBytes,
    createEvents,
    createFormatting,
    createFs,
    createGuards,
    createModules,
    createPath,
    createReadline,
    createStreams,
    createTimers,
  ];
  return `(() => {\n${parts.join("\n")}\nreturn ${createNodeEnvironment};\n})()`;
}

module.exports = { createNodeEnvironment, nodeEnvironmentScript };
