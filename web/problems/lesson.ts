// What a problem's lesson.ts exports. Like its scene, it only restates the core's facts.

import type { CellPair, Direction, Point } from "../scene/geometry";
import type { Shape } from "../scene/shapes";
import type { ColorName } from "../scene/theme";
import type { Frame, Slots } from "../wasm/core";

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

export interface Lesson {
  legend: LegendEntry[];
  /** How each kind of event looks on the timeline. Its name is the phrase "mark.KIND". */
  marks: Record<string, { sign: string; color: ColorName }>;
  /** The lines of the phrase "code", from 1, that the step carried out. */
  codeLines(frame: Frame): number[];
  /** The state that a solution has to keep. */
  inspect(setup: unknown, frame: Frame, say: Say): Widget[];
  /** What a screen reader hears for a cell. */
  describe(setup: unknown, frame: Frame, cell: Point, say: Say): (string | false | undefined)[];
  /** For a problem that prints as it goes. */
  linesPrinted?(state: unknown): number;
}

export const ARROW_SIGNS: Record<Direction, string> = {
  north: "↑",
  east: "→",
  south: "↓",
  west: "←",
};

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
