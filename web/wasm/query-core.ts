// The exports of judge.wasm that explain the open recording. Each leaves it at the moment where it was.
import type { CodeLanguage } from "../runners/contract";
import { Core, type Exports } from "./core";

export interface Origin {
  /** From the change that was asked about, back through each one that it is a copy of. */
  steps: { change: number; moment: number; line: number; text: string }[];
  /** What the last step is. */
  end: "computed" | "constant" | "input" | "unknown" | "far";
  text: string;
}

export interface Crash {
  /** Just before the statement that failed. */
  moment: number;
  line: number;
  /** With its indexes filled in: `a[5][2]`. */
  access: string;
  /** What the first index is applied to: its name in the code, and its object (-1 for a string). */
  variable: string;
  object: number;
  indexes: number[];
  /** Which of the indexes is outside, and the length that it had to stay within. */
  axis: number;
  length: number;
  /** Where there are just two indexes. */
  cell?: { row: number; col: number };
  text: string;
}

export interface EndlessLoop {
  /** Two moments at the head of one loop, `period` passes apart. */
  first: number;
  second: number;
  line: number;
  period: number;
  /** The variables that have risen between the two. All else is the same. */
  counters: string[];
  text: string;
}

export interface Growth {
  object: number;
  variable: string;
  /** The line that adds to it most, and a late moment at which it does. */
  line: number;
  moment: number;
  samples: { moment: number; length: number }[];
  repeated?: { value: string; count: number };
  text: string;
}

export interface PrintedGrid {
  /** The line of text before it, or "". */
  caption: string;
  /** Of the text, from 1. */
  line: number;
  rows: string[][];
}

interface QueryExports extends Exports {
  snakedice_query_source(length: number): number;
  snakedice_query_origin(change: number, index: number): number;
  snakedice_query_crash(length: number): number;
  snakedice_query_endless_loop(): number;
  snakedice_query_growth(): number;
  snakedice_query_printed_grids(answerLines: number, length: number): number;
}

/** In characters, so that the text and the reply fit their buffers. */
const LONGEST_TEXT = 500_000;

export class QueryCore extends Core<QueryExports> {
  /** The program that was recorded. `origin` and `crash` need it. */
  setSource(code: string, language: CodeLanguage): void {
    this.reply(this.wasm.snakedice_query_source(this.request(`${language}\n${code}`)));
  }

  /** `change` is a place's writer. An element needs its `index` too, as one change fills a new array. */
  origin(change: number, index = 0): Origin {
    return this.reply(this.wasm.snakedice_query_origin(change, index));
  }

  /** For a run that crashed, with its error text. Null unless an index is surely outside its array. */
  crash(errors: string): Crash | null {
    return this.found(this.wasm.snakedice_query_crash(this.request(errors.slice(-LONGEST_TEXT))));
  }

  /** Null unless the recording is full, and ends in a state that repeats. */
  endlessLoop(): EndlessLoop | null {
    return this.found(this.wasm.snakedice_query_endless_loop());
  }

  /** Null unless a container is large, and still growing when the recording ends. */
  growth(): Growth | null {
    return this.found(this.wasm.snakedice_query_growth());
  }

  /** Needs no recording. For a run's output, give the right `answer`: so many last lines are no grid. */
  printedGrids(text: string, answer = ""): PrintedGrid[] {
    const isWhole = text.length <= LONGEST_TEXT;
    const answerLines = isWhole ? answer.split("\n").filter((line) => line.trim()).length : 0;
    const length = this.request(text.slice(0, LONGEST_TEXT));
    type Reply = { grids: PrintedGrid[] };
    return this.reply<Reply>(this.wasm.snakedice_query_printed_grids(answerLines, length)).grids;
  }

  private found<Found>(length: number): Found | null {
    return this.reply<{ found?: Found }>(length).found ?? null;
  }
}
