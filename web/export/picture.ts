// A heading, the board, the state beside it and the sentence, as one picture.
import type { Size } from "../scene/viewport";
import type { ExportSource } from "./api";
import { StateColumn } from "./state-column";
import { fontOf, wrap } from "./text";
import { WIDGETS_WIDTH } from "./widgets";

const [BOARD_WIDTH, LEAST_BOARD_HEIGHT, MOST_BOARD_HEIGHT] = [520, 196, 496];
const MARGIN = 16;
const LINE_HEIGHT = 20;
const LEAST_CAPTION_LINES = 3;
const HEADING_FONT = fontOf(16, 700);
const CAPTION_FONT = fontOf(14);

/** Its size suits each of `steps`, which are the only ones that it may be asked to draw. */
export class Picture {
  readonly context: CanvasRenderingContext2D;
  private readonly size: Size;
  private readonly heading: string[];
  private readonly column: StateColumn | undefined;
  private readonly boardTop: number;
  private readonly boardHeight: number;

  constructor(
    private readonly source: ExportSource,
    steps: number[],
    density: number,
  ) {
    const canvas = document.createElement("canvas");
    const context = canvas.getContext("2d", {
      willReadFrequently: true,
    }) as CanvasRenderingContext2D;
    this.context = context;
    const width = BOARD_WIDTH + (source.showsState ? WIDGETS_WIDTH + 40 : 0);
    const contents = steps.map((step) => ({
      lines: this.linesOf(source.sentenceAt(step), CAPTION_FONT, width).length,
      widgets: source.widgetsAt(step),
    }));
    const lists = contents.map(({ widgets }) => widgets);
    this.column = source.showsState ? new StateColumn(context, source, lists) : undefined;
    this.heading = this.linesOf(source.heading, HEADING_FONT, width);
    this.boardTop = MARGIN + LINE_HEIGHT * this.heading.length;

    // A wide board gets a lower picture.
    const wanted = 20 * Math.ceil((BOARD_WIDTH * source.heightRatio + 4) / 20) + 16;
    this.boardHeight = Math.max(
      Math.min(wanted, MOST_BOARD_HEIGHT),
      LEAST_BOARD_HEIGHT,
      (this.column?.height ?? 0) + MARGIN,
    );
    const captionLines = Math.max(LEAST_CAPTION_LINES, ...contents.map(({ lines }) => lines));
    const height = this.boardTop + this.boardHeight + LINE_HEIGHT * captionLines + 8;
    this.size = { width, height };
    Object.assign(canvas, { width: width * density, height: height * density });
    context.scale(density, density);
  }

  draw(position: number): void {
    const { context, source, size, column, boardTop, boardHeight } = this;
    const step = Math.ceil(position);
    context.fillStyle = source.theme.paper;
    context.fillRect(0, 0, size.width, size.height);

    context.save();
    context.translate(column ? 10 : 0, boardTop);
    source.paintBoard(context, { width: BOARD_WIDTH, height: boardHeight }, position);
    context.restore();
    column?.draw(
      step,
      BOARD_WIDTH + 24,
      boardTop + Math.round((boardHeight - column.height) / 2) + 8,
    );

    this.drawLines(this.heading, HEADING_FONT, boardTop / 2 + 8);
    const caption = this.linesOf(source.sentenceAt(step), CAPTION_FONT, size.width);
    this.drawLines(caption, CAPTION_FONT, (boardTop + boardHeight + size.height) / 2 + 3);
  }

  private linesOf(text: string, font: string, width: number): string[] {
    this.context.font = font;
    return wrap(this.context, text, width - 2 * MARGIN);
  }

  /** `middle` is the baseline of the middle line. */
  private drawLines(lines: string[], font: string, middle: number): void {
    const { context } = this;
    Object.assign(context, { font, fillStyle: this.source.theme.ink, textAlign: "center" });
    for (const [index, line] of lines.entries()) {
      const y = middle + LINE_HEIGHT * (index - (lines.length - 1) / 2);
      context.fillText(line, this.size.width / 2, y);
    }
  }
}
