import type { Problem } from "../problems/problem";
import type { Point } from "../scene/geometry";
import type { Replay } from "../scene/replay";
import { type Camera, WHOLE_BOARD } from "../scene/viewport";
import type { Language } from "../text/language";
import type { Reading, Slots, StepRange } from "../wasm/core";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, 256];

export type LinkFault = "cut" | "damaged" | "newer" | "unknown" | "unloaded";

/** Part of the input that is lit up, in the text and on the board at once. */
export interface Pointed {
  /** Where those lines or values begin in the text. */
  offsets: number[];
  /** Set if one value is meant, and not its whole line. */
  isValue: boolean;
  cells: Point[];
  isFromBoard: boolean;
}

/** A mistake to watch beside the right rules. With no input, its own is used. */
export interface Compared {
  mistake: string;
  variant: number;
  input?: string;
}

/** Where a student's own trace first differs from the right run. */
export interface Divergence {
  step: number;
  text: string;
  at: Point | null;
}

/** Its words are the phrase "ui.ID". */
export interface Notice {
  id: string;
  slots?: Slots;
  /** By default it is an error. */
  severity?: "info";
}

export interface State {
  language: Language;
  isDark: boolean;
  /** The number that the user wants on the first row and column. Null is the statement's. */
  firstIndex: 0 | 1 | null;
  /** What that adds to the rows and columns of this problem. */
  shift: number;
  view: "playground" | "gallery" | "embed" | "judge";
  viewBehindPicker: "playground" | "judge";
  problem: Problem;
  /** By a link or in the picker. Until then, a first paste may choose it. */
  isProblemChosen: boolean;
  /** Given by whoever shared the input. */
  title: string;
  text: string;
  /** On a phone: the box is tall, as for typing, and all its tools show. */
  isInputExpanded: boolean;
  /** Which of several inputs in the text, from 1. */
  pick: number;
  /** Null while there is no text. */
  reading: Reading | null;
  replay: Replay | null;
  linkFault: LinkFault | null;
  /** A message about a paste, a file or a link. It lasts until the text changes. */
  notice: Notice | null;

  step: number;
  playing: boolean;
  speed: number;
  /** The steps that an embedded player keeps to, and whether it starts them again. */
  loop: (StepRange & { repeats: boolean }) | null;
  camera: Camera;
  /** Counts the times that `step` was jumped to, with nothing to animate. */
  jumps: number;
  /** Counts the choices of a problem or an example: each gets a history entry. */
  visits: number;
  /** Counts the times that drafts and code were restored from a file. */
  restores: number;

  /** What is in the code editor, and what the link that was last opened brought for it. */
  code: string;
  linkedCode: string;
  /** The link that brought the input. The judge reads what it says of a program. */
  linkedAddress: string;
  compared: Compared | null;
  divergence: Divergence | null;

  pointed: Pointed | null;
  building: boolean;
  /** While building: the keyboard's cell, and the cell that a drag began on. */
  cursor: Point | null;
  grabbed: Point | null;
}

export function initialState(problem: Problem, language: Language): State {
  return {
    language,
    isDark: false,
    firstIndex: null,
    shift: 0,
    view: "playground",
    viewBehindPicker: "playground",
    problem,
    isProblemChosen: false,
    title: "",
    text: "",
    isInputExpanded: false,
    pick: 1,
    reading: null,
    replay: null,
    linkFault: null,
    notice: null,
    step: 0,
    playing: false,
    speed: 1,
    loop: null,
    camera: WHOLE_BOARD,
    jumps: 0,
    visits: 0,
    restores: 0,
    code: "",
    linkedCode: "",
    linkedAddress: "",
    compared: null,
    divergence: null,
    pointed: null,
    building: false,
    cursor: null,
    grabbed: null,
  };
}
