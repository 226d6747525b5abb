// The module path, for a program that runs in its own folder.

/**
 * @param {string} filename
 * @param {ReturnType<typeof import("./node-guards.cjs").createGuards>} guards
 */
function createPath(filename, guards) {
  "use strict";
  const { rejectArgument } = guards;

  /** @param {string} path */
  function normalize(path) {
    const isAbsolute = path.startsWith("/");
    /** @type {string[]} */
    const parts = [];
    for (const part of path.split("/")) {
      if (part === ".." && parts.length && parts.at(-1) !== "..") parts.pop();
      else if (part === ".." ? !isAbsolute : part && part !== ".") parts.push(part);
    }
    const joined = (isAbsolute ? "/" : "") + parts.join("/") || ".";
    return path.endsWith("/") && joined !== "/" ? `${joined}/` : joined;
  }

  /** @param {string[]} parts */
  function join(...parts) {
    if (parts.some((part) => typeof part !== "string")) rejectArgument("path", "string");
    return normalize(parts.filter((part) => part).join("/"));
  }

  /** @param {string[]} parts */
  function resolve(...parts) {
    const step = (/** @type {string} */ base, /** @type {string} */ part) =>
      join(part.startsWith("/") ? "" : base, part);
    return parts.reduce(step, dirname).replace(/(.)\/$/, "$1");
  }

  const dirname = join(filename, "..");

  return { dirname, join, normalize, resolve };
}

module.exports = { createPath };
