// Records one run: its lines, calls and variables, from the calls that instrument.ts has added.
import { GLOBALS, type RecordingWriter } from "../recording-writer";
import { withCounts } from "./arrays";
import { Frame, type Leftovers } from "./frame";
import type { Memory } from "./memory";
import type { Hooks, Plan, Point, Type, Variable } from "./plan";
import type { Context } from "./roots";
import { openView } from "./views";

const CALLS_BETWEEN_CLOCKS = 1024;

export class Recorder implements Hooks {
  private readonly context: Context;
  private frame: Frame;
  private readonly callers: Frame[] = [];
  private readonly counts = new Map<string, number>();
  private readonly leftovers: Leftovers = new Map();
  private expectsCall = false;
  /** Calls from the library, such as of a comparator, are part of the statement that led to them. */
  private quietCalls = 0;
  private hasEnded = false;
  private untilClock = 0;

  /** `stop` ends the program, and does not return. */
  constructor(
    private readonly plan: Plan,
    private readonly memory: Memory,
    private readonly writer: RecordingWriter,
    private readonly deadline: number,
    private readonly stop: () => void,
  ) {
    const open = (type: Type) => openView(this.context, type);
    this.context = { memory, writer, blanks: new Map(), open };
    this.frame = new Frame(this.context, GLOBALS, this.leftovers);
    for (const { head, end } of plan.loops) {
      this.writer.loop(head, end);
    }
  }

  private get isQuiet(): boolean {
    return this.hasEnded || this.quietCalls > 0 || this.callers.length === 0;
  }

  finish(isCutShort: boolean): Int32Array {
    if (isCutShort) {
      this.writer.stop();
    }
    this.exits();
    return this.writer.finish();
  }

  line(index: number): void {
    const { site, scopes, isHead } = this.plan.points[index] as Point;
    const { frame } = this;
    this.checkLimits();
    if (this.isQuiet || (site === frame.site && !isHead)) {
      return;
    }
    this.flush();
    frame.keepOnly(scopes);
    this.expectsCall = false;
    frame.site = site;
    this.writer.line(site);
  }

  calls(): void {
    this.expectsCall = true;
  }

  enter(index: number): void {
    const name = this.plan.functions[index] as string;
    const isRecorded = this.callers.length === 0 ? name === "main" : this.expectsCall;
    this.expectsCall = false;
    this.checkLimits();
    if (!isRecorded || this.quietCalls > 0 || this.hasEnded) {
      this.quietCalls++;
      return;
    }
    this.flush();
    this.callers.push(this.frame);
    this.frame = new Frame(this.context, this.writer.call(this.writer.text(name)), this.leftovers);
  }

  /** What main returns is an exit status. */
  result(value: number): void {
    if (!this.isQuiet && this.callers.length > 1) {
      this.writer.result(value);
    }
  }

  leave(): void {
    if (this.isQuiet) {
      this.quietCalls--;
    } else if (this.callers.length === 1) {
      // With no return from main, its variables can still be seen at the end.
      this.exits();
    } else {
      this.flush();
      this.frame.close();
      this.frame = this.callers.pop() as Frame;
      this.writer.return();
    }
  }

  declare(index: number, start: number): void {
    const variable = this.plan.variables[index] as Variable;
    const { role, site = 0 } = variable;
    if (role === "global" ? this.callers.length > 0 : this.isQuiet) {
      return;
    }
    if (role === "count") {
      this.counts.set(variable.id, this.memory.word(start));
      return;
    }
    if (role === "global" && site !== this.frame.site) {
      this.flush();
      this.frame.site = site;
      this.writer.line(site);
    }
    this.frame.add(variable, withCounts(variable.type, this.counts), start + variable.offset);
  }

  stored(address: number, size: number): void {
    if (this.isQuiet) {
      this.touched(address, size);
    } else {
      this.memory.store(address, size);
    }
  }

  touched(address: number, size: number): void {
    this.checkLimits();
    this.memory.touch(address, size);
  }

  splices(address: number): void {
    if (!this.isQuiet) {
      this.flush();
      this.memory.splicedAt = address;
    }
  }

  allocated(address: number, size: number): void {
    if (address !== 0) {
      this.memory.allocate(address, size);
    }
  }

  freed(address: number): void {
    this.memory.free(address);
  }

  destroys(): void {
    if (!this.isQuiet) {
      this.flush();
    }
  }

  destroyed(): void {
    if (!this.isQuiet) {
      this.memory.forget();
    }
  }

  exits(): void {
    if (!this.hasEnded && !this.writer.isFull) {
      this.flush();
    }
    this.hasEnded = true;
  }

  private checkLimits(): void {
    if (this.hasEnded) {
      return;
    }
    if (this.untilClock-- === 0) {
      this.untilClock = CALLS_BETWEEN_CLOCKS;
      if (performance.now() > this.deadline) {
        this.writer.stop();
      }
    }
    if (this.writer.isFull) {
      this.hasEnded = true;
      this.stop();
    }
  }

  private flush(): void {
    this.memory.flush();
    if (this.context.blanks.size > 0) {
      this.context.blanks.clear();
    }
  }
}
