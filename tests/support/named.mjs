// For a file whose tests use particular problems, which SNAKEDICE_ONLY may leave out.
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { idsIn, needs } from "./project.mjs";

/** Ends the title of a test that takes each problem in turn, and needs no particular one. */
export const EACH = "@each";

/** A test needs the problems that its title names, or else all that its file names. */
export function skipFor(title, file, ...alsoNeeded) {
  if (title.includes(EACH)) {
    return false;
  }
  const named = idsIn(title);
  return needs(
    ...(named.length > 0 ? named : [...idsIn(readFileSync(file, "utf8")), ...alsoNeeded]),
  ).skip;
}

/** Node's `test`, for the file at that address. */
export function testIn(address) {
  return (title, ...rest) => {
    const options = rest.length > 1 ? rest[0] : {};
    return test(
      title,
      { ...options, skip: options.skip || skipFor(title, new URL(address)) },
      rest.at(-1),
    );
  };
}
