// The exports of judge.wasm that compare the open recording with the right run.
import type { CodeLanguage, RunResult } from "../runners/contract";
import { RecordingCore, type RecordingExports } from "./recording-core";
import { runText } from "./run-text";

/** An input to learn the pairs from. There is none once there are enough. */
export interface Wanted {
  /** False for a search, which has no steps in common with the student's. */
  isCompared: boolean;
  input?: string;
  mostWords: number;
}

export interface LayerPair {
  layer: number;
  title: string;
  variable?: string;
  isChosen: boolean;
  /** The variables that it could be paired with. One may come twice. */
  rivals: string[];
}

export interface Compared {
  found: "no_pairs" | "no_fault" | "agreement" | "value" | "early_end" | "late_end";
  text: string;
  difference?: {
    step: number;
    /** Of the first wrong step, as a program would count. It may be one beyond the right run. */
    count: number;
    moment: number;
    /** Just before the last write to it, or to a cell beside it; or else the likeliest line. */
    opening: number;
    variable?: string;
    /** The last writer, if it wrote in that step. */
    line?: number;
    suspects: { line: number; moment: number }[];
  };
  pairs: LayerPair[];
  steps: { step: number; count: number; moment: number }[];
}

export interface PairedCell {
  actual: string;
  /** Absent where a right program may hold anything. */
  expected?: string;
  differs: boolean;
  /** The moment that last wrote it. */
  written?: number;
}

export interface PairedBoard {
  variable: string;
  firstRow: number;
  firstCol: number;
  rowMargin: number;
  colMargin: number;
  isTransposed: boolean;
  isFlat: boolean;
  rows: PairedCell[][];
}

/** A row or a column, in the student's numbering. */
export interface PairedAxis {
  side: number;
  first: number;
  actual: number;
  expected: number;
}

export interface PairedValue extends PairedCell {
  title: string;
  variable: string;
  row?: PairedAxis;
  col?: PairedAxis;
}

export interface PairedStep {
  title: string;
  boards?: PairedBoard[];
  values?: PairedValue[];
}

interface CompareExports extends RecordingExports {
  snakedice_pairs_start(errorLength: number, length: number): number;
  snakedice_pairs_add(words: number, errorLength: number, length: number): number;
  snakedice_pairs_learn(length: number): number;
  snakedice_pairs_choose(layer: number, isMade: number, length: number): number;
  snakedice_pairs_forget(): void;
  snakedice_pairs_report(): number;
  snakedice_pairs_at(count: number): number;
}

export class CompareCore extends RecordingCore<CompareExports> {
  /** On the input and the recording that are open. `ran` is the plain run. */
  start(ran: RunResult): Wanted {
    return this.reply(this.wasm.snakedice_pairs_start(...this.requestRun(ran)));
  }

  /** The recorded run on the input that was wanted. */
  add(ran: RunResult): Wanted {
    const words = ran.recording && !ran.limitation ? this.requestWords(ran.recording) : 0;
    return this.reply(this.wasm.snakedice_pairs_add(words, ...this.requestRun(ran)));
  }

  learn(language: CodeLanguage, code: string): void {
    this.reply(this.wasm.snakedice_pairs_learn(this.request(`${language}\n${code}`)));
  }

  /** An empty name pairs the layer with nothing, and null leaves it to the core again. */
  choose(layer: number, variable: string | null): void {
    const length = this.request(variable ?? "");
    this.reply(this.wasm.snakedice_pairs_choose(layer, Number(variable !== null), length));
  }

  forget(): void {
    this.wasm.snakedice_pairs_forget();
  }

  report(): Compared {
    return this.reply(this.wasm.snakedice_pairs_report());
  }

  /** It seeks the recording. */
  at(count: number): PairedStep {
    return this.reply(this.wasm.snakedice_pairs_at(count));
  }

  private requestRun(ran: RunResult): [errorLength: number, length: number] {
    const { text, errorLength } = runText(ran);
    return [errorLength, this.request(text)];
  }
}
