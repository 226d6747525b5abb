// The first difference from the right run, and the pairs of variables that it rests on.
import "../styles/comparison.css";
import { button, create } from "../app/dom";
import { CompareCore, type Compared, type LayerPair } from "../wasm/compare-core";
import { ComparisonBoards } from "./comparison-boards";
import { learnPairs } from "./comparison-examples";
import type { DebuggerHost } from "./host";
import type { Finding, Panel, PanelContext } from "./panel";

/** The values of a pair's menu that are no variables, which have no spaces. */
const AUTOMATIC = " automatic";
const NOTHING = "";

/** Backquotes in a sentence hold code. */
const withCode = (text: string): (Node | string)[] =>
  text.split("`").map((part, index) => (index % 2 ? create("code", "", part) : part));

export class ComparisonPanel implements Panel {
  readonly element = Object.assign(create("div", "comparison-panel"), { hidden: true });
  private readonly boards: ComparisonBoards;
  private readonly pairs = Object.assign(create("details", ""), { id: "pairs" });
  private context: PanelContext | null = null;
  private compared: Compared | null = null;
  private shownCount = -1;
  private moment = 0;

  constructor(private readonly host: DebuggerHost) {
    this.boards = new ComparisonBoards(host, (moment) => this.context?.goTo(moment));
  }

  async open(context: PanelContext): Promise<Finding> {
    const { catalogue, app } = this.host;
    this.close();
    if (catalogue.core.open(app.state.problem.id, context.input).outcome !== "valid") {
      return {};
    }
    this.context = context;
    this.element.replaceChildren(create("p", "aside", catalogue.say("pairs.learning")));
    this.element.hidden = false;
    const isWanted = () => this.context === context;
    try {
      if (await learnPairs(this.core, context.subject, context.ran, isWanted)) {
        return this.findingOf(this.report());
      }
      return {};
    } finally {
      if (isWanted() && !this.compared) {
        this.close();
      }
    }
  }

  show(moment: number): void {
    this.moment = moment;
    const { steps = [], difference } = this.compared ?? {};
    const step = steps.find((each) => each.moment >= moment) ?? steps.at(-1);
    const isAtDifference =
      difference &&
      moment <= difference.moment &&
      (step?.count ?? 0) >= difference.count - Number(this.compared?.found === "late_end");
    const count = isAtDifference ? difference.count : step?.count;
    if (count !== undefined && count !== this.shownCount) {
      this.shownCount = count;
      this.boards.show(this.core.at(count));
    }
  }

  close(): void {
    this.core.forget();
    this.context = this.compared = null;
    this.element.hidden = true;
    this.element.replaceChildren();
    this.boards.element.replaceChildren();
  }

  translate(): void {
    if (this.compared) {
      this.report();
    }
  }

  private get core(): CompareCore {
    return this.host.catalogue.core.as(CompareCore);
  }

  private findingOf({ difference, steps }: Compared): Finding {
    const markedLines = difference?.suspects.map(({ line }) => line);
    return { steps, markedLines, moment: difference?.opening, step: difference?.step };
  }

  private report(): Compared {
    const compared = this.core.report();
    const { found, text, difference, pairs } = compared;
    this.compared = compared;
    const sentence = Object.assign(create("p", "", ...withCode(text)), {
      id: "first-difference",
      role: "status",
    });
    Object.assign(sentence.dataset, {
      found,
      step: difference?.step ?? "",
      variable: difference?.variable ?? "",
      line: difference?.line ?? "",
    });
    const count = pairs.filter(({ variable }) => variable).length;
    this.pairs.replaceChildren(
      create("summary", "", this.host.catalogue.say("pairs.title", { count })),
      create("div", "pair-menus", ...pairs.map((pair) => this.menuOf(pair))),
    );
    this.element.replaceChildren(
      sentence,
      ...this.suspectsOf(compared),
      this.boards.element,
      this.pairs,
    );
    this.shownCount = -1;
    this.show(this.moment);
    return compared;
  }

  private suspectsOf({ difference }: Compared): HTMLElement[] {
    if (!difference?.suspects.length) {
      return [];
    }
    const { catalogue } = this.host;
    const links = difference.suspects.map(({ line, moment }) =>
      button(catalogue.say("pairs.line", { line }), () => this.context?.goTo(moment)),
    );
    const back = button(catalogue.say("pairs.go"), () => this.context?.goTo(difference.opening));
    back.className = "link";
    const title = create("span", "aside", catalogue.say("pairs.suspects"));
    return [create("div", "suspects", title, ...links, back)];
  }

  private menuOf({ layer, title, variable, isChosen, rivals }: LayerPair): HTMLElement {
    const say = (key: string) =>
      this.host.catalogue.say(`pairs.${key}`, { variable: variable ?? "" });
    const menu = create(
      "select",
      "",
      new Option(say(isChosen ? "find" : variable ? "automatic" : "unsure"), AUTOMATIC),
      ...[...new Set(rivals)].map((name) => new Option(name, name)),
      new Option(say("none"), NOTHING),
    );
    menu.value = isChosen ? (variable ?? NOTHING) : AUTOMATIC;
    menu.dataset.layer = String(layer);
    menu.addEventListener("change", () => {
      this.core.choose(layer, menu.value === AUTOMATIC ? null : menu.value);
      this.context?.revise(this.findingOf(this.report()));
      this.pairs.querySelector<HTMLElement>(`[data-layer="${layer}"]`)?.focus();
    });
    return create("label", "", create("span", "", title), menu);
  }
}
