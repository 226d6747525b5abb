// Takes CPython out of Pyodide. Pyodide's loader and its bridge to JavaScript are left behind:
// they are slow to start, and hold state that a copy of the memory would not put back.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inflateRawSync } from "node:zlib";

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
 * @param {Buffer} zip
 * @returns {Generator<[string, Buffer]>} each file's path and contents
 */
function* unzipped(zip) {
  const directory = zip.lastIndexOf("PK\x05\x06");
  let entry = zip.readUInt32LE(directory + 16);
  for (let left = zip.readUInt16LE(directory + 10); left > 0; left--) {
    const nameEnd = entry + 46 + zip.readUInt16LE(entry + 28);
    const path = zip.toString("utf8", entry + 46, nameEnd);
    const header = zip.readUInt32LE(entry + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const stored = zip.subarray(start, start + zip.readUInt32LE(entry + 20));
    if (!path.endsWith("/")) {
      yield [path, zip.readUInt16LE(entry + 10) === 0 ? stored : inflateRawSync(stored)];
    }
    entry = nameEnd + zip.readUInt16LE(entry + 30) + zip.readUInt16LE(entry + 32);
  }
}

/**
 * One line of JSON with each path and size, then the contents. This compresses better than a zip,
 * and Python keeps compiled modules only for plain files.
 * @param {string} folder
 */
function library(folder) {
  const standard = [...unzipped(readFileSync(join(folder, "python_stdlib.zip")))];
  /** @type {[string, Buffer][]} */
  const own = readdirSync(here)
    .filter((name) => name.endsWith(".py"))
    .map((name) => [name, readFileSync(join(here, name))]);
  const files = [...standard.filter(([path]) => !BRIDGE.test(path)), ...own];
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
