// The programs in tests/problems/*/styles, on which the debugger is measured: right ones in varied
// styles, and slips, which are small edits of them. Those in styles/unseen are kept out of tuning.
//
// A marker is a comment line, `#@ CODE` or `//@ CODE`. With the comment signs taken off, a program
// prints `@ COUNT STATE` to standard error at its start (COUNT 0) and after each step, counted as
// TRACE lines are. So a slip's first wrong step is known without the debugger, which sees no marker.
//
// An entry of slips.json has a `name`, the right program it is `from`, its `edits`, the faulty
// `line`, an `input` that it fails on, and the `count` of its first wrong step on that input.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { edited, folderOf } from "./programs.mjs";
import { lines } from "./project.mjs";
import { errorsWithRealTools } from "./real-tools.mjs";

const MARKER = /^([ \t]*)(?:#|\/\/)@ (.*)$/gm;
const MARKER_OUTPUT = /^@ (\d+)\b.*$/gm;
const LANGUAGES = {
  ".c": "c",
  ".cpp": "cpp",
  ".java": "java",
  ".js": "javascript",
  ".py": "python",
};

/** Long enough for a busy machine. Only a slip that never ends uses it up. */
export const RUN_MILLISECONDS = 20_000;

const withoutMarkers = (text) => text.replace(MARKER, "");
const withMarkersRunning = (text) => text.replace(MARKER, "$1$2");

const foldersOf = (id) =>
  [
    { folder: join(folderOf(id), "styles"), isUnseen: false },
    { folder: join(folderOf(id), "styles/unseen"), isUnseen: true },
  ].filter(({ folder }) => existsSync(folder));

/** `code` has empty lines where `marked` has markers. */
const programOf = (id, file, marked, isUnseen) => ({
  id,
  file,
  code: withoutMarkers(marked),
  marked,
  isUnseen,
});

export const styledPrograms = (id) =>
  foldersOf(id).flatMap(({ folder, isUnseen }) =>
    readdirSync(folder)
      .filter((file) => extname(file) in LANGUAGES)
      .map((file) => programOf(id, file, readFileSync(join(folder, file), "utf8"), isUnseen)),
  );

export const slippedPrograms = (id) =>
  foldersOf(id).flatMap(({ folder, isUnseen }) => {
    const read = (file) => readFileSync(join(folder, file), "utf8");
    const slips = existsSync(join(folder, "slips.json")) ? JSON.parse(read("slips.json")) : [];
    return slips.map(({ name, from, edits, line, input, count }) => ({
      ...programOf(id, name + extname(from), edits.reduce(edited, read(from)), isUnseen),
      from,
      line,
      input: lines(input),
      count,
    }));
  });

/** The right program that a slip is an edit of. */
export const originalOf = ({ id, from, isUnseen }) =>
  styledPrograms(id).find((program) => program.file === from && program.isUnseen === isUnseen);

/** A program as real-tools.mjs takes it. */
export const sourceOf = ({ file, code }) => ({
  language: LANGUAGES[extname(file)],
  fileName: `Main${extname(file)}`,
  mainClass: "Main",
  megabytes: 512,
  code,
});

/** Maps each COUNT to what the markers printed for it. */
function statesOf({ file, marked }, input) {
  const source = sourceOf({ file, code: withMarkersRunning(marked) });
  const errors = errorsWithRealTools(source, input, RUN_MILLISECONDS);
  const states = new Map();
  for (const [line, count] of errors.matchAll(MARKER_OUTPUT)) {
    states.set(Number(count), `${states.get(Number(count)) ?? ""}${line}\n`);
  }
  return states;
}

/**
 * The least COUNT at which the markers of a slip and of its right program differ on the slip's
 * input, or which only one of them prints. Undefined if there is none. Runs the real tools.
 */
export function firstWrongCount(slip, original = originalOf(slip)) {
  const [right, wrong] = [original, slip].map((program) => statesOf(program, slip.input));
  return [...right.keys(), ...wrong.keys()]
    .sort((first, second) => first - second)
    .find((count) => right.get(count) !== wrong.get(count));
}
