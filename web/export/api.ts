// The interface between the page and the export code, which loads only when it is first needed.
import type { ChunkName } from "../app/lazy-chunks";

import type { SavedInput } from "../app/site";
import type { Widget } from "../problems/lesson";
import type { Theme } from "../scene/theme";
import type { Size } from "../scene/viewport";
import type { StepRange } from "../wasm/core";

/** A run to take pictures of. The page passes its own painter, so the chunk needs no copy. */
export interface ExportSource {
  heading: string;
  theme: Theme;
  /** The height of what is in view, over its width. */
  heightRatio: number;
  paintBoard(context: CanvasRenderingContext2D, size: Size, position: number): void;
  sentenceAt(step: number): string;
  /** Whether the state stands beside the board. If not, there are no widgets. */
  showsState: boolean;
  widgetsAt(step: number): Widget[];
  /** The word for a list with nothing in it. */
  emptyText: string;
  /** A colour of the page's style sheet, by its name. */
  pageColor(name: string): string;
  /** How long the move into `step` takes at the chosen speed. */
  secondsInto(step: number): number;
}

export interface GifOptions extends StepRange {
  loops: boolean;
  signal: AbortSignal;
  onProgress(share: number): void;
}

export interface ReplayFile {
  title: string;
  fragment: string;
  input: SavedInput | null;
  firstIndex: number | null;
  scripts: string[];
}

export interface Exporter {
  png(source: ExportSource, step: number): Promise<Blob>;
  gif(source: ExportSource, options: GifOptions): Promise<Blob>;
  html(file: ReplayFile): Blob;
}

export const EXPORT_CHUNK: ChunkName<Exporter> = "export";
