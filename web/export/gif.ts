import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { ExportSource, GifOptions } from "./api";
import { framesOf } from "./frames";
import { Picture } from "./picture";

const PALETTE_SAMPLES = 6;

/** Lets the page draw and take clicks. Unlike a timer, it is not slowed in a background tab. */
function pause(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

export async function gif(
  source: ExportSource,
  { from, to, loops, signal, onProgress }: GifOptions,
): Promise<Blob> {
  const frames = framesOf({ from, to }, source.secondsInto);
  const positions = frames.map(({ position }) => position);
  const picture = new Picture(source, [...new Set(positions.map(Math.ceil))], 1);
  const { width, height } = picture.context.canvas;
  const pixelsAt = async (position: number): Promise<Uint8ClampedArray> => {
    await pause();
    signal.throwIfAborted();
    picture.draw(position);
    return picture.context.getImageData(0, 0, width, height).data;
  };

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
  for (const [frame, { position, milliseconds }] of frames.entries()) {
    const colors = applyPalette(await pixelsAt(position), palette);
    const changes = colors.map((color, pixel) =>
      color === previous?.[pixel] ? transparentIndex : color,
    );
    const opening = { palette: [...palette, [0, 0, 0]], repeat: loops ? 0 : -1 };
    encoder.writeFrame(changes, width, height, {
      dispose: 1,
      delay: milliseconds,
      ...(previous ? { transparent: true, transparentIndex } : opening),
    });
    previous = colors;
    onProgress((frame + 1) / positions.length);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
