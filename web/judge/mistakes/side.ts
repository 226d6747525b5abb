// One of the two boards of a comparison.
import { create } from "../../app/dom";
import { BoardCanvas } from "../../scene/board-canvas";
import type { Replay } from "../../scene/replay";
import type { Theme } from "../../scene/theme";
import { WHOLE_BOARD } from "../../scene/viewport";

export class Side {
  readonly title = create("h3", "");
  readonly outcome = create("p", "outcome");
  readonly sentence = create("p", "sentence");
  readonly usage = create("p", "usage");
  readonly canvas = create("canvas", "");
  readonly element: HTMLElement;
  private readonly boardCanvas = new BoardCanvas(this.canvas);

  constructor(name: string) {
    this.canvas.setAttribute("aria-hidden", "true");
    const head = create("div", "side-head", this.title, this.outcome);
    this.element = create("section", name, head, this.canvas, this.usage, this.sentence);
  }

  /** A run that has ended stays on its last step. */
  draw(replay: Replay, position: number, theme: Theme, isMoving: boolean): void {
    const size = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    const moment = replay.momentAt(Math.min(position, replay.solved.steps));
    this.boardCanvas.show({ ...moment, size, camera: WHOLE_BOARD, theme }, isMoving);
  }
}
