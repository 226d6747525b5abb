// A part of the debugger that stands above the arrays and says something about the run.
import type { RunResult } from "../runners/contract";
import type { Opened } from "../wasm/recording-core";
import type { GridCell } from "./grid-content";
import type { Subject } from "./host";

export interface PanelContext {
  subject: Subject;
  input: string;
  /** The plain run. A long one is stopped early, so "time_limit" here is no verdict. */
  ran: RunResult;
  opened: Opened;
  /** Moves the debugger, as the student would. */
  goTo(moment: number): void;
  /** Replaces what this panel's `open` found. */
  revise(finding: Finding): void;
}

export interface Finding {
  /** Where to open. If several panels give one, the earliest wins. */
  moment?: number;
  /** Of the first difference. */
  step?: number;
  /** The moment at which each of the problem's steps is complete, in order. */
  steps?: { step: number; moment: number }[];
  markedLines?: number[];
  /** To be outlined at `moment`. */
  differing?: { object: number; cells: GridCell[] };
}

export interface Panel {
  element: HTMLElement;
  /** Before `open`. The words can take 32 MB, so they are not in the context that all panels hold. */
  keepWords?(words: Int32Array): void;
  /** The recording is open in the core. The student may move, or close it, before this ends. */
  open(context: PanelContext): Promise<Finding>;
  /** After every move, also while `open` works. It may seek the core's recording. */
  show(moment: number): void;
  close(): void;
  translate(): void;
}
