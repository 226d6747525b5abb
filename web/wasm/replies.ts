// The types of the core's requests and replies. docs/formats.md describes them.

export type Severity = "error" | "warning" | "info";

export interface Note {
  severity: Severity;
  id: string;
  text: string;
  values?: Slots;
  line?: number;
  column?: number;
  offset?: number;
  length?: number;
  /** The replacements that would fix it, in the order of the text. */
  fix?: (Span & { text: string })[];
}

export interface Span {
  offset: number;
  length: number;
}

/** One line of the problem's format, wherever its values stand in the text. */
export interface InputLine {
  name: string;
  item: number;
  text: string;
  values: number[];
  offsets: [number, ...number[]];
  end: number;
}

interface ReadingBase {
  messages: Note[];
  moreMessages: number;
  lines: InputLine[];
  leftOut: Span[];
  /** Only where the text holds several. */
  inputs?: (Span & { line: number })[];
  picked?: number;
  /** Other problems whose format it fits. Once they have loaded, a new reading can name them. */
  unloaded?: string[];
}

export interface Solved extends ReadingBase {
  outcome: "valid" | "outside";
  steps: number;
  answer: string;
  setup: unknown;
  marks: { step: number; kind: string }[];
}

export interface Unreadable extends ReadingBase {
  outcome: "unreadable";
}

export type Reading = Solved | Unreadable;

export interface Frame<State = unknown> {
  step: number;
  event: { id: string };
  text: string;
  state: State;
}

export interface OpenedLink {
  status: "empty" | "problem" | "example" | "input" | "cut" | "damaged" | "newer";
  problem: string | null;
  input: string;
  step: number;
  title: string;
  example: string;
  view: string;
  mistake: string;
  variant: number;
  code: string;
  from: number;
  to: number;
  /** False if an embedded player stops at `to`. */
  loops: boolean;
}

export interface StepRange {
  from: number;
  to: number;
}

export interface LinkExtras {
  title?: string;
  code?: string;
  /** Opens the compact player. A range that ends on 0 does not loop. */
  embed?: StepRange;
}

/** Something done on the board, named as in the problem's edit.c. */
export interface Edit {
  action: string;
  values?: number[];
}

/** It has no `input` if the edit was refused. */
export interface Edited {
  input?: string;
  step?: number;
  remark?: string;
}

export type Slots = Record<string, string | number>;
export type Size = "tiny" | "mid" | "max";
