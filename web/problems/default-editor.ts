// Editing as the declared format allows it. core/format/edit.c makes the edits.
import type { Point } from "../scene/geometry";
import type { InputLine } from "../wasm/core";
import type { Dimension } from "./builder";

/** A number that the input has once. */
export interface SingleField {
  symbol: string;
  index: number;
  step: number;
  /** The name of its line, which of the lines of that name it is, and its place on the line. */
  at: [line: string, which: number, place: number];
}

/** What the build takes from the format. */
export interface Editable {
  first: number;
  singles: SingleField[];
  /** The name of the grid's lines. */
  grid?: string;
  /** For each line that names a cell, where its row stands. The column follows. */
  cells: Record<string, number>;
}

export const rowAndColumn = ({ row, col }: Point): string => `(${row}, ${col})`;

/** Steppers for the fields with these symbols, or else for all single fields. */
export function steppersOf({ singles }: Editable, symbols: string[] = []) {
  const fields = singles.filter(({ symbol }) => symbols.length === 0 || symbols.includes(symbol));
  return (_: unknown, lines: InputLine[]): Dimension[] =>
    fields.map(({ symbol, index, step, at: [line, which, place] }) => ({
      name: symbol,
      value: lines.filter(({ name }) => name === line)[which]?.values[place] ?? 0,
      step,
      set: (value) => ({ action: "field", values: [index, value] }),
    }));
}

export function placesIn({ first, grid, cells }: Editable) {
  return ({ name, item, values }: InputLine, value: number | null): Point[] => {
    if (name === grid) {
      const row = values.map((_, col) => ({ row: item, col: first + col }));
      return value === null ? row : row.slice(value, value + 1);
    }
    const [row, col] = values.slice(cells[name] ?? values.length);
    return value === null && row !== undefined && col !== undefined ? [{ row, col }] : [];
  };
}
