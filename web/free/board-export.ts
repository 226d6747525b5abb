// Saves the student's board as a picture or an animation, as a built-in one is saved.
import { canDownload, download } from "../app/download";
import { loadChunk } from "../app/lazy-chunks";
import { EXPORT_CHUNK, type ExportSource } from "../export/api";
import { paint } from "../scene/paint";
import type { Scene } from "../scene/shapes";
import type { Theme } from "../scene/theme";
import { WHOLE_BOARD } from "../scene/viewport";

export interface BoardFrames {
  heading: string;
  theme: Theme;
  frames: [{ scene: Scene; sentence: string }, ...{ scene: Scene; sentence: string }[]];
}

function sourceOf({ heading, theme, frames }: BoardFrames): ExportSource {
  const frameAt = (step: number) => frames[step] ?? frames[0];
  const { rows, cols } = frameAt(frames.length - 1).scene.grid;
  const style = getComputedStyle(document.documentElement);
  return {
    heading,
    theme,
    heightRatio: rows / cols,
    paintBoard: (context, size, position) => {
      const step = Math.ceil(position);
      const progress = position - step + 1;
      const [previous, next] = [frameAt(progress < 1 ? step - 1 : step).scene, frameAt(step).scene];
      paint(context, { previous, next, progress, size, theme, camera: WHOLE_BOARD });
    },
    sentenceAt: (step) => frameAt(step).sentence,
    showsState: false,
    widgetsAt: () => [],
    emptyText: "",
    pageColor: (name) => style.getPropertyValue(`--${name}`),
    secondsInto: (step) => frameAt(step).scene.seconds,
  };
}

/** One frame makes a PNG, and more a GIF. Resolves to false where nothing can be downloaded. */
export async function saveBoard(
  board: BoardFrames,
  name: string,
  onProgress: (share: number) => void,
): Promise<boolean> {
  if (!canDownload()) {
    return false;
  }
  const exporter = await loadChunk(EXPORT_CHUNK);
  const { signal } = new AbortController();
  const options = { from: 0, to: board.frames.length - 1, loops: true, signal, onProgress };
  const blob = await (name.endsWith(".gif")
    ? exporter.gif(sourceOf(board), options)
    : exporter.png(sourceOf(board), 0));
  download(blob, name);
  return true;
}
