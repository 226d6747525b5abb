import type { Replay } from "../scene/replay";
import type { StepRange } from "../wasm/core";
import { prefersReducedMotion } from "./app";
import type { State } from "./state";

/** What a clock needs of a player's state. */
export interface Playback extends Pick<State, "step" | "playing" | "speed" | "loop" | "jumps"> {
  replay: { at: Replay["at"]; solved: { steps: number } } | null;
}

interface Player {
  readonly state: Playback;
  watch(keys: (keyof Playback)[], run: (state: Playback) => void): void;
  update(changes: { step: number; playing?: boolean }): void;
}

/** A frame after a long pause, as in a background tab, counts for no more than this. */
const LONGEST_FRAME_SECONDS = 0.1;

/** How long a loop rests on its last step. */
const LOOP_HOLD_SECONDS = 1.2;

/**
 * Moves `position` through the run: 2.5 is halfway through the move from step 2 to step 3.
 * The state's `step` is where that move is heading. While nothing moves, no frame is requested.
 */
export class Clock {
  position = 0;
  private secondsHeld = 0;
  private isFrameRequested = false;
  private lastTime: number | null = null;

  constructor(
    private readonly player: Player,
    private readonly draw: (isMoving: boolean) => void,
  ) {
    player.watch(["jumps"], ({ step }) => {
      this.position = step;
    });
    player.watch(["jumps", "step", "playing", "replay"], () => this.requestFrame());
  }

  requestFrame(): void {
    if (!this.isFrameRequested) {
      this.isFrameRequested = true;
      requestAnimationFrame((time) => this.onFrame(time));
    }
  }

  private onFrame(time: number): void {
    const seconds = (time - (this.lastTime ?? time)) / 1000;
    this.advance(Math.max(0, Math.min(seconds, LONGEST_FRAME_SECONDS)));
    const isMoving = this.player.state.playing || this.position !== this.player.state.step;
    this.draw(isMoving);
    this.isFrameRequested = false;
    this.lastTime = isMoving ? time : null;
    if (isMoving) {
      this.requestFrame();
    }
  }

  private advanceOnce({ from, to }: StepRange, stride: number): void {
    // Playing stops on reaching the end, so to be playing there is to have been started again.
    this.position =
      this.position >= to ? from : Math.max(from, Math.min(this.position + stride, to));
    this.player.update({ step: Math.ceil(this.position), playing: this.position < to });
  }

  private advanceLoop({ from, to }: StepRange, stride: number, seconds: number): void {
    this.position = Math.max(from, Math.min(this.position + stride, to));
    this.secondsHeld = this.position === to ? this.secondsHeld + seconds : 0;
    if (this.secondsHeld > LOOP_HOLD_SECONDS) {
      this.position = from;
    }
    this.player.update({ step: Math.ceil(this.position) });
  }

  private advance(seconds: number): void {
    const { replay, playing, step, speed, loop } = this.player.state;
    if (!replay) {
      return;
    }
    const stride = (seconds * speed) / replay.at(step).scene.seconds;
    if (playing && loop?.repeats) {
      this.advanceLoop(loop, stride, seconds);
      return;
    }
    if (playing && loop) {
      this.advanceOnce(loop, stride);
      return;
    }
    if (playing) {
      const last = replay.solved.steps;
      this.position = Math.min(this.position + stride, last);
      this.player.update({ step: Math.ceil(this.position), playing: this.position < last });
      return;
    }
    // Quick presses of a step button must not leave the board far behind.
    const gap = Math.abs(step - this.position);
    const left = prefersReducedMotion() ? 0 : Math.max(0, gap - stride * Math.max(1, gap * gap));
    this.position = step - Math.sign(step - this.position) * left;
  }
}
