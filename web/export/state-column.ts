// The widgets beside the board. Each has room for the most that it holds at any of the steps
// pictured, so that nothing jumps within a GIF.
import type { Widget } from "../problems/lesson";
import type { ExportSource } from "./api";
import { WidgetPainter } from "./widgets";

const GAP = 14;

/** A search and its replay may show different widgets, which then get different places. */
const shapeOf = (widgets: Widget[], last: number): string =>
  widgets
    .slice(0, last + 1)
    .map(({ kind }) => kind)
    .join();

export class StateColumn {
  readonly height: number;
  private readonly painter: WidgetPainter;
  private readonly heights = new Map<string, number>();

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly source: ExportSource,
    lists: Widget[][],
  ) {
    this.painter = new WidgetPainter(context, source);
    for (const widgets of lists) {
      for (const [index, widget] of widgets.entries()) {
        const { height } = this.painter.layOut(widget);
        const shape = shapeOf(widgets, index);
        this.heights.set(shape, Math.max(height + GAP, this.heights.get(shape) ?? 0));
      }
    }
    this.height = Math.max(...lists.map((widgets) => this.topOf(widgets, widgets.length)));
  }

  draw(step: number, left: number, top: number): void {
    const widgets = this.source.widgetsAt(step);
    for (const [index, widget] of widgets.entries()) {
      this.context.save();
      this.context.translate(left, top + this.topOf(widgets, index));
      this.painter.layOut(widget).draw();
      this.context.restore();
    }
  }

  private topOf(widgets: Widget[], index: number): number {
    return widgets
      .slice(0, index)
      .reduce((top, _, above) => top + (this.heights.get(shapeOf(widgets, above)) ?? 0), 0);
  }
}
