// Runs one JavaScript program many times in one Node process, each time in a new realm.
//
// Usage: node warm.cjs PROGRAM. Writes "ready" to descriptor 4, then answers each byte on
// descriptor 3 with one run and a line "STATUS 0". Exits without an answer where the program needs
// more of Node than the shims have.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const v8 = require("node:v8");
const vm = require("node:vm");
const { nodeEnvironmentScript } = require("./node-shims.cjs");

/** @typedef {typeof import("./node-shims.cjs").createNodeEnvironment} CreateEnvironment */

const REQUESTS = 3;
const REPLIES = 4;
const CANNOT_SERVE = 70;
const MODULE_NAMES = ["exports", "require", "module", "__filename", "__dirname"];
const RUNS_BETWEEN_COLLECTIONS = 100;

/** @param {unknown} reason @returns {never} */
function giveUp(reason) {
  fs.writeSync(2, `${reason}\n`);
  process.exit(CANNOT_SERVE);
}

/** A script whose value is the program as a CommonJS function. @param {string} filename */
function compileProgram(filename) {
  const source = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
  if (/\bimport\s*\(/.test(source)) giveUp("unsupported: import()");
  // Stray braces could pair up with the wrapper's, so the source must also compile alone.
  vm.compileFunction(source, MODULE_NAMES, { filename });
  return new vm.Script(`(function (${MODULE_NAMES}) {\n${source}\n})`, {
    filename,
    lineOffset: -1,
  });
}

/** Where Node offers it, a plain global object, which is much faster than an intercepted one. */
function createRealm() {
  return vm.createContext(Reflect.get(vm, "constants")?.DONT_CONTEXTIFY);
}

function globalsOnlyNodeHas() {
  const standard = new Set(vm.runInContext("Object.getOwnPropertyNames(this)", createRealm()));
  return Object.getOwnPropertyNames(globalThis).filter((name) => !standard.has(name));
}

/** Left to itself, V8 lets hundreds of megabytes of dead realms pile up. @returns {() => void} */
function exposeCollector() {
  v8.setFlagsFromString("--expose-gc");
  const collect = vm.runInNewContext("gc");
  v8.setFlagsFromString("--no-expose-gc");
  return collect;
}

/** @param {string} filename */
async function serve(filename) {
  const program = compileProgram(filename);
  const shims = new vm.Script(nodeEnvironmentScript(), { filename: "node-shims.cjs" });
  const collectGarbage = exposeCollector();
  const host = {
    filename,
    execPath: process.execPath,
    env: { ...process.env },
    missingGlobals: globalsOnlyNodeHas(),
    writeOutput: (/** @type {string} */ text) => fs.writeSync(1, text),
    writeError: (/** @type {string} */ text) => fs.writeSync(2, text),
    defer: setImmediate,
  };

  /** @type {ReturnType<CreateEnvironment> | undefined} */
  let environment;
  process.on("unhandledRejection", (reason) => environment?.reportRejection(reason));

  fs.writeSync(REPLIES, "ready\n");
  for (let runs = 1; fs.readSync(REQUESTS, Buffer.alloc(1)) > 0; runs++) {
    const realm = createRealm();
    /** @type {CreateEnvironment} */
    const createEnvironment = shims.runInContext(realm);
    environment = createEnvironment({ ...host, input: fs.readFileSync(0, "utf8") });
    environment.installGlobals();
    const { exitCode, unsupported } = await environment.run(program.runInContext(realm));
    if (unsupported) giveUp(`unsupported: ${unsupported}`);
    fs.writeSync(REPLIES, `${exitCode} 0\n`);
    if (runs % RUNS_BETWEEN_COLLECTIONS === 0) collectGarbage();
  }
}

serve(path.resolve(process.argv[2] ?? "main.js")).catch(giveUp);
