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
import { RUN_TESTS_KEY, testRow } from "./test-row";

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
    return testRow(this.catalogue, {
      input: test.input,
      verdict: this.results.get(test.input),
      open: () => app.open(app.state.problem, test.input),
      remove: () => {
        removeTest(this.problem, test);
        this.removed = test;
        this.isRefused = false;
        this.show();
        this.notice.querySelector("button")?.focus();
      },
    });
  }
}
