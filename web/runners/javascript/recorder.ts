// What a program that records calls. add-hooks.ts adds the calls.
import { GLOBALS, RecordingWriter, TAG } from "../recording-writer";
import { ownValue } from "./keyed-shadows";
import { RecordedValues } from "./recorded-values";

/** The variable in which a program that records expects its Recorder. */
export const RECORDER = "$snakediceRecorder";

/** Stopping a program unwinds its stack, which must not take long. */
const MOST_DEPTH = 20_000;
const LINES_BETWEEN_CHECKS = 1024;

export interface Variable {
  name: string;
  /** A closure uses it, so it is shown as this global once its function has returned. */
  globalName?: string;
  /** Its frame must remember its value, to show it again later. */
  isKept: boolean;
}

/** What is known before a run. The program names functions and variables by their places here. */
export interface Listing {
  functions: string[];
  variables: Variable[];
  loops: [head: number, end: number][];
}

class Frame {
  number = GLOBALS;
  state: "running" | "paused" | "returned" | "published" = "running";
  kept?: Map<number, unknown>;

  constructor(
    readonly name: number,
    /** That of the function in whose text this one's stands. */
    readonly outer?: Frame,
  ) {}
}

/** An object that the expression now running may change. */
interface Touch {
  target: unknown;
  isStore: boolean;
  /** A property, or a method's name. */
  key: unknown;
  first?: unknown;
  read?: (target: unknown) => unknown;
}

export class Recorder {
  readonly globals = new Frame(0);
  private readonly writer: RecordingWriter;
  private readonly values: RecordedValues;
  private readonly names: number[];
  private readonly frames = [this.globals];
  private current = this.globals;
  private readonly touches: Touch[] = [];
  private lines = 0;
  private failure?: { error: unknown; length: number; lines: number };

  /** `stop` ends the program by throwing. */
  constructor(
    private readonly listing: Listing,
    mostWords: number,
    private readonly isLate: () => boolean,
    private readonly stop: () => void,
  ) {
    this.writer = new RecordingWriter(mostWords);
    this.values = new RecordedValues(this.writer);
    this.names = listing.variables.map(({ name }) => this.writer.text(name));
    for (const [head, end] of listing.loops) {
      this.writer.loop(head, end);
    }
  }

  get isFull(): boolean {
    return this.writer.isFull;
  }

  /** A crash ends it before the returns that the crash caused. */
  finish(): Int32Array {
    const { failure } = this;
    const words = this.writer.finish();
    return !this.isFull && failure?.lines === this.lines ? words.slice(0, failure.length) : words;
  }

  line(frame: Frame, site: number, value?: unknown): unknown {
    if (frame !== this.current) {
      this.switchTo(frame);
    }
    this.writer.line(site);
    if (++this.lines % LINES_BETWEEN_CHECKS === 0 && this.isLate()) {
      this.writer.stop();
    }
    if (this.writer.isFull) {
      this.stop();
    }
    return value;
  }

  enter(name: number, outer: Frame): Frame {
    for (let each: Frame | undefined = outer; each; each = each.outer) {
      if (each.state === "returned") {
        each.state = "published";
        this.showKept(each);
      }
    }
    return this.push(new Frame(this.writer.text(this.listing.functions[name] as string), outer));
  }

  result(value: unknown): unknown {
    if (typeof value === "number" && (value | 0) === value) {
      this.writer.result(value);
    }
    return value;
  }

  leave(frame: Frame): void {
    this.pause(frame);
    frame.state = "returned";
  }

  /** At a `yield` or an `await`. The function's next line begins a new frame of the recording. */
  pause(frame: Frame, value?: unknown): unknown {
    while (frame.state === "running") {
      this.pop();
    }
    return value;
  }

  fail(error: unknown): unknown {
    const { failure, lines } = this;
    const length = failure && failure.error === error ? failure.length : this.writer.size;
    this.failure = { error, length, lines };
    return error;
  }

  variable(result: unknown, frame: Frame, variable: number, value: unknown): unknown {
    const { writer, values } = this;
    const { globalName, isKept } = this.listing.variables[variable] as Variable;
    if (isKept) {
      frame.kept ??= new Map();
      frame.kept.set(variable, value);
    }
    const tag = values.encode(value);
    if (frame.state === "running") {
      writer.field(frame.number, this.names[variable] as number, tag, values.payload);
    } else if (globalName) {
      writer.field(GLOBALS, writer.text(globalName), tag, values.payload);
    }
    return result;
  }

  forget(frame: Frame, ...variables: number[]): void {
    for (const variable of variables) {
      frame.kept?.delete(variable);
      this.writer.field(frame.number, this.names[variable] as number, TAG.absent, 0);
    }
  }

  /** A class's field is about to get its first value. */
  field(target: object, name: string, value: unknown): unknown {
    this.values.encode(target);
    this.store(target, name, value);
    return value;
  }

  // An expression that changes objects becomes `changed(mark(), expression)`, and inside it the
  // methods below name those objects.

  mark(): number {
    return this.touches.length;
  }

  at(target: unknown, key?: string, read?: Touch["read"]): unknown {
    this.touches[this.touches.length] = { target, isStore: true, key, read };
    return target;
  }

  on(target: unknown, method?: string): unknown {
    this.touches[this.touches.length] = { target, isStore: false, key: method };
    return target;
  }

  /** The key of the last store, or the first argument of the last method. */
  key(mark: number, key: unknown): unknown {
    this.touches.length = mark; // A caught error may have left more.
    const touch = this.touches[mark - 1] as Touch;
    touch[touch.isStore ? "key" : "first"] = key;
    return key;
  }

  changed(mark: number, result: unknown): unknown {
    const { touches } = this;
    for (let index = mark; index < touches.length; index++) {
      const { target, isStore, key, first, read } = touches[index] as Touch;
      if (isStore) {
        this.store(target, key, read?.(target));
      } else {
        this.values.shadows.get(target as object)?.called(key, first);
      }
    }
    touches.length = mark;
    return result;
  }

  private store(target: unknown, key: unknown, value: unknown): void {
    const { writer, values } = this;
    if (typeof target === "function") {
      const tag = values.encode(value ?? ownValue(target, String(key)));
      writer.field(GLOBALS, writer.text(`${target.name}.${String(key)}`), tag, values.payload);
    } else {
      values.shadows.get(target as object)?.stored(key, value);
    }
  }

  private push(frame: Frame): Frame {
    if (this.frames.length > MOST_DEPTH) {
      this.writer.stop();
    }
    frame.number = this.writer.call(frame.name);
    frame.state = "running";
    this.frames[this.frames.length] = this.current = frame;
    return frame;
  }

  private pop(): void {
    (this.frames.pop() as Frame).state = "paused";
    this.current = this.frames.at(-1) as Frame;
    this.writer.return();
  }

  private switchTo(frame: Frame): void {
    if (frame.state !== "running") {
      this.showKept(this.push(frame));
    }
    while (this.current !== frame) {
      this.pop();
    }
  }

  private showKept(frame: Frame): void {
    for (const [variable, value] of frame.kept ?? []) {
      this.variable(undefined, frame, variable, value);
    }
  }
}
