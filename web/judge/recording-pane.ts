// Holds the debugger: opens it on a program and an input, and ties it to the editor.
import type { App } from "../app/app";
import { button, create, setLabel } from "../app/dom";
import { Debugger, type Place } from "../debugger/debugger";
import type { DebuggerHost } from "../debugger/host";
import type { Panel } from "../debugger/panel";
import type { CodeEditor } from "./code-editor";
import type { JudgeClient, Submission } from "./judge-run";
import type { Catalogue } from "./mistakes/catalogue";
import type { Panes } from "./panes";
import { subjectOf } from "./subject";

interface Parts {
  client: JudgeClient;
  editor: CodeEditor;
  panes: Pick<Panes, "show" | "setRecording">;
  panels(host: DebuggerHost): Panel[];
  onRecordAgain(): void;
}

interface Opened {
  submission: Submission;
  /** The tidy input, and the text that was in the box. */
  input: string;
  text: string;
  controller: AbortController;
  state: "recording" | "ready" | "failed";
  lit: [line?: number, marked?: number[]];
}

export class RecordingPane {
  readonly element = Object.assign(create("div", ""), { id: "recording" });
  private readonly debugger: Debugger;
  private readonly status = Object.assign(create("p", ""), { id: "recording-status" });
  /** Where the editor is on another tab, this shows its lit line. */
  private readonly litLine: HTMLButtonElement;
  private readonly closer = Object.assign(
    button("", () => this.close()),
    { id: "recording-close" },
  );
  private readonly again: HTMLButtonElement;
  private opened: Opened | null = null;

  constructor(
    private readonly app: App,
    private readonly catalogue: Catalogue,
    private readonly parts: Parts,
  ) {
    const host: DebuggerHost = { app, catalogue, lightLines: (...lit) => this.light(...lit) };
    this.debugger = new Debugger(host, parts.panels(host));
    this.litLine = Object.assign(
      button("", () => parts.panes.show("code")),
      { id: "lit-line", className: "quoted-line" },
    );
    this.again = Object.assign(button("", parts.onRecordAgain), { id: "record-again" });
    this.status.setAttribute("role", "status");
    const head = create("div", "recording-head", this.status, this.again, this.closer);
    this.element.append(head, this.litLine, this.debugger.element);
  }

  /** Null unless the recording is of the code and the input that are on screen. */
  get place(): Place | null {
    return this.opened && !this.staleness ? this.debugger.place : null;
  }

  /** Whether it has, or is making, a recording of that. */
  holds(submission: Submission, input: string): boolean {
    const { opened } = this;
    return opened?.submission === submission && opened.input === input && opened.state !== "failed";
  }

  async open(submission: Submission, input: string, text: string, moment?: number): Promise<void> {
    this.stop();
    const controller = new AbortController();
    const opened: Opened = { submission, input, text, controller, state: "recording", lit: [] };
    this.opened = opened;
    this.parts.panes.setRecording(true);
    this.show();
    const subject = subjectOf(this.parts.client, submission, controller.signal);
    opened.state = await this.debugger.open(subject, input, moment).then(
      () => "ready",
      () => "failed",
    );
    this.show();
  }

  /** Leaves its column in place, so that the page does not jump between two recordings. */
  stop(): void {
    const { opened } = this;
    if (opened) {
      this.opened = null;
      opened.controller.abort();
      opened.submission.toolchain.stopSoon();
      this.debugger.close();
      this.parts.editor.light();
      this.show();
    }
  }

  close(): void {
    this.stop();
    this.parts.panes.setRecording(false);
  }

  goToLine(line: number): void {
    if (this.opened && this.staleness !== "code") {
      this.debugger.goToLine(line);
    }
  }

  /** Call it when the code or the input has changed. */
  markStale(): void {
    if (this.opened?.state === "recording" && this.staleness === "code") {
      this.close();
    } else if (this.opened) {
      this.light(...this.opened.lit);
      this.show();
    }
  }

  translate(): void {
    this.debugger.translate();
    this.show();
  }

  private get staleness(): "code" | "input" | null {
    const { text } = this.app.state;
    if (this.opened?.submission.code !== this.parts.editor.code) {
      return "code";
    }
    return this.opened.text === text ? null : "input";
  }

  private light(line?: number, marked?: number[]): void {
    const { opened } = this;
    if (!opened) {
      return;
    }
    opened.lit = [line, marked];
    if (this.staleness !== "code") {
      this.parts.editor.light(line, marked);
    }
    const text = line ? opened.submission.code.split("\n", line).at(-1)?.trim() : undefined;
    this.litLine.replaceChildren(
      ...(text === undefined ? [] : [create("b", "", String(line)), create("code", "", text)]),
    );
  }

  private show(): void {
    const say = (key: string) => this.catalogue.say(`workbench.${key}`);
    const { opened } = this;
    const isStale = opened?.state === "ready" && this.staleness;
    const state = isStale ? `stale_${this.staleness}` : (opened?.state ?? "waiting");
    this.element.dataset.state = state;
    const warns = Boolean(isStale) || state === "failed";
    this.element.classList.toggle("quiet-head", !warns);
    // While it records, the debugger says so itself.
    this.status.textContent = warns || !opened ? say(state) : "";
    this.again.textContent = say("again");
    this.again.hidden = !warns;
    this.closer.textContent = this.app.say(state === "recording" ? "cancel" : "close");
    setLabel(this.closer, state === "recording" ? this.app.say("cancel") : say("close"));
    if (!opened) {
      this.litLine.replaceChildren();
    }
  }
}
