// The tabs of a screen that is too small for the whole workbench. workbench.css reads the choice.
import { button, create } from "../app/dom";
import type { Catalogue } from "./mistakes/catalogue";

const PANES = ["code", "result", "board", "recording"] as const;
export type Pane = (typeof PANES)[number];

export class Panes {
  readonly element = Object.assign(create("nav", ""), { id: "panes" });
  private readonly tabs = PANES.map((pane) => ({
    pane,
    tab: Object.assign(
      button("", () => this.show(pane)),
      { id: `pane-${pane}` },
    ),
  }));

  constructor(
    private readonly catalogue: Catalogue,
    private readonly onShow: (pane: Pane) => void,
  ) {
    this.element.append(...this.tabs.map(({ tab }) => tab));
    this.mark("code");
  }

  show(pane: Pane): void {
    if (document.body.dataset.pane !== pane && this.element.offsetHeight > 0) {
      scrollTo(0, 0);
    }
    this.mark(pane);
    this.onShow(pane);
  }

  /** Without a recording, its tab and its column are gone. */
  setRecording(isOpen: boolean): void {
    document.body.classList.toggle("has-recording", isOpen);
    if (!isOpen && document.body.dataset.pane === "recording") {
      this.show("code");
    }
  }

  translate(): void {
    this.element.setAttribute("aria-label", this.catalogue.say("pane.title"));
    for (const { pane, tab } of this.tabs) {
      tab.textContent = this.catalogue.say(`pane.${pane}`);
    }
  }

  private mark(shown: Pane): void {
    document.body.dataset.pane = shown;
    for (const { pane, tab } of this.tabs) {
      tab.setAttribute("aria-current", String(pane === shown));
    }
  }
}
