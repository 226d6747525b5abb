// What the symbols on the board and the marks on the timeline mean.
import type { App } from "../app/app";
import { byId, create } from "../app/dom";
import { type LegendEntry, SWATCH } from "../problems/lesson";
import { paint } from "../scene/paint";
import { DARK, LIGHT, type Theme } from "../scene/theme";
import { marginOf, WHOLE_BOARD } from "../scene/viewport";

const CELL_PIXELS = 26;

/** Fixed, so that a swatch stays sharp when the page is zoomed. */
const DENSITY = 4;

function swatchOf({ shapes, cols = 1 }: LegendEntry, theme: Theme): HTMLCanvasElement {
  const scene = { grid: { rows: 1, cols, first: SWATCH.row, blank: true }, shapes, seconds: 1 };
  const margins = 2 * marginOf(scene.grid);
  const size = { width: cols * CELL_PIXELS + margins, height: CELL_PIXELS + margins };
  const canvas = create("canvas", "");
  canvas.width = size.width * DENSITY;
  canvas.height = size.height * DENSITY;
  canvas.style.width = `${size.width}px`;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.scale(DENSITY, DENSITY);
  paint(context, { previous: scene, next: scene, progress: 1, size, theme, camera: WHOLE_BOARD });
  return canvas;
}

export function connectLegend(app: App): void {
  app.watch(["problem", "language", "isDark"], ({ problem: { lesson }, isDark }) => {
    const theme = isDark ? DARK : LIGHT;
    const symbols = lesson.legend.map((entry) =>
      create(
        "li",
        (entry.cols ?? 1) > 2 ? "scale" : "",
        swatchOf(entry, theme),
        app.phrase(entry.word) || entry.word,
      ),
    );
    const marks = Object.entries(lesson.marks).map(([kind, { sign, color }]) => {
      const symbol = create("b", "", sign);
      symbol.style.color = theme[color];
      symbol.setAttribute("aria-hidden", "true");
      return create("span", "", symbol, ` ${app.phrase(`mark.${kind}`)}`);
    });
    byId("legend").replaceChildren(
      create("ul", "", ...symbols),
      ...(marks.length > 0 ? [create("p", "", app.say("legend"), ...marks)] : []),
    );
  });
}
