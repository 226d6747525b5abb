// What the buttons of the judge's view do, and what follows a result: the board and the recording.
import { type App, prefersReducedMotion } from "../app/app";
import { button, byId, create } from "../app/dom";
import type { State } from "../app/state";
import { ComparisonPanel } from "../debugger/comparison-panel";
import { SearchPanel } from "../debugger/search-panel";
import { wasChosen } from "../storage/chosen-link";
import { noteStatus } from "../storage/progress";
import { lessonOf, nextOnPath } from "../study/path";
import { Builder } from "./builder";
import { CodeCard } from "./code-card";
import { ExamBar } from "./exam-bar";
import { showExamResult } from "./exam-result";
import { isPassOfSearch, type Result, type Work } from "./job";
import { JobRunner, type Press } from "./job-runner";
import { claimsSomething, linkedQuestion, type Question, questionCard } from "./linked-question";
import type { Catalogue } from "./mistakes/catalogue";
import { Panes } from "./panes";
import { Pipeline } from "./pipeline";
import { RecordingPane } from "./recording-pane";
import { ResultCard } from "./result-card";
import { RuntimeStatus } from "./runtime-status";
import { TestList } from "./test-list";

export class Workbench {
  readonly runtimeStatus: RuntimeStatus;
  readonly tests: TestList;
  readonly card: CodeCard;
  readonly results: ResultCard;
  readonly panes: Panes;
  readonly recording: RecordingPane;
  readonly runner: JobRunner;
  readonly builder: Builder;
  readonly exam: ExamBar;
  private readonly pipeline: Pipeline;
  /** True during the click that opens the Share panel with the code included. */
  isAsking = false;
  private question: Question | null = null;
  private opened: Partial<Pick<State, "problem" | "linkedCode" | "linkedAddress">> = {};
  /** A counterexample that was loaded while the board was on another tab. */
  private unplayed: string | null = null;

  constructor(
    private readonly app: App,
    private readonly catalogue: Catalogue,
    onCodeChange: (isOwn: boolean) => void,
    onExamChange: () => void,
  ) {
    this.runtimeStatus = new RuntimeStatus(catalogue);
    this.builder = new Builder(() => app.state.problem.id, catalogue, this.runtimeStatus);
    this.tests = new TestList(app, catalogue, () => this.runTests());
    this.pipeline = new Pipeline(app, catalogue, this.builder, this.tests);
    this.panes = new Panes(catalogue, () => this.playUnplayed());
    this.card = new CodeCard(app, catalogue, {
      onChange: onCodeChange,
      onSubmit: () => this.judge(),
      onLineClick: (line) => this.recording.goToLine(line),
    });
    this.results = new ResultCard(app, catalogue, {
      onCancel: () => this.cancel(),
      start: (work) => this.judge(work),
      goToLine: (line) => this.goToLine(line),
      afterPass: () => this.nextProblem(),
      onInput: {
        ask: () => this.ask(),
        watch: (result) => {
          this.watch(result);
          this.panes.show("board");
        },
        showRecording: () => this.panes.show("recording"),
      },
    });
    this.recording = new RecordingPane(app, catalogue, {
      client: this.pipeline.client,
      editor: this.card.editor,
      panes: this.panes,
      panels: (host) => [new ComparisonPanel(host), new SearchPanel(host)],
      onRecordAgain: () => this.debug(),
    });
    const { builder, card, results } = this;
    const showIdle = () => this.showIdle();
    this.runner = new JobRunner(app, catalogue, { builder, card, results, showIdle });
    const look = (id: string) => this.openProblem(id, () => this.judge());
    this.exam = new ExamBar(app, catalogue, {
      open: (id) => this.openProblem(id),
      onChange: () => {
        this.cancel();
        onExamChange();
      },
      onEnd: (exam) => {
        this.cancel();
        void showExamResult({ app, catalogue, builder, client: this.pipeline.client, look }, exam);
      },
    });
  }

  cancel(): void {
    this.runner.cancel();
    this.recording.close();
  }

  /** Call it when the problem, or the link that brought the input, has changed. */
  followLink(): void {
    const { problem, linkedCode, linkedAddress } = this.app.state;
    const before = this.opened;
    this.opened = { problem, linkedCode, linkedAddress };
    const isNewLink = linkedAddress !== before.linkedAddress || problem !== before.problem;
    if (isNewLink) {
      this.question = linkedQuestion(this.app, this.catalogue);
    }
    const { question } = this;
    if (problem !== before.problem || (linkedCode && linkedCode !== before.linkedCode)) {
      this.cancel();
      this.card.open(linkedCode, question?.language);
    }
    if (isNewLink && claimsSomething(question)) {
      this.cancel();
      this.panes.show("result");
    } else if (isNewLink) {
      this.runner.showIdleAgain();
    }
    if (isNewLink && linkedCode && wasChosen(linkedAddress)) {
      this.debug();
    }
  }

  judge(work: Work = (job) => this.pipeline.judge(job)): void {
    if (this.exam.isOn) {
      this.runTests();
      return;
    }
    this.start({
      work,
      after: (result) => {
        // Code that came in a link is somebody else's.
        if (result && !this.app.state.linkedCode) {
          noteStatus(this.app.state.problem.id, isPassOfSearch(result) ? "passed" : "tried");
        }
        // Whoever has gone back to the playground meanwhile keeps their input.
        if (result?.input !== undefined && this.app.state.viewBehindPicker === "judge") {
          this.watch(result);
        } else {
          this.recording.close();
        }
      },
    });
  }

