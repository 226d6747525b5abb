import type { Reading, Slots } from "./core";
import type { Language } from "./language";
import type { Problem } from "./problems/problem";
import type { Replay } from "./replay";
import type { Point } from "./scene/geometry";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64];

export type LinkFault = "cut" | "damaged" | "newer" | "unknown";

/** Part of the input that is lit up, in the text and on the board at once. */
export interface Pointed {
  /** Where those lines or values begin in the text. */
  offsets: number[];
  /** Set if one value is meant, and not its whole line. */
  isValue: boolean;
  cells: Point[];
  isFromBoard: boolean;
}

export interface State {
  language: Language;
  problem: Problem;
  text: string;
  /** Which of several inputs in the text, from 1. */
  pick: number;
  /** Null while there is no text. */
  reading: Reading | null;
  replay: Replay | null;
  linkFault: LinkFault | null;
  /** Why something that the user brought was not taken. It lasts until the text changes. */
  notice: { id: string; slots?: Slots } | null;

  step: number;
  playing: boolean;
  speed: number;
  /** Counts the times that `step` was jumped to, with nothing to animate. */
  jumps: number;
  /** Counts the choices of a problem or an example: each gets a history entry. */
  visits: number;

  pointed: Pointed | null;
  building: boolean;
  /** While building: the keyboard's cell, and the cell that a drag began on. */
  cursor: Point | null;
  grabbed: Point | null;
}

export function initialState(problem: Problem, language: Language): State {
  return {
    language,
    problem,
    text: "",
    pick: 1,
    reading: null,
    replay: null,
    linkFault: null,
    notice: null,
    step: 0,
    playing: false,
    speed: 1,
    jumps: 0,
    visits: 0,
    pointed: null,
    building: false,
    cursor: null,
    grabbed: null,
  };
}
