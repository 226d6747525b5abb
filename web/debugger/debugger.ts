// The student's own run: it records a program on one input, and shows any moment of it.
import "../styles/debugger.css";
import { create } from "../app/dom";
import type { RunResult } from "../runners/contract";
import { QueryCore } from "../wasm/query-core";
import { type Opened, RecordingCore, type Writer } from "../wasm/recording-core";
import { Arrays, type Selection } from "./arrays";
import { Controls, type Move } from "./controls";
import { FailurePanel } from "./failure-panel";
import { type DebuggerHost, type Say, type Subject, sayOf } from "./host";
import { OriginTrail } from "./origin-trail";
import type { Finding, Panel } from "./panel";
import { PrintedGrids } from "./printed-grids";
import { MOST_MEGABYTES, recordRun } from "./record-run";
import { VariableList } from "./variable-list";

/** Where a student is in a recording, for a link. */
export interface Place {
  moment: number;
  line: number;
  /** Of the first difference, if one was found. */
  step?: number;
}

interface Session {
  opened?: Opened;
  notice?: () => string;
  finding: Finding;
  /** By the student or the caller, so a panel's moment is not gone to. */
  hasMoved: boolean;
  selection: Selection | null;
}

export class Debugger {
  readonly element = Object.assign(create("section", "card debugger"), { tabIndex: -1 });
  /** Null while nothing is open. */
  place: Place | null = null;
  private readonly say: Say;
  private readonly notice = Object.assign(create("p", ""), {
    id: "debugger-notice",
    role: "status",
  });
  private readonly failure: FailurePanel;
  private readonly panels: Panel[];
  private readonly arrays: Arrays;
  private readonly variables: VariableList;
  private readonly trail: OriginTrail;
  private readonly printed: PrintedGrids;
  private readonly controls: Controls;
  private session: Session | null = null;

  constructor(
    private readonly host: DebuggerHost,
    panels: Panel[],
  ) {
    const say = sayOf(host);
    const goTo = (moment: number) => this.goTo(moment);
    this.say = say;
    this.failure = new FailurePanel(host);
    this.panels = [this.failure, ...panels];
    this.arrays = new Arrays(say, {
      redraw: () => this.show(),
      pick: (array, selection) => {
        const { row, col } = selection.cell;
        const writer = this.core.writerOfCell(this.moment, array, row, col);
        const name = `${selection.title}${array.isFlat ? "" : `[${row}]`}[${col}]`;
        this.goToWriter(name, writer, selection, col);
      },
    });
    this.variables = new VariableList(say, (variable) => {
      const { name } = variable;
      this.goToWriter(name, this.core.writerOfVariable(this.moment, variable), { title: name });
    });
    this.trail = new OriginTrail(say, goTo, () => {
      this.select(null);
      this.element.focus({ preventScroll: true });
      this.show();
    });
    this.printed = new PrintedGrids(say);
    this.controls = new Controls(say, {
      goTo: (moment) => this.moveTo(moment),
      after: (...move) => this.after(...move),
    });
    const above = [this.notice, ...this.panels.map(({ element }) => element)];
    this.element.append(
      create("div", "debugger-body", ...above, this.printed.element, ...this.arrays.elements),
      this.variables.element,
      create("div", "debugger-foot", this.trail.element, this.controls.element),
    );
    this.element.addEventListener("keydown", (event) => this.place && this.controls.onKey(event));
  }

  /** Opens at `moment`, or else at the first difference, the crash or the start. */
  async open(subject: Subject, input: string, moment?: number): Promise<void> {
    this.close();
    const session: Session = { finding: {}, hasMoved: moment !== undefined, selection: null };
    this.session = session;
    const announce = (state: string, notice?: Session["notice"]): void => {
      if (this.session !== session) {
        throw new DOMException("The recording was closed.", "AbortError");
      }
      session.notice = notice;
      this.element.dataset.state = state;
      this.notice.textContent = notice?.() ?? "";
    };
    const load = (words: Int32Array): Opened => {
      announce("working", session.notice);
      return this.core.openRecording(words);
    };
    announce("working", () => this.say("running"));
    this.translate();
    const onRecording = () => announce("working", () => this.say("recording"));
    const outcome = await recordRun(subject, input, onRecording, load).catch((error: unknown) => {
      announce("closed");
      throw error;
    });
    const { ran } = outcome;
    if ("failure" in outcome) {
      const { failure, detail = "" } = outcome;
      announce("failed", () => this.say(`failed.${failure}`, { detail: detail.slice(0, 200) }));
      this.showPrinted(ran, true);
      return;
    }
    const { opened } = outcome;
    const sizes = { megabytes: MOST_MEGABYTES, moments: opened.moments.toLocaleString("en") };
    announce("open", opened.end === "whole" ? undefined : () => this.say(opened.end, sizes));
    session.opened = opened;
    const { opening } = this.core.survey(subject.code, subject.language);
    this.queries.setSource(subject.code, subject.language);
    this.showPrinted(ran, false);
    this.show(moment ?? opening);
    const goTo = (to: number) => this.goTo(to);
    const revise = (found: Finding) => {
      session.finding = found;
      if (found.differing) {
        // A flash would hide the cells that differ.
        this.arrays.clear();
      }
      this.show(found.moment);
    };
    for (const panel of this.panels) {
      panel.keepWords?.(outcome.words);
    }
    const context = { subject, input, ran, opened, goTo, revise };
    await Promise.all(
      this.panels.map(async (panel) => this.take(session, await panel.open(context))),
    );
  }

