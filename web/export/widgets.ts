// A lesson's widgets on a canvas, as panels/inspector.ts shows them in the page.
import type { Chip, Look, Widget } from "../problems/lesson";
import type { ExportSource } from "./api";
import { fontOf, wrap } from "./text";

export const WIDGETS_WIDTH = 320;
const TITLE_HEIGHT = 22;
const CHIP_HEIGHT = 26;
const LINE_HEIGHT = 20;
const TILE_HEIGHT = 46;
const GAP = 4;

/** Measured and placed, to be drawn with its top left corner at the origin. */
export interface Block {
  height: number;
  draw(): void;
}

interface TextStyle {
  pixels: number;
  weight?: number;
  color: string;
  align?: CanvasTextAlign;
}

/** Colours are named as in the page's style sheet. */
interface BoxStyle {
  border?: string;
  fill?: string;
  color: string;
  weight?: number;
}

const ORDINARY: BoxStyle = { border: "control-line", color: "ink" };
const LOOKS: Record<Look, BoxStyle> = {
  plain: { color: "muted" },
  added: { border: "accent", fill: "accent-tint", color: "ink", weight: 600 },
  current: { border: "ink", fill: "pointed", color: "ink", weight: 700 },
  bad: { border: "error", fill: "error-tint", color: "error", weight: 700 },
  removed: { border: "control-line", color: "muted" },
};

const TITLE: TextStyle = { pixels: 13, weight: 600, color: "muted" };
const VALUE: TextStyle = { pixels: 20, weight: 700, color: "ink" };

const styleOf = ({ look }: Chip): BoxStyle => (look ? LOOKS[look] : ORDINARY);
const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

type Of<Kind> = Extract<Widget, { kind: Kind }>;

