import type { Core, Frame, Solved } from "../wasm/core";
import type { Moment } from "./paint";
import type { Scene } from "./shapes";

/** What a scene may use besides its own step. */
export interface SceneContext<State = unknown> {
  /** Undefined at step 0. It may cost a seek. */
  stateBefore(): State | undefined;
  /** For words on the board. It is absent where the problem's phrases are not loaded. */
  say?: Core["say"];
}

export interface SceneMaker {
  /** A pure function from the core's facts to shapes. */
  scene(setup: unknown, frame: Frame, context?: SceneContext): Scene;
}

interface Step {
  frame: Frame;
  scene: Scene;
}

/** Enough for the two steps on screen and their neighbours. */
const STEPS_KEPT = 4;

/** The steps of the input that `core` has open. It is of no use once another is opened. */
export class Replay {
  private readonly steps = new Map<number, Step>();

  constructor(
    private readonly core: Pick<Core, "seek"> & Partial<Pick<Core, "say">>,
    private readonly problem: SceneMaker,
    readonly solved: Solved,
  ) {}

  /** The facts alone, for looking at many steps without drawing them. */
  stateAt(step: number): unknown {
    return this.core.seek(step).state;
  }

  /** 2.5 is halfway through the move from step 2 to step 3. */
  momentAt(position: number): Moment {
    const step = Math.ceil(position);
    const progress = position - step + 1;
    const previous = this.at(progress < 1 ? step - 1 : step).scene;
    return { previous, next: this.at(step).scene, progress };
  }

  at(step: number): Step {
    let known = this.steps.get(step);
    if (!known) {
      const frame = this.core.seek(step);
      const context = {
        stateBefore: () =>
          step > 0 ? (this.steps.get(step - 1)?.frame.state ?? this.stateAt(step - 1)) : undefined,
        say: this.core.say?.bind(this.core),
      };
      known = { frame, scene: this.problem.scene(this.solved.setup, frame, context) };
    }
    // A Map keeps the order of insertion, so the first key is the one least recently used.
    this.steps.delete(step);
    this.steps.set(step, known);
    if (this.steps.size > STEPS_KEPT) {
      this.steps.delete(this.steps.keys().next().value as number);
    }
    return known;
  }
}
