// What the inspector and the legend are made of. Like a scene, they only restate the core's facts.

import type { CellPair, Direction, Point } from "../scene/geometry";
import type { Shape } from "../scene/shapes";
import type { ColorName } from "../scene/theme";
import type { Slots } from "../wasm/core";

export type Say = (key: string, slots?: Slots) => string;

/** Each look comes with words or a sign of its own, so that none rests on colour alone. */
export type Look = "added" | "removed" | "current" | "bad" | "plain";

export interface Chip {
  text: string;
  tag?: string;
  look?: Look;
}

export type Widget =
  | { kind: "facts"; facts: [label: string, value: string | number][] }
  /** It shows `lines` lines whatever it holds, so that nothing below it jumps. */
  | { kind: "chips"; title: string; chips: Chip[]; lines: number }
  | { kind: "rows"; title: string; rows: { cells: string[]; look: Look }[] }
  /** Tiles side by side, each set on a small grid of its own. */
  | { kind: "figures"; figures: { title: string; tiles: (Chip & Point)[] }[] }
  | { kind: "remark"; text: string };

/** One symbol of the board, and the key of the phrase that names it. */
export interface LegendEntry {
  word: string;
  /** They stand on a row of cells that starts at `SWATCH`. */
  shapes: Shape[];
  /** The length of that row, if it is more than 1. */
  cols?: number;
}

export const SWATCH: Point = { row: 1, col: 1 };
export const SWATCH_CELL: CellPair = [1, 1];

/** How a kind of event looks on the timeline. */
export interface Mark {
  sign: string;
  color: ColorName;
}

export const ARROW_SIGNS: Record<Direction, string> = {
  north: "↑",
  east: "→",
  south: "↓",
  west: "←",
};

const DIAGONAL_SIGNS = { northeast: "↗", southeast: "↘", southwest: "↙", northwest: "↖" };

/** The arrow for any of the eight directions. Another word stays as it is. */
export function signOf(word: string): string {
  return ({ ...ARROW_SIGNS, ...DIAGONAL_SIGNS } as Record<string, string>)[word] ?? word;
}

/** Values side by side, each under its phrase "state.NAME". */
export function facts(say: Say, values: Record<string, string | number>): Widget {
  const named = Object.entries(values);
  return { kind: "facts", facts: named.map(([name, value]) => [say(`state.${name}`), value]) };
}

/** A list under its phrase "state.NAME", on `lines` lines. */
export function chips(say: Say, name: string, list: Chip[], lines: number): Widget {
  return { kind: "chips", title: say(`state.${name}`), chips: list, lines };
}

/** A cell as text. It goes through `say`, which counts from 0 or 1 as the user chose. */
export function cellText(
  [row, col]: CellPair,
  say: Say,
  form: "pair" | "bare" | "short" = "pair",
): string {
  return say(`place.${form}`, { row, col });
}

/** At most `most` chips: those at both ends, and between them a count of the rest. */
export function shortened<Item>(items: Item[], most: number, chipOf: (item: Item) => Chip): Chip[] {
  if (items.length <= most) {
    return items.map(chipOf);
  }
  const gap: Chip = { text: `… ${items.length - most + 1} …`, look: "plain" };
  const front = Math.ceil((most - 1) / 2);
  return [...items.slice(0, front).map(chipOf), gap, ...items.slice(front + 1 - most).map(chipOf)];
}
