// Takes CPython out of Pyodide. Pyodide's loader and its bridge to JavaScript are left behind:
// they are slow to start, and hold state that a copy of the memory would not put back.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";

export const pins = [
  {
    name: "pyodide",
    version: "314.0.8",
    integrity:
      "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
  },
];

const here = fileURLToPath(new URL(".", import.meta.url));
const BRIDGE = /^_?pyodide\//;

/**
 * One line of JSON with each path and size, then the contents. This compresses better than a zip,
 * and Python keeps compiled modules only for plain files.
 * @param {string} folder
 */
function library(folder) {
  const standard = Object.entries(
    unzipSync(readFileSync(join(folder, "python_stdlib.zip")), {
      filter: ({ name }) => !name.endsWith("/") && !BRIDGE.test(name),
    }),
  );
  /** @type {[string, Buffer][]} */
  const own = readdirSync(here)
    .filter((name) => name.endsWith(".py"))
    .map((name) => [name, readFileSync(join(here, name))]);
  const files = [...standard, ...own];
  const index = JSON.stringify(files.map(([path, contents]) => [path, contents.length]));
  return Buffer.concat([Buffer.from(`${index}\n`), ...files.map(([, contents]) => contents)]);
}

/**
 * Emscripten's module, as the body of a function: the sandbox cannot import modules.
 * @param {string} folder
 */
function glue(folder) {
  const script = readFileSync(join(folder, "pyodide.asm.mjs"), "utf8")
    .replaceAll("import.meta.url", '""')
    .replace("export default ", "return ");
  return Buffer.from(`"use strict";${script}`);
}

/** @param {string} folder */
export async function prepare(folder) {
  return {
    files: {
      "python.wasm": readFileSync(join(folder, "pyodide.asm.wasm")),
      "glue.js": glue(folder),
      library: library(folder),
    },
    licence: readFileSync(join(here, "licences.txt"), "utf8"),
  };
}
