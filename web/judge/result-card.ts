// The result of one run, or of judging. Help comes in steps, so as not to spoil the exercise.
import type { App } from "../app/app";
import { copyText } from "../app/clipboard";
import { button, create } from "../app/dom";
import { isPassOfSearch, type Result, type Work } from "./job";
import type { Catalogue } from "./mistakes/catalogue";
import {
  block,
  counterexampleOf,
  MOST_SHOWN,
  nearestOf,
  outputsOf,
  remarkOf,
  setAsideOf,
  withId,
} from "./result-blocks";

interface Actions {
  onCancel(): void;
  goToLine(line: number): void;
  start(work: Work): void;
  /** For a result that has an input, where the problem has a board. */
  onInput?: InputActions;
  /** What to suggest after a pass. */
  afterPass?(): Node | undefined;
}

interface InputActions {
  /** Puts its input on the board. */
  watch(result: Result): void;
  showRecording(): void;
  /** Shares the result, with the code. */
  ask(): void;
}

export class ResultCard {
  readonly element: HTMLElement;
  private readonly verdict = withId("verdict", create("h2", ""));
  private readonly details = create("div", "findings");
  private readonly staleness = withId("result-stale", create("p", "aside"));
  private readonly bar = Object.assign(create("progress", ""), { max: 1 });
  private readonly activity = create("p", "");
  private readonly cancel: HTMLButtonElement;
  private readonly working: HTMLElement;
  private readonly trace = withId("trace-help", create("details", ""));

  constructor(
    private readonly app: App,
    private readonly catalogue: Catalogue,
    private readonly actions: Actions,
  ) {
    this.cancel = withId("judge-cancel", button("", actions.onCancel));
    this.working = create(
      "div",
      "working",
      this.activity,
      create("div", "field-row", this.bar, this.cancel),
    );
    const status = create("div", "", this.verdict);
    status.setAttribute("role", "status");
    const card = create(
      "section",
      "card result-card",
      status,
      this.staleness,
      this.working,
      this.details,
    );
    this.element = create("div", "results", card, this.trace);
    this.working.hidden = true;
  }

  /** With no share the bar stays empty: one that moves by itself slows WebKit's other threads. */
  showWork(words: string, share = 0): void {
    if (this.working.hidden) {
      this.clear(this.catalogue.say("result.working"));
      this.working.hidden = false;
      this.cancel.textContent = this.app.say("cancel");
    }
    this.activity.textContent = words;
    this.bar.setAttribute("aria-label", words);
    this.bar.value = share;
  }

  /** Shows a message in place of a verdict. */
  clear(heading: string, ...content: (Node | string)[]): void {
    this.working.hidden = true;
    this.verdict.textContent = heading;
    delete this.verdict.dataset.verdict;
    this.markStale(false);
    this.details.replaceChildren(...content);
    this.element.scrollTop = 0;
  }

  show(result: Result): void {
    const { verdict, text, remarks = [], command, input, errors, setAside } = result;
    const { onInput } = this.actions;
    const say = (key: string) => this.catalogue.say(`result.${key}`);
    const isFailure = input !== undefined && !result.isOwnInput;
    const facts = [result.coverage, result.slowest, ...(result.description ?? [])];
    const inputs = [
      ...(isFailure ? [counterexampleOf(this.catalogue, input, result)] : []),
      ...(result.nearest ? [nearestOf(this.catalogue, result.nearest)] : []),
    ];
    const parts = [
      ...remarks.map(remarkOf),
      isPassOfSearch(result) && this.actions.afterPass?.(),
      result.line && this.lineButton(result.line),
      command && block(say("command"), command),
      setAside?.input && setAsideOf(this.catalogue, setAside, verdict === "unsupported"),
      (result.expected ?? result.actual) !== undefined &&
        create("div", "outputs", ...outputsOf(this.catalogue, result)),
      result.divergence && create("p", "remark", result.divergence.text),
      input !== undefined && onInput && this.actionsOf(result, onInput),
      result.diagnosis && create("div", "helps", ...this.helpOf(result)),
      inputs.length > 0 && create("div", "outputs", ...inputs),
      ...facts.map((fact) => fact && create("p", "fact", fact.text)),
      result.keepTesting && this.keepTestingButton(result.keepTesting),
      errors &&
        block(
          say(verdict === "compile_error" ? "compiler" : "errors"),
          errors.slice(0, MOST_SHOWN),
        ),
    ];
    this.clear(text, ...(parts.filter(Boolean) as Node[]));
    this.verdict.dataset.verdict = verdict;
    this.verdict.classList.toggle("in-doubt", Boolean(result.isInDoubt));
  }

  markStale(isStale: boolean): void {
    this.staleness.textContent = isStale ? this.catalogue.say("result.stale") : "";
  }

  showTraceHelp(statement: string): void {
    const say = (key: string) => this.catalogue.say(key);
    const copy = button(this.app.say("copy"), async () => {
      copy.textContent = (await copyText(statement)) ? say("result.copied") : this.app.say("copy");
    });
    this.trace.hidden = !statement;
    this.trace.replaceChildren(
      create("summary", "", say("result.trace")),
      create("p", "", statement && say("trace.where")),
      withId("trace-statement", create("pre", "", statement)),
      copy,
      create("p", "aside", say("result.trace_how")),
    );
  }

  private keepTestingButton(work: Work): HTMLElement {
    const words = this.catalogue.say("result.keep_testing");
    return withId(
      "keep-testing",
      button(words, () => this.actions.start(work)),
    );
  }

  private actionsOf(result: Result, actions: InputActions): HTMLElement {
    const { catalogue } = this;
    const { kind = "none", step = 0 } = result.divergence ?? {};
    const words = catalogue.say(kind === "none" ? "result.watch" : "result.watch_step", { step });
    const toRecording = button(catalogue.say("result.to_recording"), actions.showRecording);
    return create(
      "div",
      "result-actions",
      Object.assign(toRecording, { id: "to-recording", className: "primary" }),
      withId(
        "watch",
        button(words, () => actions.watch(result)),
      ),
      withId("share-question", button(catalogue.say("result.ask"), actions.ask)),
    );
  }

  private lineButton(line: number): HTMLElement {
    const words = this.catalogue.say("result.line", { line });
    return withId(
      "error-line",
      Object.assign(
        button(words, () => this.actions.goToLine(line)),
        { className: "link" },
      ),
    );
  }

  private helpOf({ help = [], diagnosis = "", input }: Result): HTMLElement[] {
    const say = (key: string) => this.catalogue.say(`result.${key}`);
    if (help.length === 0) {
      return [create("p", "aside", diagnosis)];
    }
    const explanations = help.flatMap(({ id, variant, name, why }) => [
      create("h3", "", name),
      create("p", "", why),
      button(say("compare"), () => this.app.update({ compared: { mistake: id, variant, input } })),
    ]);
    const fold = (id: string, ...content: HTMLElement[]) =>
      withId(id, create("details", "help", create("summary", "", say(id)), ...content));
    return [
      fold("hint", ...help.map(({ hint }) => create("p", "", hint))),
      fold("explanation", create("p", "aside", diagnosis), ...explanations),
    ];
  }
}
