// The grids that a program prints, as frames. They need no recording.
import { create, setLabel } from "../app/dom";
import type { PrintedGrid } from "../wasm/query-core";
import { GridView } from "./grid-view";
import type { Say } from "./host";

export class PrintedGrids {
  private readonly summary = create("summary", "");
  private readonly slider = Object.assign(create("input", "moment-slider"), { type: "range" });
  private readonly view = new GridView();
  readonly element = Object.assign(
    create("details", "", this.summary, this.slider, this.view.element),
    { id: "printed", hidden: true },
  );
  private grids: PrintedGrid[] = [];

  constructor(private readonly say: Say) {
    this.slider.addEventListener("input", () => this.draw(true));
  }

  show(grids: PrintedGrid[], isOpen = false): void {
    this.grids = grids;
    this.element.hidden = grids.length === 0;
    this.element.open = isOpen;
    this.slider.hidden = grids.length < 2;
    this.slider.max = String(grids.length - 1);
    this.slider.value = "0";
    this.draw();
  }

  draw(showsChanges = false): void {
    const [index, count] = [Number(this.slider.value), this.grids.length];
    const grid = this.grids[index];
    if (grid) {
      const title = this.say("printed.frame", { number: index + 1, count });
      this.summary.textContent = this.say("printed", { count });
      setLabel(this.slider, this.summary.textContent);
      this.slider.ariaValueText = title;
      this.slider.style.setProperty("--played", `${(100 * index) / (count - 1 || 1)}%`);
      const { caption: note, rows } = grid;
      this.view.show({ title, note, rows, firstRow: 0, firstCol: 0, showsChanges });
    }
  }
}
