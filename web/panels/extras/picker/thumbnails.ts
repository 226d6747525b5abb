// Small boards, each painted when it scrolls into view. Only then is its problem loaded.
import type { App } from "../../../app/app";
import { create } from "../../../app/dom";
import type { Listing, Problem } from "../../../problems/problem";
import { paint } from "../../../scene/paint";
import { Replay } from "../../../scene/replay";
import { DARK, LIGHT } from "../../../scene/theme";
import { WHOLE_BOARD } from "../../../scene/viewport";

/** Painted larger than it is shown, so that the pieces keep their details. */
const SIZE = { width: 280, height: 280 };

function paintEnd(app: App, canvas: HTMLCanvasElement, problem: Problem, input: string): void {
  const reading = app.core.open(problem.id, input, 1);
  if (reading.outcome !== "unreadable") {
    // The core has the phrases of the open problem, so this one may only seek.
    const seeker = { seek: (step: number) => app.core.seek(step) };
    const { scene } = new Replay(seeker, problem, reading).at(reading.steps);
    Object.assign(canvas, SIZE);
    paint(canvas.getContext("2d") as CanvasRenderingContext2D, {
      previous: scene,
      next: scene,
      progress: 1,
      size: SIZE,
      theme: app.state.isDark ? DARK : LIGHT,
      camera: WHOLE_BOARD,
    });
  }
  app.reopen();
}

export class Thumbnails {
  private readonly waiting = new Map<Element, () => void>();
  private readonly observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      this.waiting.get(target)?.();
      this.waiting.delete(target);
    }
  });

  constructor(private readonly app: App) {}

  /** With no `input`, of the problem's first example. */
  make(listing: Listing, input?: string): HTMLCanvasElement {
    const canvas = Object.assign(create("canvas", ""), { width: 1, height: 1 });
    this.waiting.set(canvas, () =>
      this.app.registry.load(listing).then(
        (problem) => paintEnd(this.app, canvas, problem, input ?? problem.examples[0].input),
        // It stays blank, and choosing it says why.
        () => {},
      ),
    );
    this.observer.observe(canvas);
    return canvas;
  }

  clear(): void {
    this.observer.disconnect();
    this.waiting.clear();
  }
}