  runTests(): void {
    if (this.exam.isOn || this.tests.inputs.length > 0) {
      this.start({
        work: (job) => this.pipeline.runTests(job, this.exam.isOn ? "exam" : "tests"),
        after: () => this.recording.close(),
      });
    }
  }

  runOnce(after: Press["after"] = () => this.recording.close()): void {
    const input = this.app.core.tidy();
    const work: Work = (job) => this.pipeline.runOnce(job, input);
    this.start({ work, text: this.app.state.text, after });
  }

  /** Records the code on the input in the box. A result that is about both stays. */
  debug(moment?: number): void {
    const { replay, text } = this.app.state;
    if (!replay) {
      this.panes.show("board");
      return;
    }
    const input = this.app.core.tidy();
    const record = (result: Result | null): void => {
      if (result?.submission) {
        void this.recording.open(result.submission, input, text, moment);
        this.panes.show("recording");
      } else {
        this.recording.close();
      }
    };
    const { result } = this.runner;
    if (result?.input === input && result.submission?.facts.language === this.card.facts.language) {
      record(result);
    } else {
      this.runOnce(record);
    }
  }

  private openProblem(id: string, then = () => this.panes.show("code")): void {
    const finishOpening = this.app.beginOpening();
    this.app.withProblem(id, (problem) => {
      this.app.update({ view: "judge" });
      if (problem && problem !== this.app.state.problem) {
        finishOpening(() => this.app.openProblem(problem, { isVisit: true }));
      }
      then();
    });
  }

  private nextProblem(): HTMLElement | undefined {
    const { app } = this;
    const next = nextOnPath(app.registry.listings, app.state.problem.id);
    if (!next) {
      return undefined;
    }
    const words = this.catalogue.say("result.next", { problem: app.titleOf(next) });
    // A new problem begins with its rules, which are beside the board.
    const open = button(words, () =>
      this.openProblem(next.id, () => app.update({ view: "playground" })),
    );
    const idea = create("span", "aside", lessonOf(next).idea[app.state.language]);
    Object.assign(open, { id: "next-problem", className: "primary" });
    return create("div", "next-problem", open, idea);
  }

  private goToLine(line: number): void {
    this.panes.show("code");
    this.card.editor.goToLine(line);
  }

  /** Shares the result with its own input, which may have left the box. */
  private ask(): void {
    const { app } = this;
    const { result } = this.runner;
    if (result?.input !== undefined && (!app.state.replay || app.core.tidy() !== result.input)) {
      this.watch(result);
    }
    scrollTo(0, 0);
    this.isAsking = true;
    byId("share").click();
    this.isAsking = false;
  }

  private start(press: Press): void {
    this.card.editor.light();
    this.recording.stop();
    this.panes.show("result");
    void this.runner.start(press);
  }

  private showIdle(): void {
    const { app, catalogue, question } = this;
    const { editor } = this.card;
    if (!claimsSomething(question)) {
      editor.light();
      const part = this.exam.isOn ? "exam" : "result";
      this.results.clear(
        catalogue.say(`${part}.title`),
        create("p", "", catalogue.say(`${part}.intro`)),
      );
      return;
    }
    // The place means nothing in other code.
    const isSendersCode = () => question.code === editor.code;
    const card = questionCard(catalogue, question, {
      run: () => this.debug(isSendersCode() ? question.moment : undefined),
      goToLine: (line) => this.goToLine(line),
      showStep: (step) => {
        app.jumpTo(step);
        this.panes.show("board");
      },
    });
    this.results.clear(catalogue.say("claim.title"), card);
    editor.light(isSendersCode() ? question.line : undefined);
  }

  /** Puts a result's input in the box and on the board, and records the code on it. */
  private watch({ input = "", isOwnInput, divergence, submission }: Result): void {
    const { app } = this;
    const diverges = divergence && divergence.kind !== "none";
    const { row, col } = divergence?.actual ?? {};
    const at = row === undefined || col === undefined ? null : { row, col };
    // The student's own text keeps its spacing, and the result stays about it.
    const isInBox = isOwnInput && app.state.replay && app.core.tidy() === input;
    const { text, pick } = isInBox ? app.state : { text: input, pick: 1 };
    const opening = diverges ? { step: divergence.step, divergence: { ...divergence, at } } : {};
    app.open(app.state.problem, text, { ...opening, pick, linkedCode: app.state.linkedCode });
    if (submission?.code !== app.state.code) {
      this.recording.close();
    } else if (!this.recording.holds(submission, input)) {
      void this.recording.open(submission, input, text);
    }
    this.unplayed = diverges ? null : text;
    this.playUnplayed();
  }

  private playUnplayed(): void {
    const { app } = this;
    if (this.unplayed !== null && byId("board").offsetHeight > 0) {
      const plays = this.unplayed === app.state.text && app.state.step === 0;
      this.unplayed = null;
      if (plays && !prefersReducedMotion()) {
        app.update({ playing: Boolean(app.state.replay?.solved.steps) });
      }
    }
  }
}
