// The exports of judge.wasm for a problem that is not built in.
import type { RunResult } from "../runners/contract";
import type { Checked } from "./judge-core";
import { RecordingCore, type RecordingExports } from "./recording-core";
import { runText } from "./run-text";

/** It stands for that problem wherever the judge takes a problem's number. */
export const FREE_PROBLEM = "0";

/** The core refuses a longer input. A character takes at most three of its bytes. */
export const LONGEST_INPUT = 600_000;

export interface FreeSetup {
  notation: string;
  hasGenerator: boolean;
  /** The statement's time limit, or 0 for the usual one. */
  seconds: number;
}

export interface FormatFault {
  id: string;
  text: string;
  line: number;
  column: number;
  offset: number;
  length: number;
}

export interface Sample {
  input: string;
  /** Empty if it is not known. */
  expected: string;
}

export interface MatchedSide {
  variable: string;
  object: number;
  isFlat: boolean;
  /** It was compared as the program ended, and not at a line. */
  isEnd: boolean;
  moment: number;
  line: number;
  visits: number;
  /** The first few that differ, and what the first of them holds. */
  cells?: { row: number; col: number }[];
  value?: string;
  writerLine?: number;
}

export type Match = { isPartial: boolean } & (
  | { kind: "none" | "agrees" }
  | {
      kind: "count" | "cell";
      isGuess: boolean;
      /** Of the `passing` other inputs, on how many the two were equal there. */
      agreed: number;
      passing: number;
      /** From 1. With `countsChanges`, only visits at which the array has changed count. */
      visit: number;
      countsChanges: boolean;
      cellCount: number;
      sides: Both<MatchedSide>;
    }
);

/** The student's, and the reference's. */
export type Both<Each> = [Each, Each];

export interface MatchExample {
  recordings: Both<Int32Array>;
  passes: boolean;
}

interface FreeExports extends RecordingExports {
  snakedice_free_open(hasGenerator: number, seconds: number, length: number): number;
  snakedice_free_draw(seed: number): number;
  snakedice_free_check(length: number): number;
  snakedice_free_samples(length: number): number;
  snakedice_free_tidy(length: number): number;
  snakedice_free_propose(length: number): number;
  snakedice_free_write_link(length: number): number;
  snakedice_free_read_link(length: number): number;
  snakedice_check_output(expectedLength: number, errorLength: number, length: number): number;
  snakedice_match_start(): number;
  snakedice_match_load(side: number, count: number): number;
  snakedice_match_example(passes: number): number;
  snakedice_match_examine(passes: number): number;
  snakedice_recording_changes(length: number): number;
}

export class FreeCore extends RecordingCore<FreeExports> {
  /** A format that is refused leaves the problem with none. */
  openProblem({ notation, hasGenerator, seconds }: FreeSetup): {
    hasFormat: boolean;
    fault?: FormatFault;
  } {
    const length = this.request(notation);
    return this.reply(this.wasm.snakedice_free_open(Number(hasGenerator), seconds, length));
  }

  /** A tiny input of the open format. It may be empty, where the format is hard to meet. */
  draw(seed: number): string {
    return this.reply<{ input: string }>(this.wasm.snakedice_free_draw(seed)).input;
  }

  /** It has no text if the tidy input fits the open format. */
  misfitOf(input: string): { text?: string; line?: number; isOfShape?: boolean } {
    return this.reply(this.wasm.snakedice_free_check(this.request(input)));
  }

  samplesIn(text: string): { hasTitles: boolean; leftOut: number; samples: Sample[] } {
    return this.reply(this.wasm.snakedice_free_samples(this.request(text)));
  }

  tidied(text: string): string {
    return this.reply<{ text: string }>(this.wasm.snakedice_free_tidy(this.request(text))).text;
  }

  /** Empty if none is found. */
  propose(inputs: string[]): string {
    const length = this.request(inputs.map((input) => `${input}\0`).join(""));
    return this.reply<{ notation: string }>(this.wasm.snakedice_free_propose(length)).notation;
  }

  /** The link is empty if the document is too long for one. */
  linkTo(base: string, document: string): { link: string; local: boolean; long: boolean } {
    return this.reply(this.wasm.snakedice_free_write_link(this.request(`${base}\n${document}`)));
  }

  documentIn(address: string): {
    status: "empty" | "input" | "cut" | "damaged" | "newer";
    document: string;
  } {
    return this.reply(this.wasm.snakedice_free_read_link(this.request(address)));
  }

  checkOutput(expected: string, ran: RunResult): Checked {
    const { text, errorLength } = runText(ran);
    const expectedLength = new TextEncoder().encode(expected).length;
    const length = this.request(expected + text);
    return this.reply(this.wasm.snakedice_check_output(expectedLength, errorLength, length));
  }

  match(examples: MatchExample[], examined: MatchExample): Match {
    const load = (recordings: Both<Int32Array>): void => {
      for (const [side, words] of recordings.entries()) {
        this.reply(this.wasm.snakedice_match_load(side, this.requestWords(words)));
      }
    };
    this.reply(this.wasm.snakedice_match_start());
    for (const { recordings, passes } of examples) {
      load(recordings);
      this.reply(this.wasm.snakedice_match_example(Number(passes)));
    }
    load(examined.recordings);
    return this.reply(this.wasm.snakedice_match_examine(Number(examined.passes)));
  }

  /** The moments of the open recording at which that array has just changed. */
  changesOf(variable: string): number[] {
    const length = this.wasm.snakedice_recording_changes(this.request(variable));
    return this.reply<{ moments: number[] }>(length).moments;
  }
}
