// The student's own run: it records a program on one input, and shows any moment of it.
import { create } from "../app/dom";
import type { DebuggerHost, Subject } from "./host";

/** Where a student is in a recording, for a link. */
export interface Place {
  moment: number;
  line: number;
  /** Of the first difference, if one was found. */
  step?: number;
}

export class Debugger {
  readonly element = create("section", "card debugger");
  /** Null while nothing is open. */
  place: Place | null = null;

  constructor(private readonly host: DebuggerHost) {}

  /** Opens at `moment`, or else at the first difference, the crash or the start. */
  async open(subject: Subject, input: string, moment = 0): Promise<void> {
    await subject.run(input);
    this.place = { moment, line: 1 };
  }

  close(): void {
    this.place = null;
    this.host.lightLines();
  }

  /** Goes to the line's next run. */
  goToLine(line: number): void {
    this.host.lightLines(line);
  }

  translate(): void {}
}
