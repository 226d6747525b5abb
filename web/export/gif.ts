import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Film, GifOptions } from "./api";
import { drawPicture, newPicture, sizeOf } from "./picture";

const FRAME_MILLISECONDS = 60;
const FIRST_FRAME_MILLISECONDS = 600;
const LAST_FRAME_MILLISECONDS = 1800;

/** A longer range is played faster, so that the file stays small enough to post. */
const MOST_FRAMES = 400;
const PALETTE_SAMPLES = 6;

/** Every frame's position. A step that gets frames of its own gets one where it is at rest. */
function positionsOf(film: Film, from: number, to: number): number[] {
  // Asking the length of each of 10,000 steps would itself take seconds.
  if (to - from > MOST_FRAMES) {
    return Array.from(
      { length: MOST_FRAMES + 1 },
      (_, frame) => from + Math.round(((to - from) * frame) / MOST_FRAMES),
    );
  }
  const wanted = Array.from(
    { length: to - from },
    (_, index) => (1000 * film.secondsInto(from + index + 1)) / FRAME_MILLISECONDS,
  );
  const share = Math.min(1, MOST_FRAMES / wanted.reduce((sum, frames) => sum + frames));
  const moves = wanted.flatMap((frames, index) => {
    const length = Math.max(1, Math.round(frames * share));
    return Array.from({ length }, (_, frame) => from + index + (frame + 1) / length);
  });
  return [from, ...moves];
}

/** Lets the page draw and take clicks. Unlike a timer, it is not slowed in a background tab. */
function pause(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

export async function gif(
  film: Film,
  { from, to, loops, signal, onProgress }: GifOptions,
): Promise<Blob> {
  const { width, height } = sizeOf(film);
  const context = newPicture(film, 1);
  const pixelsAt = async (position: number): Promise<Uint8ClampedArray> => {
    await pause();
    signal.throwIfAborted();
    drawPicture(context, film, position);
    return context.getImageData(0, 0, width, height).data;
  };
  const positions = positionsOf(film, from, to);

  // One palette for all frames, so that whatever has not changed can be left transparent.
  const samples = new Uint8ClampedArray(PALETTE_SAMPLES * width * height * 4);
  for (let sample = 0; sample < PALETTE_SAMPLES; sample++) {
    const frame = Math.round((sample * (positions.length - 1)) / (PALETTE_SAMPLES - 1));
    samples.set(await pixelsAt(positions[frame] as number), sample * width * height * 4);
  }
  const palette = quantize(samples, 255);
  const transparentIndex = palette.length;

  const encoder = GIFEncoder();
  let previous: Uint8Array | undefined;
  for (const [frame, position] of positions.entries()) {
    const colors = applyPalette(await pixelsAt(position), palette);
    const changes = colors.map((color, pixel) =>
      color === previous?.[pixel] ? transparentIndex : color,
    );
    const delay = frame === positions.length - 1 ? LAST_FRAME_MILLISECONDS : FRAME_MILLISECONDS;
    const opening = {
      palette: [...palette, [0, 0, 0]],
      repeat: loops ? 0 : -1,
      delay: FIRST_FRAME_MILLISECONDS,
    };
    encoder.writeFrame(changes, width, height, {
      dispose: 1,
      ...(previous ? { transparent: true, transparentIndex, delay } : opening),
    });
    previous = colors;
    onProgress((frame + 1) / positions.length);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
