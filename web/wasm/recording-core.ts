// The exports of judge.wasm that load a recording and show its moments.
import type { CodeLanguage } from "../runners/contract";
import { Core, type Exports } from "./core";

export interface Opened {
  end: "whole" | "full" | "damaged";
  moments: number;
  changes: number;
}

/** The part of an array that is drawn. */
export interface ArrayPart {
  variable: string;
  /** Of an array of grids. */
  layer?: number;
  layerCount?: number;
  object: number;
  isFlat: boolean;
  /** The source indexes it with two variables. */
  isIndexed: boolean;
  rowCount: number;
  colCount: number;
  firstRow: number;
  firstCol: number;
  rows: string[][];
}

export interface ArrayCell {
  object: number;
  row: number;
  col: number;
}

export interface Variable {
  name: string;
  text: string;
  writer: number;
  isLocal: boolean;
}

export interface Overlay {
  name: string;
  isList: boolean;
  isSuggested: boolean;
  cells: { row: number; col: number }[];
}

export interface Snapshot {
  moment: number;
  line: number;
  /** The innermost few of `depth`, the running one first. */
  calls: string[];
  depth: number;
  arrays: ArrayPart[];
  variables: Variable[];
  overlays: Overlay[];
}

export interface Writer {
  change: number;
  moment: number;
  line: number;
  /** What the place holds at the moment that was asked about. */
  text: string;
}

/** In the order of core/debugger/navigate.h. */
const STRIDES = ["line", "over", "out", "pass"] as const;
export type Stride = (typeof STRIDES)[number];

export interface RecordingExports extends Exports {
  snakedice_recording_words(count: number): number;
  snakedice_recording_open(count: number): number;
  snakedice_recording_survey(length: number): number;
  snakedice_recording_snapshot(
    moment: number,
    length: number,
    object: number,
    row: number,
    col: number,
  ): number;
  snakedice_recording_variable_writer(moment: number, writer: number): number;
  snakedice_recording_cell_writer(moment: number, object: number, row: number, col: number): number;
  snakedice_recording_stride(moment: number, stride: number, way: number): number;
  snakedice_recording_next_run(moment: number, line: number): number;
}

export class RecordingCore<Wasm extends RecordingExports = RecordingExports> extends Core<Wasm> {
  openRecording(words: Int32Array): Opened {
    return this.reply(this.wasm.snakedice_recording_open(this.requestWords(words)));
  }

  /** Of the open recording. Snapshots and writers need it. `opening` is a moment to start at. */
  survey(code: string, language: CodeLanguage): { opening: number } {
    return this.reply(this.wasm.snakedice_recording_survey(this.request(`${language}\n${code}`)));
  }

  /** The array named `expanded` is not cut to the part in use, and `focus` stays in view. */
  snapshot(moment: number, expanded = "", focus?: ArrayCell): Snapshot {
    const { object = -1, row = 0, col = 0 } = focus ?? {};
    return this.reply(
      this.wasm.snakedice_recording_snapshot(moment, this.request(expanded), object, row, col),
    );
  }

  writerOfVariable(moment: number, { writer }: Variable): Writer {
    return this.reply(this.wasm.snakedice_recording_variable_writer(moment, writer));
  }

  writerOfCell(moment: number, { object, isFlat }: ArrayPart, row: number, col: number): Writer {
    return this.reply(
      this.wasm.snakedice_recording_cell_writer(moment, object, isFlat ? -1 : row, col),
    );
  }

  stride(moment: number, stride: Stride, way: number): number {
    return this.wasm.snakedice_recording_stride(moment, STRIDES.indexOf(stride), way);
  }

  /** Null if the line never runs. */
  nextRun(moment: number, line: number): number | null {
    const found = this.wasm.snakedice_recording_next_run(moment, line);
    return found < 0 ? null : found;
  }

  protected requestWords(words: Int32Array): number {
    this.write(this.wasm.snakedice_recording_words(words.length), words);
    return words.length;
  }
}
