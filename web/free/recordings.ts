// The student's recording and the reference's, side by side, opened where they first differ.
import type { App } from "../app/app";
import { create } from "../app/dom";
import type { Finding, Panel, PanelContext } from "../debugger/panel";
import type { Catalogue } from "../judge/mistakes/catalogue";
import { RecordingPane } from "../judge/recording-pane";
import { subjectOf } from "../judge/subject";
import type { Words } from "../judge/words";
import type { Role } from "../runners/contract";
import type { Both, Match } from "../wasm/free-core";
import { BoardPanel } from "./board-panel";
import { Difference } from "./difference";
import { recordExamples } from "./match-examples";
import type { FreePipeline } from "./pipeline";
import type { OpenProblem } from "./problem";
import type { Built, Programs } from "./programs";

/** A panel that shows nothing, through which the comparison reaches a debugger. */
class Handle implements Panel {
  readonly element = Object.assign(create("div", ""), { hidden: true });
  context: PanelContext | null = null;
  words: Int32Array | null = null;

  keepWords(words: Int32Array): void {
    this.words = words;
  }

  async open(context: PanelContext): Promise<Finding> {
    this.context = context;
    return {};
  }

  close(): void {
    this.context = this.words = null;
  }

  show(): void {}
  translate(): void {}
}

interface Parts {
  problem: OpenProblem;
  programs: Programs;
  pipeline: FreePipeline;
  words: Words;
  onRecordAgain(): void;
}

export class Recordings {
  readonly element = Object.assign(create("div", ""), { id: "recordings" });
  private readonly columns = create("div", "recording-columns");
  private readonly difference: Difference;
  private readonly handles: Both<Handle> = [new Handle(), new Handle()];
  private readonly panes: Partial<Record<Role, RecordingPane>> = {};
  private referencePane?: Promise<RecordingPane>;
  private match: Match | null = null;
  private controller = new AbortController();

  constructor(
    private readonly app: App,
    private readonly catalogue: Catalogue,
    private readonly parts: Parts,
  ) {
    this.difference = new Difference(parts.words, () => this.goToDifference());
    this.element.append(this.difference.element, this.columns);
    const board = new BoardPanel(app, parts.problem, parts.words);
    this.addPane("student", catalogue, [this.handles[0], board]);
  }

  async open(built: Built, input: string): Promise<void> {
    this.stop();
    const { signal } = this.controller;
    const { text } = this.app.state;
    if (!built.reference) {
      this.panes.reference?.close();
    }
    this.difference.show(built.reference ? "working" : null);
    try {
      // A core holds one recording at a time.
      this.referencePane ??=
        built.reference &&
        this.catalogue
          .withOwnCore()
          .then((own) => this.addPane("reference", own, [this.handles[1]]));
      await this.panes.student?.open(built.student, input, text);
      signal.throwIfAborted();
      if (built.reference) {
        await (await this.referencePane)?.open(built.reference, input, text);
        await this.compare(built, input, signal);
      }
    } catch {
      if (!signal.aborted) {
        this.difference.show({ kind: "none", isPartial: false });
      }
    }
  }

  /** Leaves the columns in place, so that the page does not jump between two recordings. */
  stop(): void {
    this.controller.abort();
    this.controller = new AbortController();
    this.difference.show(null);
    this.forEachPane((pane) => pane.stop());
  }

  close(): void {
    this.stop();
    this.forEachPane((pane) => pane.close());
  }

  markStale(): void {
    this.forEachPane((pane) => pane.markStale());
  }

  goToLine(role: Role, line: number): void {
    this.panes[role]?.goToLine(line);
  }

  private forEachPane(act: (pane: RecordingPane) => void): void {
    Object.values(this.panes).forEach(act);
  }

  private addPane(role: Role, catalogue: Catalogue, panels: Panel[]): RecordingPane {
    const { programs, pipeline, words, onRecordAgain } = this.parts;
    const card = programs.cards[role];
    const column = Object.assign(create("div", "recording-column"), { hidden: true });
    const pane = new RecordingPane(this.app, catalogue, {
      client: pipeline.client,
      editor: card.editor,
      panes: {
        show: () => card.element.scrollIntoView({ block: "nearest" }),
        setRecording: (isOpen) => {
          const isClosedByHand = !isOpen && !column.hidden;
          column.hidden = !isOpen;
          if (role === "student") {
            document.body.classList.toggle("has-recording", isOpen);
            void (isClosedByHand && this.close());
          }
        },
      },
      panels: () => panels,
      onRecordAgain,
    });
    const title = words.text("h2", "", `run_of.${role}`);
    column.append(Object.assign(title, { id: "run-title" }), pane.element);
    for (const element of role === "student" ? [] : column.querySelectorAll("[id]")) {
      element.id = `${role}-${element.id}`;
    }
    column.querySelector(".debugger")?.setAttribute("aria-labelledby", title.id);
    words.follow(() => pane.translate());
    this.columns.append(column);
    this.panes[role] = pane;
    return pane;
  }

  private async compare(built: Built, input: string, signal: AbortSignal): Promise<void> {
    const { problem, pipeline } = this.parts;
    const [own, other] = this.handles.map(({ context }) => context);
    const [ownWords, otherWords] = this.handles.map(({ words }) => words);
    if (!own || !other || !ownWords || !otherWords || !built.reference) {
      throw new Error("One of the runs has no recording.");
    }
    const [student, reference, generator] = [built.student, built.reference, built.generator].map(
      (submission) => submission && subjectOf(pipeline.client, submission, signal),
    );
    const tests = problem.kept.tests.map((test) => test.input).filter((each) => each !== input);
    const inputAt = async (index: number): Promise<string | undefined> => {
      const seed = index - tests.length;
      if (seed < 0) {
        return tests[index];
      }
      if (generator) {
        return (await generator.run(`${seed + 1}\n`)).output;
      }
      return problem.core.openProblem(problem.setupWith(false)).hasFormat
        ? problem.core.draw(seed)
        : undefined;
    };
    const examples = await recordExamples({
      subjects: [student, reference] as Both<NonNullable<typeof student>>,
      inputAt,
      passes: (...runs) => pipeline.passes(...runs),
    });
    const passes = pipeline.passes(other.ran, own.ran);
    const match = await pipeline.client.match(examples, {
      recordings: [ownWords, otherWords],
      passes,
    });
    signal.throwIfAborted();
    this.match = match;
    this.difference.show(match, passes);
    // A crash is the plainer lead, and its recording has opened there.
    if (own.ran.ending !== "runtime_error") {
      this.goToDifference();
    }
  }

  private goToDifference(): void {
    const sides = this.match && "sides" in this.match ? this.match.sides : [];
    sides.forEach(({ moment, object, cells = [], writerLine }, side) => {
      const markedLines = writerLine ? [writerLine] : [];
      this.handles[side]?.context?.revise({ moment, markedLines, differing: { object, cells } });
    });
  }
}
