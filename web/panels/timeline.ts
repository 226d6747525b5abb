// The marks above the timeline.
import type { App } from "../app/app";
import { byId } from "../app/dom";
import { DARK, LIGHT } from "../scene/theme";

/** Half the thumb of the range, whose centre stops short of each end. */
const INSET_PIXELS = 9;
const HEIGHT_PIXELS = 14;
const LEAST_GAP_PIXELS = 4;

export function connectTimeline(app: App): void {
  const canvas = byId<HTMLCanvasElement>("marks");
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  let width = canvas.clientWidth;

  const draw = (): void => {
    const { replay, problem, isDark } = app.state;
    const { marks = [], steps = 1 } = replay?.solved ?? {};
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(HEIGHT_PIXELS * devicePixelRatio);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.font = "bold 11px system-ui, sans-serif";
    context.textAlign = "center";
    const lastDrawn = new Map<string, number>();
    for (const { step, kind } of marks) {
      const look = problem.lesson.marks[kind];
      const x = INSET_PIXELS + ((width - 2 * INSET_PIXELS) * step) / steps;
      if (look && x - (lastDrawn.get(kind) ?? -LEAST_GAP_PIXELS) >= LEAST_GAP_PIXELS) {
        lastDrawn.set(kind, x);
        context.fillStyle = (isDark ? DARK : LIGHT)[look.color];
        context.fillText(look.sign, x, 10);
      }
    }
  };
  new ResizeObserver(() => {
    width = canvas.clientWidth;
    draw();
  }).observe(canvas);
  // Setting a canvas's font makes the browser work out every style, so it waits for the frame.
  let frame = 0;
  app.watch(["replay", "isDark"], () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(draw);
  });
}
