// The exports of judge.wasm that load a recording and show its moments.
import { Core, type Exports } from "./core";

export interface Opened {
  end: "whole" | "full" | "damaged";
  moments: number;
  changes: number;
}

export interface RecordingExports extends Exports {
  snakedice_recording_words(count: number): number;
  snakedice_recording_open(count: number): number;
}

export class RecordingCore<Wasm extends RecordingExports = RecordingExports> extends Core<Wasm> {
  openRecording(words: Int32Array): Opened {
    return this.reply(this.wasm.snakedice_recording_open(this.requestWords(words)));
  }

  protected requestWords(words: Int32Array): number {
    this.write(this.wasm.snakedice_recording_words(words.length), words);
    return words.length;
  }
}
