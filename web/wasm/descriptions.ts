// What the core says of a problem itself: its format, and the types of its layers.

export interface FormatField {
  index: number;
  /** As in the statement: "N". */
  symbol: string;
  /** As in the phrases: "rows". */
  name: string;
  /** A count or a bound depends on it. */
  isSize: boolean;
  step: number;
  /** Over all valid inputs. */
  least: number;
  greatest: number;
  /** It has one of these two. Bounds are written as in format.txt. */
  words?: string[];
  ranges?: { min: string; max: string }[];
}

/** Counts are written as in format.txt. */
export interface FormatLine {
  name: string;
  list: string;
  /** On the first line of a group. */
  groups?: string;
  isInGroup: boolean;
  lines?: string;
  times?: string;
  isPacked: boolean;
  fields: FormatField[];
}

export interface Format {
  /** The number of the first row and column. */
  first: number;
  lines: FormatLine[];
}

export type PlainType = "number" | "flag" | "word" | "direction" | "cell" | "sequence" | "grid";

/** A setup or a state as one step shows it, with a type in place of each value. */
export type ShownType =
  { $: PlainType; words: string[] } | ShownType[] | { [name: string]: ShownType };
