// Records one run: its lines, calls and variables, from the calls that instrument.ts has added.
import type { Limits } from "../contract";
import { GLOBALS, MOST_WORDS, RECORDING_SHARE_OF_TIME, RecordingWriter } from "../recording-writer";
import { innermost, withCounts } from "./arrays";
import { Memory } from "./memory";
import type { Hooks, Plan, Point, Variable } from "./plan";
import { ABSENT, type Context, payloadOf, Root, tagOf, type Value } from "./view";
import { openView } from "./views";

const CALLS_BETWEEN_CLOCKS = 1024;
const MOST_LEFTOVER_BYTES = 1 << 20;

interface Local {
  variable: Variable;
  root: Root;
  /** By a later variable of the same name. */
  isHidden: boolean;
}

interface Frame {
  object: number;
  site: number;
  locals: Local[];
}

const lastNamedLike = ({ name }: Variable, { locals }: Frame): Local | undefined =>
  locals.filter(({ variable }) => variable.name === name).at(-1);

export class Recorder implements Hooks {
  private readonly writer: RecordingWriter;
  private readonly memory: Memory;
  private readonly context: Context;
  private readonly deadline: number;
  private frame: Frame = { object: GLOBALS, site: 0, locals: [] };
  private readonly callers: Frame[] = [];
  private readonly counts = new Map<string, number>();
  private readonly leftovers = new Map<Variable, Uint8Array>();
  private expectsCall = false;
  /** Calls from the library, such as of a comparator, are part of the statement that led to them. */
  private quietCalls = 0;
  private hasEnded = false;
  private untilClock = 0;

  /** `stop` ends the program, and does not return. */
  constructor(
    private readonly plan: Plan,
    memory: WebAssembly.Memory,
    limits: Limits,
    private readonly stop: () => void,
  ) {
    this.writer = new RecordingWriter(limits.mostWords ?? MOST_WORDS);
    this.memory = new Memory(memory);
    this.context = {
      memory: this.memory,
      writer: this.writer,
      blanks: new Map(),
      open: (type) => openView(this.context, type),
    };
    this.deadline = performance.now() + RECORDING_SHARE_OF_TIME * limits.milliseconds;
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
    while (frame.locals.length > 0 && !scopes.includes(frame.locals.at(-1)?.variable.scope ?? "")) {
      this.endLastLocal();
    }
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
    this.frame = { object: this.writer.call(this.writer.text(name)), site: 0, locals: [] };
  }

  leave(): void {
    if (this.isQuiet) {
      this.quietCalls--;
    } else if (this.callers.length === 1) {
      // With no return from main, its variables can still be seen at the end.
      this.exits();
    } else {
      this.flush();
      for (const local of this.frame.locals.reverse()) {
        this.close(local);
      }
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
    // A goto or a macro can reach a declaration again with no line outside its scope.
    while (this.frame.locals.some((local) => local.variable === variable)) {
      this.endLastLocal();
    }
    this.begin(variable, start + variable.offset);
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

  private begin(variable: Variable, address: number): void {
    const { frame, memory } = this;
    const type = withCounts(variable.type, this.counts);
    if (type.kind === "hidden" || !memory.has(address, type.size)) {
      return;
    }
    const hidden = lastNamedLike(variable, frame);
    if (hidden) {
      hidden.isHidden = true;
      if (hidden.root.value !== ABSENT) {
        this.write(frame, variable, ABSENT);
      }
    }
    const root = new Root(this.context, type, address, (value) => {
      if (!local.isHidden) {
        this.write(frame, variable, value);
      }
    });
    const local = { variable, root, isHidden: false };
    frame.locals.push(local);
    if (variable.role === "local") {
      this.clear(variable, root);
    }
    // A local number has no value until it is given one.
    if (variable.role !== "local" || !/scalar|pointer/.test(type.kind)) {
      memory.mark(root.watch, address, address + type.size);
    }
  }

  /**
   * Unoptimised code leaves far more litter on the stack. In the plain run, an unset variable
   * mostly starts as zeros, and an unset array as it was left the last time.
   */
  private clear(variable: Variable, { address, type }: Root): void {
    const leftover = this.leftovers.get(variable);
    if (leftover?.length === type.size) {
      this.memory.bytes.set(leftover, address);
    } else {
      this.memory.bytes.fill(0, address, address + type.size);
    }
  }

  private close({ variable, root }: Local): void {
    const { type, address } = root;
    const isPlainArray = type.kind === "array" && innermost(type).kind === "scalar";
    if (isPlainArray && type.size <= MOST_LEFTOVER_BYTES) {
      this.leftovers.set(variable, this.memory.bytes.slice(address, address + type.size));
    }
    root.close();
  }

  private endLastLocal(): void {
    const { frame } = this;
    const local = frame.locals.pop() as Local;
    const outer = lastNamedLike(local.variable, frame);
    const value = outer?.root.value ?? ABSENT;
    this.close(local);
    if (outer) {
      outer.isHidden = false;
    }
    if (value !== local.root.value) {
      this.write(frame, local.variable, value);
    }
  }

  private write({ object }: Frame, { name }: Variable, value: Value): void {
    this.writer.field(object, this.writer.text(name), tagOf(value), payloadOf(value));
  }
}
