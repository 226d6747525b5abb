// One of the two boards of a comparison.
import { create } from "../../app/dom";
import { Screen } from "../../scene/board-canvas";
import type { Replay } from "../../scene/replay";
import type { Theme } from "../../scene/theme";
import { WHOLE_BOARD } from "../../scene/viewport";

export class Side {
  readonly title = create("h3", "");
  readonly outcome = create("p", "outcome");
  readonly sentence = create("p", "sentence");
  readonly load = create("p", "load");
  readonly canvas = create("canvas", "");
  readonly element: HTMLElement;
  private readonly screen = new Screen(this.canvas);

  constructor(name: string) {
    this.canvas.setAttribute("aria-hidden", "true");
    const head = create("div", "side-head", this.title, this.outcome);
    this.element = create("section", name, head, this.canvas, this.load, this.sentence);
  }

  /** A run that has ended stays on its last step. */
  draw(replay: Replay, position: number, theme: Theme, isMoving: boolean): void {
    const size = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    const moment = replay.momentAt(Math.min(position, replay.solved.steps));
    this.screen.show({ ...moment, size, camera: WHOLE_BOARD, theme }, isMoving);
  }
}