  close(): void {
    this.place = this.session = null;
    this.element.dataset.state = "closed";
    this.notice.textContent = "";
    this.controls.pause();
    this.printed.show([]);
    for (const part of [this.arrays, this.variables, this.trail]) {
      part.clear();
    }
    for (const panel of this.panels) {
      panel.close();
    }
    this.host.lightLines();
  }

  /** Goes to the line's next run. */
  goToLine(line: number): void {
    if (this.place) {
      const moment = this.core.nextRun(this.moment, line);
      this.select(null);
      if (moment === null) {
        this.trail.showNotice(() => this.say("never_runs", { line }));
      } else {
        this.goTo(moment);
      }
    }
  }

  translate(): void {
    this.element.ariaLabel = this.say("title");
    this.notice.textContent = this.session?.notice?.() ?? "";
    for (const part of [this.controls, this.arrays, this.variables, this.trail, ...this.panels]) {
      part.translate();
    }
    this.printed.draw();
    if (this.place) {
      this.show();
    }
  }

  private get core(): RecordingCore {
    return this.host.catalogue.core.as(RecordingCore);
  }

  private get queries(): QueryCore {
    return this.host.catalogue.core.as(QueryCore);
  }

  private get moment(): number {
    return this.place?.moment ?? 0;
  }

  private showPrinted({ output, errors }: RunResult, isOpen: boolean): void {
    const answer = this.host.app.state.replay?.solved.answer;
    const { queries } = this;
    this.printed.show(
      [...queries.printedGrids(output, answer), ...queries.printedGrids(errors)],
      isOpen,
    );
  }

  private take(session: Session, found: Finding): void {
    if (this.session === session) {
      const { moment, step, steps, markedLines } = session.finding;
      const moments = [moment, found.moment].filter((each) => each !== undefined);
      session.finding = {
        moment: moments.length > 0 ? Math.min(...moments) : undefined,
        step: found.step ?? step,
        steps: found.steps ?? steps,
        markedLines: found.markedLines ?? markedLines,
      };
      if (!session.hasMoved) {
        // A jump that the student did not make flashes nothing.
        this.arrays.clear();
        this.variables.clear();
      }
      this.show(
        session.hasMoved
          ? this.moment
          : (session.finding.moment ?? session.finding.steps?.[0]?.moment),
      );
    }
  }

  private after(moment: number, move: Move, way: number): number {
    if (move !== "step") {
      return this.core.stride(moment, move, way);
    }
    const moments = this.session?.finding.steps?.map((step) => step.moment) ?? [];
    return way < 0
      ? (moments.filter((each) => each < moment).at(-1) ?? 0)
      : (moments.find((each) => each > moment) ?? (this.session?.opened?.moments ?? 1) - 1);
  }

  private select(selection: Selection | null): void {
    if (this.session) {
      this.session.selection = selection;
    }
    this.trail.clear();
  }

  private goToWriter(name: string, writer: Writer, selection: Selection, index = 0): void {
    const { line, text: value, change, moment } = writer;
    this.select(selection);
    this.trail.showOrigin(
      () => this.say("written", { name, value, line }),
      () => this.queries.origin(change, index),
    );
    this.goTo(moment);
  }

  private goTo(moment: number): void {
    this.controls.pause();
    this.moveTo(moment);
  }

  private moveTo(moment: number): void {
    if (this.session) {
      this.session.hasMoved = true;
      this.show(moment);
    }
  }

  private show(wanted = this.moment): void {
    if (!this.session?.opened) {
      return;
    }
    const { opened, finding, selection } = this.session;
    const crash = this.failure.crashAt(wanted);
    const [row = 0, col = row] = crash?.indexes ?? [];
    const differing = wanted === finding.moment ? finding.differing : undefined;
    const differs = differing?.cells[0] && { object: differing.object, ...differing.cells[0] };
    const focus = crash ? { object: crash.object, row, col } : (selection?.cell ?? differs);
    const snapshot = this.core.snapshot(wanted, this.arrays.expanded, focus);
    const { moment, line } = snapshot;
    this.place = { moment, line, step: finding.step };
    Object.assign(this.element.dataset, { moment, line });
    this.arrays.show(snapshot, selection, crash, differing);
    this.variables.show(snapshot, selection?.cell ? undefined : selection?.title);
    this.trail.markMoment(moment);
    const step = finding.steps?.find((each) => each.moment >= moment)?.step;
    const position = this.say(moment === opened.moments - 1 ? "at.end" : "at.line", { line });
    const steps = step === undefined ? "" : ` · ${this.say("at.step", { step })}`;
    this.controls.show(moment, opened.moments, position + steps, Boolean(finding.steps?.length));
    this.host.lightLines(line, finding.markedLines);
    for (const panel of this.panels) {
      panel.show(moment);
    }
  }
}
