// Counterexamples and the student's own inputs, as rows that pass or fail.
import type { App } from "../app/app";
import { button, create } from "../app/dom";
import {
  addTest,
  LONGEST_TEST,
  MOST_TESTS,
  removeTest,
  type Test,
  testsOf,
  testsSurviveReload,
} from "../storage/tests";
import type { Result } from "./job";
import type { Catalogue } from "./mistakes/catalogue";

export const RUN_TESTS_KEY = "F9";
const MOST_SHOWN = 120;
const SIGNS = { untried: "–", passes: "✓", fails: "✕" };

const inOneLine = (text: string): string =>
  text.trim().slice(0, MOST_SHOWN).replaceAll("\n", " / ");

export class TestList {
  readonly element = Object.assign(create("section", "card"), { id: "tests" });
  private readonly title = Object.assign(create("h2", ""), { id: "tests-title" });
  private readonly runAll: HTMLButtonElement;
  private readonly rows = create("ul", "");
  private readonly notice = create("p", "aside");
  private readonly results = new Map<string, Result["verdict"]>();
  /** The last row that was removed, so that a slip can be undone. */
  private removed: Test | null = null;
  private isRefused = false;

  constructor(
    private readonly app: App,
    private readonly catalogue: Catalogue,
    onRun: () => void,
  ) {
    this.runAll = Object.assign(button("", onRun), { id: "run-tests" });
    this.runAll.setAttribute("aria-keyshortcuts", RUN_TESTS_KEY);
    this.element.setAttribute("aria-labelledby", this.title.id);
    this.element.append(
      create("div", "card-head", this.title, this.runAll),
      this.rows,
      this.notice,
    );
  }

  get inputs(): string[] {
    return testsOf(this.problem).map(({ input }) => input);
  }

  add(test: Test): void {
    this.removed = null;
    this.isRefused = !addTest(this.problem, test);
    this.show();
  }

  mark(input: string, verdict: Result["verdict"]): void {
    this.results.set(input, verdict);
    this.show();
  }

  /** The marks were of other code, or of another problem. */
  forgetResults(): void {
    this.results.clear();
    this.removed = null;
    this.isRefused = false;
    this.show();
  }

  show(): void {
    const tests = testsOf(this.problem);
    const { removed } = this;
    this.element.hidden = tests.length === 0 && !removed && !this.isRefused;
    this.title.textContent = this.say("title");
    this.runAll.replaceChildren(this.say("run"), create("kbd", "", RUN_TESTS_KEY));
    this.runAll.disabled = tests.length === 0;
    this.rows.replaceChildren(...tests.map((test) => this.rowOf(test)));
    const warning = this.isRefused ? "refused" : !testsSurviveReload(this.problem) && "not_kept";
    this.notice.textContent = warning ? `${this.say(warning)} ` : "";
    if (removed) {
      const undo = button(this.say("restore"), () => this.add(removed));
      this.notice.append(Object.assign(undo, { className: "link" }));
    }
  }

  private get problem(): string {
    return this.app.state.problem.id;
  }

  private say(key: string): string {
    return this.catalogue.say(`tests.${key}`, { most: MOST_TESTS, longest: LONGEST_TEST });
  }

  private rowOf(test: Test): HTMLElement {
    const { app } = this;
    const verdict = this.results.get(test.input);
    const isJudged = verdict !== undefined && verdict !== "unsupported";
    const judged = verdict === "accepted" ? "passes" : "fails";
    const state = isJudged ? judged : "untried";
    const words =
      state === "fails" ? this.catalogue.say(`verdict.${verdict}`) : this.say(verdict ?? "untried");
    const sign = create("span", "test-sign", SIGNS[state]);
    sign.setAttribute("aria-hidden", "true");
    const open = button(inOneLine(test.input), () => app.open(app.state.problem, test.input));
    Object.assign(open, { className: "test-input", title: this.say("open") });
    const remove = button(
      "×",
      () => {
        removeTest(this.problem, test);
        this.removed = test;
        this.isRefused = false;
        this.show();
        this.notice.querySelector("button")?.focus();
      },
      this.say("remove"),
    );
    remove.className = "test-remove";
    const row = create("li", "", sign, open, create("span", "test-state", words), remove);
    row.dataset.state = state;
    return row;
  }
}
