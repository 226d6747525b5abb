import type { Core, Frame, Solved } from "./core";
import type { Problem } from "./problems/problem";
import type { Scene } from "./scene/shapes";

export interface Moment {
  frame: Frame;
  scene: Scene;
}

/** Enough for the two steps on screen and their neighbours. */
const MOMENTS_KEPT = 4;

/** The steps of the input that `core` has open. It is of no use once another is opened. */
export class Replay {
  private readonly moments = new Map<number, Moment>();

  constructor(
    private readonly core: Core,
    private readonly problem: Problem,
    readonly solved: Solved,
  ) {}

  /** The facts alone, for looking at many steps without drawing them. */
  stateAt(step: number): unknown {
    return this.core.seek(step).state;
  }

  at(step: number): Moment {
    let moment = this.moments.get(step);
    if (!moment) {
      const frame = this.core.seek(step);
      moment = { frame, scene: this.problem.scene(this.solved.setup, frame) };
    }
    // A Map keeps the order of insertion, so the first key is the one least recently used.
    this.moments.delete(step);
    this.moments.set(step, moment);
    if (this.moments.size > MOMENTS_KEPT) {
      this.moments.delete(this.moments.keys().next().value as number);
    }
    return moment;
  }
}