export class WidgetPainter {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly source: Pick<ExportSource, "pageColor" | "emptyText">,
  ) {}

  layOut(widget: Widget): Block {
    switch (widget.kind) {
      case "facts":
        return this.facts(widget);
      case "chips":
        return this.chips(widget);
      case "rows":
        return this.rows(widget);
      case "figures":
        return this.figures(widget);
      case "remark":
        return this.remark(widget);
    }
  }

  private widthOf(text: string, { pixels, weight }: TextStyle): number {
    this.context.font = fontOf(pixels, weight);
    return this.context.measureText(text).width;
  }

  /** `y` is the middle of the line. Text wider than `room` is narrowed. */
  private text(text: string, x: number, y: number, style: TextStyle, room = WIDGETS_WIDTH): void {
    const { context } = this;
    context.font = fontOf(style.pixels, style.weight);
    context.fillStyle = this.source.pageColor(style.color);
    context.textAlign = style.align ?? "left";
    context.fillText(text, x, y + 0.36 * style.pixels, room);
  }

  private box(x: number, y: number, width: number, height: number, style: BoxStyle): void {
    const { context, source } = this;
    context.beginPath();
    context.roundRect(x + 0.5, y + 0.5, width - 1, height - 1, 6);
    if (style.fill) {
      context.fillStyle = source.pageColor(style.fill);
      context.fill();
    }
    if (style.border) {
      context.strokeStyle = source.pageColor(style.border);
      context.setLineDash(style === LOOKS.removed ? [3, 2] : []);
      context.stroke();
    }
  }

  private titled(title: string, height: number, draw: () => void): Block {
    return {
      height: TITLE_HEIGHT + height,
      draw: () => {
        this.text(title, 0, 8, TITLE);
        this.context.translate(0, TITLE_HEIGHT);
        draw();
      },
    };
  }

  private facts({ facts }: Of<"facts">): Block {
    const width = WIDGETS_WIDTH / facts.length;
    return {
      height: TITLE_HEIGHT + 22,
      draw: () => {
        for (const [index, [label, value]] of facts.entries()) {
          this.text(label, index * width, 8, TITLE, width - 8);
          this.text(String(value), index * width, TITLE_HEIGHT + 10, VALUE, width - 8);
        }
      },
    };
  }

  private chips({ title, chips }: Of<"chips">): Block {
    const none: Chip = { text: this.source.emptyText, look: "plain" };
    let [x, y] = [0, 0];
    const drawings = (chips.length > 0 ? chips : [none]).map((chip) => {
      const style = styleOf(chip);
      const [small, large] = [
        { ...style, pixels: 12 },
        { ...style, pixels: 14 },
      ];
      const indent = 7 + (chip.tag ? this.widthOf(chip.tag, small) + GAP : 0);
      const textWidth = this.widthOf(chip.text, large);
      const width = Math.ceil(indent + textWidth + 7);
      if (x > 0 && x + width > WIDGETS_WIDTH) {
        [x, y] = [0, y + CHIP_HEIGHT + GAP];
      }
      const [left, top, middle] = [x, y, y + CHIP_HEIGHT / 2];
      x += width + GAP;
      return () => {
        this.box(left, top, width, CHIP_HEIGHT, style);
        this.text(chip.tag ?? "", left + 7, middle, small);
        this.text(chip.text, left + indent, middle, large);
        if (chip.look === "removed") {
          this.context.fillRect(left + indent, middle, textWidth, 1);
        }
      };
    });
    return this.titled(title, y + CHIP_HEIGHT, () => {
      for (const draw of drawings) {
        draw();
      }
    });
  }

  private rows({ title, rows }: Of<"rows">): Block {
    // The least widths keep the columns still from one step to the next.
    const widths = [34, 88].map((least, col) =>
      Math.max(
        least,
        ...rows.map(({ cells }) => this.widthOf(cells[col] ?? "", { ...VALUE, pixels: 14 }) + 10),
      ),
    );
    return this.titled(title, rows.length * CHIP_HEIGHT, () => {
      for (const [row, { cells, look }] of rows.entries()) {
        const style = { ...LOOKS[look], border: undefined, pixels: 14 };
        this.box(0, row * CHIP_HEIGHT, WIDGETS_WIDTH, CHIP_HEIGHT, style);
        for (const [col, cell] of cells.entries()) {
          const x = 7 + sum(widths.slice(0, col));
          this.text(cell, x, (row + 0.5) * CHIP_HEIGHT, style, WIDGETS_WIDTH - x - GAP);
        }
      }
    });
  }

  /** The first figure is the one that matters, and gets the wider tiles. */
  private figures({ figures }: Of<"figures">): Block {
    const rows = 1 + Math.max(...figures.flatMap(({ tiles }) => tiles.map(({ row }) => row)));
    return {
      height: TITLE_HEIGHT + rows * TILE_HEIGHT,
      draw: () => {
        let left = 0;
        for (const [index, { title, tiles }] of figures.entries()) {
          const width = index === 0 ? 54 : 30;
          this.text(title, left, 8, TITLE, WIDGETS_WIDTH - left);
          for (const tile of tiles) {
            this.tile(tile, left + tile.col * width, TITLE_HEIGHT + tile.row * TILE_HEIGHT, width);
          }
          left += (1 + Math.max(...tiles.map(({ col }) => col))) * width + 14;
        }
      },
    };
  }

  private tile(tile: Chip, x: number, y: number, width: number): void {
    const style = { ...styleOf(tile), align: "center" as const };
    const [middle, room] = [x + width / 2 - 1, width - 6];
    this.box(x, y, width - 2, TILE_HEIGHT - 2, style);
    this.text(tile.tag ?? "", middle, y + 12, { ...style, pixels: 12, weight: 400 }, room);
    this.text(tile.text, middle, y + 30, { ...style, pixels: 18, weight: 700 }, room);
  }

  private remark({ text }: Of<"remark">): Block {
    const style = { fill: "sunken", color: "ink", pixels: 14, weight: 600 };
    this.context.font = fontOf(style.pixels, style.weight);
    const lines = wrap(this.context, text, WIDGETS_WIDTH - 20);
    const height = lines.length * LINE_HEIGHT + 12;
    return {
      height,
      draw: () => {
        this.box(0, 0, WIDGETS_WIDTH, height, style);
        for (const [index, line] of lines.entries()) {
          this.text(line, 10, 6 + (index + 0.5) * LINE_HEIGHT, style);
        }
      },
    };
  }
}
