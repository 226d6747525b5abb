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
  /** The name of the grid's lines, and the symbols of its sides where they are plain fields. */
  grid?: { line: string; sides: string[] };
  /** For each line that names a cell, where its row stands. The column follows. */
  cells: Record<string, number>;
}

/** Steppers for the fields with these symbols, or else for all single fields. */
export function steppersOf({ singles, grid }: Editable, symbols: string[] = []) {
  return (_: unknown, lines: InputLine[]): Dimension[] => {
    const read = ({ at: [line, which, place] }: SingleField) =>
      lines.filter(({ name }) => name === line)[which]?.values[place] ?? 0;
    const sides = (grid?.sides ?? []).flatMap((side) =>
      singles.filter(({ symbol }) => symbol === side),
    );
    const editOf = (field: SingleField, value: number) =>
      sides.includes(field)
        ? { action: "resize", values: sides.map((side) => (side === field ? value : read(side))) }
        : { action: "field", values: [field.index, value] };
    return singles
      .filter(({ symbol }) => symbols.length === 0 || symbols.includes(symbol))
      .map((field) => ({
        name: field.symbol,
        value: read(field),
        step: field.step,
        set: (value) => editOf(field, value),
      }));
  };
}

export function placesIn({ first, grid, cells }: Editable) {
  return ({ name, item, values }: InputLine, value: number | null): Point[] => {
    if (name === grid?.line) {
      const row = values.map((_, col) => ({ row: item, col: first + col }));
      return value === null ? row : row.slice(value, value + 1);
    }
    const [row, col] = values.slice(cells[name] ?? values.length);
    return value === null && row !== undefined && col !== undefined ? [{ row, col }] : [];
  };
}
