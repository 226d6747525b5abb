// Which moments of a run a GIF shows, and for how long.
import type { StepRange } from "../wasm/core";

export interface GifFrame {
  /** 2.5 is halfway through the move from step 2 to step 3. */
  position: number;
  milliseconds: number;
}

const FRAME_MILLISECONDS = 60;
const FIRST_FRAME_MILLISECONDS = 600;
const LAST_FRAME_MILLISECONDS = 1800;

/** A longer GIF gets fewer frames a second, so that the file stays small enough to post. */
const MOST_FRAMES = 400;

/** A step too quick for a frame of its own is skipped. Any other gets one where it is at rest. */
export function framesOf(
  { from, to }: StepRange,
  secondsInto: (step: number) => number,
): GifFrame[] {
  // Asking the length of each of 10,000 steps would itself take seconds, so a sample is used.
  const count = Math.min(to - from, MOST_FRAMES);
  const stepAt = (index: number) => from + Math.round(((to - from) * index) / count);
  const moves = Array.from({ length: count }, (_, index) => {
    const step = stepAt(index + 1);
    return { step, milliseconds: 1000 * secondsInto(step) * (step - stepAt(index)) };
  });
  const total = moves.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
  const interval = Math.max(FRAME_MILLISECONDS, total / MOST_FRAMES);

  const frames = [{ position: from, milliseconds: FIRST_FRAME_MILLISECONDS }];
  let unshown = 0;
  for (const { step, milliseconds } of moves) {
    unshown += milliseconds;
    const length = count < to - from ? 1 : Math.max(1, Math.round(milliseconds / interval));
    if (unshown >= FRAME_MILLISECONDS / 2 || step === to) {
      for (let left = length - 1; left >= 0; left--) {
        // A GIF counts in hundredths of a second. What rounding leaves over goes to the next frame.
        const shown = 10 * Math.round(unshown / (left + 1) / 10);
        frames.push({ position: step - left / length, milliseconds: shown });
        unshown -= shown;
      }
    }
  }
  return [...frames.slice(0, -1), { position: to, milliseconds: LAST_FRAME_MILLISECONDS }];
}
