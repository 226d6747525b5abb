// Answers the native methods of Recorder.java by writing a recording.
import type { Limits } from "../contract";
import {
  GLOBALS,
  MOST_WORDS,
  RECORDING_SHARE_OF_TIME,
  RecordingWriter,
  TAG,
} from "../recording-writer";
import { Stop } from "../wasi";
import type { Local, Plan } from "./plan";
import { ABSENT, pack, payloadOf, SHAPES, Shadow, tagOf, type Value } from "./shadow";

const WORK_BETWEEN_CLOCKS = 100;
/** The recorder keeps every array alive, and the decoder takes no more elements than this. */
const MOST_ELEMENTS = 4_000_000;
/** So many elements that are cut off count as one. */
const HIDDEN_PER_ELEMENT = 32;
/** For those arrays, and the table of objects. */
export const SPARE_MEGABYTES = 640;

const PRIMITIVES: Record<string, string> = {
  Z: "boolean",
  B: "byte",
  C: "char",
  S: "short",
  I: "int",
  J: "long",
  F: "float",
  D: "double",
};

/** From what Class.getName gives, such as [[I or Main$Node. */
function simpleName(name: string): string {
  const [, brackets = "", element = ""] = /^(\[*)(.*?);?$/.exec(name) ?? [];
  const whole = brackets ? (PRIMITIVES[element] ?? element.slice(1)) : element;
  return whole.replace(/.*[.$]\d*/, "") + "[]".repeat(brackets.length);
}

interface Frame {
  object: number;
  /** Those that have a value. */
  locals: Local[];
}

export class Recorder {
  private writer: RecordingWriter;
  private frames: Frame[] = [];
  private shadows: Shadow[] = [];
  private readonly values: Value[] = [];
  private letters = "";
  private elements = 0;
  private work = 0;
  private readonly deadline: number;

  constructor(
    private readonly plan: Plan,
    private readonly limits: Limits,
  ) {
    this.deadline = performance.now() + RECORDING_SHARE_OF_TIME * limits.milliseconds;
    this.writer = new RecordingWriter(limits.mostWords ?? MOST_WORDS);
  }

  finish(): Int32Array {
    return this.writer.finish();
  }

  /** An overload's name ends with its parameter's type. */
  readonly imports = {
    begin: () => this.begin(),
    enter: (name: number) =>
      this.frames.push({ object: this.writer.call(this.nameText(name)), locals: [] }),
    result: (value: number) => this.writer.result(value),
    leave: () => this.unwindTo(this.frames.length - 1),
    line: (depth: number, place: number) => this.line(depth, place),
    pushValue: (tag: number, payload: number) => this.values.push(pack(tag, payload)),
    pushJ: (value: bigint) =>
      value === BigInt.asIntN(32, value)
        ? this.values.push(pack(TAG.integer, Number(value)))
        : this.pushText(TAG.other, String(value)),
    pushF: (value: number) => this.pushFraction(Number(value.toPrecision(7))),
    pushD: (value: number) => this.pushFraction(value),
    letter: (code: number) => {
      this.letters += String.fromCharCode(code);
    },
    pushText: (tag: number) => this.pushText(tag, this.takeLetters()),
    setLocal: (local: number) => this.setLocal(this.plan.locals[local] as Local),
    setGlobal: (name: number) => this.setField(GLOBALS, name, this.pop()),
    setField: (object: number, name: number) => {
      const value = this.pop();
      if (object !== 0) {
        this.setField(object, name, value);
      }
    },
    setElement: (object: number, index: number) => this.shadows[object]?.set(index, this.pop()),
    create: (shape: number, length: number, hidden: number) => this.create(shape, length, hidden),
    setContents: (object: number, count: number) => {
      this.shadows[object]?.update(this.take(count));
      this.spend(count);
    },
    edit: (object: number, how: number, index: number, size: number, count: number) =>
      this.shadows[object]?.edit(how, index, size, this.take(count)),
  };

  /** A run starts again if its recursion outgrows the engine's stack. */
  private begin(): void {
    this.writer = new RecordingWriter(this.limits.mostWords ?? MOST_WORDS);
    [this.frames, this.shadows, this.letters, this.elements] = [[], [], "", 0];
    for (const { head, end } of this.plan.loops) {
      this.writer.loop(head, end);
    }
  }

  /** The program cannot catch what an import throws. */
  private spend(work: number): void {
    this.work += work;
    if (this.work >= WORK_BETWEEN_CLOCKS) {
      this.work = 0;
      if (performance.now() > this.deadline) {
        this.writer.stop();
      }
    }
    if (this.writer.isFull) {
      throw new Stop("time_limit");
    }
  }

  private unwindTo(depth: number): void {
    while (this.frames.length > depth && this.frames.pop()) {
      this.writer.return();
    }
  }

  /** `depth` is less than the stack's once an exception is caught, and 0 in a static initialiser. */
  private line(depth: number, place: number): void {
    const { site, offset } = this.plan.places[place] as Plan["places"][number];
    this.unwindTo(depth || this.frames.length);
    const { object, locals } = this.frames.at(-1) as Frame;
    for (let index = locals.length - 1; index >= 0; index--) {
      const { name, from, to } = locals[index] as Local;
      if (offset < from || offset >= to) {
        locals.splice(index, 1);
        this.setField(object, name, ABSENT);
      }
    }
    this.writer.line(site);
    this.spend(1);
  }

  private setLocal(local: Local): void {
    const { object, locals } = this.frames.at(-1) as Frame;
    const value = this.pop();
    const isShown = locals.includes(local);
    if (isShown || value !== ABSENT) {
      this.setField(object, local.name, value);
      if (!isShown) {
        locals.push(local);
      }
    }
  }

  private setField(object: number, name: number, value: Value): void {
    this.writer.field(object, this.nameText(name), tagOf(value), payloadOf(value));
  }

  private create(shapeIndex: number, length: number, hidden: number): number {
    const [shape, blank] = [SHAPES[shapeIndex] as (typeof SHAPES)[number], this.pop()];
    const type = this.writer.text(simpleName(this.takeLetters()));
    this.elements += length + hidden / HIDDEN_PER_ELEMENT;
    if (this.elements > MOST_ELEMENTS) {
      this.writer.stop();
    }
    this.spend(1);
    const object = this.writer.create(shape.kind, type, length, tagOf(blank), payloadOf(blank));
    this.shadows[object] = new Shadow(this.writer, object, shape, length, blank);
    return object;
  }

  private nameText(name: number): number {
    return this.writer.text(this.plan.names[name] as string);
  }

  private pushText(tag: number, text: string): void {
    this.values.push(pack(tag, this.writer.text(text)));
  }

  private pushFraction(value: number): void {
    this.pushText(TAG.other, Number.isInteger(value) ? value.toFixed(1) : String(value));
  }

  private takeLetters(): string {
    const { letters } = this;
    this.letters = "";
    return letters;
  }

  private pop(): Value {
    return this.values.pop() as Value;
  }

  private take(count: number): Value[] {
    return this.values.splice(this.values.length - count);
  }
}
