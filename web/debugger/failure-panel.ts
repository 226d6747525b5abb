// Why a run did not end well: a crash, a state that repeats, or a container that keeps growing.
import { button, create } from "../app/dom";
import { type Crash, type Growth, QueryCore } from "../wasm/query-core";
import type { Opened } from "../wasm/recording-core";
import { areaChart } from "./drawing";
import { type DebuggerHost, type Say, sayOf } from "./host";
import type { Finding, Panel, PanelContext } from "./panel";

export class FailurePanel implements Panel {
  readonly element = Object.assign(create("div", "failure"), { id: "failure", hidden: true });
  private crash: Crash | null = null;
  private context: PanelContext | null = null;
  private readonly say: Say;

  constructor(private readonly host: DebuggerHost) {
    this.say = sayOf(host);
  }

  async open(context: PanelContext): Promise<Finding> {
    this.context = context;
    return { moment: this.draw(context) };
  }

  /** Null unless an index is known to be outside its array then. */
  crashAt(moment: number): Crash | null {
    return this.crash && moment >= this.crash.moment ? this.crash : null;
  }

  show(moment: number): void {
    for (const link of this.element.querySelectorAll<HTMLElement>("[data-moment]")) {
      link.ariaPressed = String(link.dataset.moment === String(moment));
    }
  }

  close(): void {
    this.context = this.crash = null;
    this.element.hidden = true;
  }

  translate(): void {
    if (this.context) {
      this.draw(this.context);
    }
  }

  /** Returns the moment to open at. */
  private draw({ ran, opened }: PanelContext): number | undefined {
    const queries = this.host.catalogue.core.as(QueryCore);
    if (ran.ending === "runtime_error" && opened.end === "whole") {
      this.crash = queries.crash(ran.errors);
      const moment = this.crash?.moment ?? Math.max(0, opened.moments - 2);
      const error = ran.errors.trim().split("\n");
      const words = error.filter((line) => /Error|Exception/.test(line)).at(-1) ?? error[0] ?? "";
      const detail = this.crash || !words ? [] : [create("code", "", words.slice(0, 200))];
      const text = this.crash?.text ?? this.say("crash");
      this.fill("crash", text, ...detail, this.link("crash.go", moment));
      return moment;
    }
    if (ran.ending === "accepted") {
      return undefined;
    }
    const growth = queries.growth();
    if (growth) {
      const link = this.link("growth.go", growth.moment);
      this.fill("growth", growth.text, this.chart(growth, opened), link);
      return growth.moment;
    }
    // A plain run that came to an end had no endless loop, whatever its recording suggests.
    const loop = ran.ending === "runtime_error" ? null : queries.endlessLoop();
    if (loop) {
      const links = [
        this.link("repeat.first", loop.first),
        this.link("repeat.second", loop.second),
      ];
      this.fill("repeat", loop.text, ...links);
    }
    return loop?.first;
  }

  private fill(kind: string, text: string, ...rest: Element[]): void {
    this.element.hidden = false;
    this.element.dataset.kind = kind;
    this.element.replaceChildren(create("p", "", text), ...rest);
  }

  private link(key: string, moment: number): HTMLElement {
    const link = button(this.say(key), () => this.context?.goTo(moment));
    link.dataset.moment = String(moment);
    return link;
  }

  private chart({ samples, variable }: Growth, { moments }: Opened): HTMLElement {
    const most = Math.max(1, ...samples.map(({ length }) => length));
    const chart = areaChart(samples.map(({ moment, length }) => [moment / moments, length / most]));
    const caption = this.say("growth.chart", { variable, most });
    return create("figure", "growth", chart, create("figcaption", "aside", caption));
  }
}
