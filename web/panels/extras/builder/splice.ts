// Puts an input that was edited on the board back into a text that may hold more than that input.
import type { Core, Reading } from "../../../wasm/core";

interface Source {
  problem: string;
  text: string;
  pick: number;
  reading: Reading;
}

export interface Spliced {
  text: string;
  pick: number;
  /** Words of the old text are gone, such as a comment beside a value. */
  dropsWords: boolean;
}

const HAS_WORDS = /[\p{L}\p{N}]/u;

/** It may open other texts in `core`. */
export function spliceInput(core: Core, source: Source, input: string): Spliced {
  const { problem, text, pick, reading } = source;
  const offsets = reading.lines.flatMap((line) => [line.offsets[0], line.end]);
  const [start, end] = [Math.min(...offsets), Math.max(...offsets)];
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const dropsWords = reading.leftOut.some(
    ({ offset, length }) =>
      offset >= start && offset < end && HAS_WORDS.test(text.slice(offset, offset + length)),
  );
  if (!/\S/.test(before + after)) {
    return { text: input, pick: 1, dropsWords };
  }

  // Brackets and comment marks on the input's first and last lines go with the rest of them.
  const lead = before.slice(before.lastIndexOf("\n") + 1);
  const [trail = ""] = after.split("\n", 1);
  const above = HAS_WORDS.test(lead) ? before : before.slice(0, start - lead.length);
  const below = HAS_WORDS.test(trail) ? after : after.slice(trail.length);
  for (const gap of ["", "\n\n"]) {
    const spliced = above + gap + input.trimEnd() + gap + below;
    const { outcome, inputs } = core.open(problem, spliced, pick);
    const isSameSplit = inputs?.length === reading.inputs?.length;
    if (outcome !== "unreadable" && isSameSplit && core.tidy() === input) {
      return { text: spliced, pick, dropsWords };
    }
  }
  return { text: input, pick: 1, dropsWords: true };
}
