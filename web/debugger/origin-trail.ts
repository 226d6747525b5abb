// What a click found: the line that wrote a value, and the copies that it came through.
import { button, create, setLabel } from "../app/dom";
import type { Origin } from "../wasm/query-core";
import type { Say } from "./host";

export class OriginTrail {
  readonly element = Object.assign(create("div", ""), { id: "origin", role: "status" });
  private write: (() => (Node | string)[]) | null = null;

  constructor(
    private readonly say: Say,
    private readonly goTo: (moment: number) => void,
    private readonly onClose: () => void,
  ) {}

  /** Both of these take functions, to be called again in another language. */
  showNotice(text: () => string): void {
    this.write = () => [create("p", "", text())];
    this.translate();
  }

  showOrigin(text: () => string, origin: () => Origin): void {
    this.write = () => {
      const { steps, text: ending } = origin();
      const links = steps.map((step) => {
        const link = button(step.text, () => this.goTo(step.moment));
        link.className = "link";
        link.dataset.moment = String(step.moment);
        return create("li", "", link);
      });
      const chain = links.length > 1 ? [create("ol", "", ...links)] : [];
      return [create("p", "", text()), ...chain, create("p", "aside", ending)];
    };
    this.translate();
  }

  markMoment(moment: number): void {
    for (const link of this.element.querySelectorAll<HTMLElement>("[data-moment]")) {
      link.ariaCurrent = String(link.dataset.moment === String(moment));
    }
  }

  clear(): void {
    this.write = null;
    this.element.replaceChildren();
  }

  translate(): void {
    if (this.write) {
      const closer = Object.assign(button("×", this.onClose), { className: "icon" });
      setLabel(closer, this.say("origin.close"));
      this.element.replaceChildren(create("div", "", ...this.write()), closer);
    }
  }
}
