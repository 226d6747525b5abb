// What goes beside and behind each row of the textarea.

import type { Pointed } from "../../app/state";
import type { InputLine, Reading, Span } from "../../wasm/core";
import { firstWhere } from "../binary-search";

export interface Mark extends Span {
  kind: "error" | "warning" | "left-out" | "pointed";
}

export interface Row {
  number: number;
  text: string;
  /** Offsets count from the start of the row. */
  marks: Mark[];
  meaning: string;
  classes: string[];
}

export function rowStartsOf(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
    starts.push(at + 1);
  }
  return starts;
}

/** The index of the last of the rising `offsets` that is at most `offset`, or -1. */
export function lastAtMost(offsets: number[], offset: number): number {
  return firstWhere(offsets.length, (index) => (offsets[index] as number) > offset) - 1;
}

export function linesWithin(reading: Reading | null, start: number, end: number): InputLine[] {
  return reading?.lines.filter((line) => line.offsets[0] <= end && line.end > start) ?? [];
}

export function marksOf(text: string, reading: Reading | null, pointed: Pointed | null): Mark[] {
  const faults = (reading?.messages ?? []).flatMap(
    ({ severity, id, offset, length = 0 }): Mark[] =>
      severity === "info" || offset === undefined || id === "other_problem"
        ? []
        : [{ kind: severity, offset, length }],
  );
  const values = (pointed?.isValue ? pointed.offsets : []).map((offset): Mark => {
    // Values need not have spaces between them.
    const { offsets = [], end = offset } = linesWithin(reading, offset, offset)[0] ?? {};
    const next = offsets.find((later) => later > offset) ?? end;
    const length = /^\S*/.exec(text.slice(offset, next))?.[0].length ?? 0;
    return { kind: "pointed", offset, length };
  });
  const leftOut = (reading?.leftOut ?? []).map((span): Mark => ({ ...span, kind: "left-out" }));
  return [...faults, ...values, ...leftOut];
}

export function describeRow(
  index: number,
  view: {
    text: string;
    starts: number[];
    reading: Reading | null;
    pointed: Pointed | null;
    marks: Mark[];
  },
): Row {
  const start = view.starts[index] as number;
  const end = (view.starts[index + 1] ?? view.text.length + 1) - 1;
  const marks = view.marks
    .filter(({ offset }) => offset >= start && offset <= end)
    .map((mark) => ({ ...mark, offset: mark.offset - start }));
  const [first, second] = linesWithin(view.reading, start, end);
  const classes: string[] = marks
    .map(({ kind }) => kind)
    .filter((kind) => kind === "error" || kind === "warning");
  if (view.pointed?.offsets.some((offset) => offset >= start && offset <= end)) {
    classes.push("pointed");
  }
  return {
    number: index + 1,
    text: view.text.slice(start, end),
    marks,
    meaning: (first?.text ?? "") + (second ? " …" : ""),
    classes,
  };
}
