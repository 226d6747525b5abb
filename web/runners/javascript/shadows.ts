// Keeps a copy of each object as it was last recorded, and records how it has changed since.
import type { RecordingWriter } from "../recording-writer";

// biome-ignore lint/suspicious/noShadowRestrictedNames: A sloppy program may assign to these.
const { Array, Number, Object, Set } = globalThis;
const { is } = Object;

export const LONGEST_LIST = 1_100_000;
export const INTEGER = /^(0|-?[1-9]\d{0,8})$/;

/** Each method gives a value's tag, and leaves its `payload`. */
export interface Encoder {
  writer: RecordingWriter;
  payload: number;
  encode(value: unknown): number;
  encodeElement(value: unknown): number;
}

export abstract class Shadow<Target = unknown> {
  /** The elements that the recording has. */
  protected items: unknown[] = [];

  constructor(
    protected readonly encoder: Encoder,
    protected readonly target: Target,
    readonly number: number,
  ) {}

  abstract refresh(): void;

  /** This and `called` spare a whole comparison where they can. */
  stored(_key: unknown, _value?: unknown): void {
    this.refresh();
  }

  called(_method: unknown, _first: unknown): void {
    this.refresh();
  }

  protected set(index: number, value: unknown): void {
    const { encoder } = this;
    this.items[index] = value;
    encoder.writer.set(this.number, index, encoder.encodeElement(value), encoder.payload);
  }

  protected insert(index: number, value: unknown): void {
    const { encoder, items } = this;
    if (index === items.length) {
      items[index] = value;
    } else {
      items.splice(index, 0, value);
    }
    encoder.writer.insert(this.number, index, encoder.encodeElement(value), encoder.payload);
    // If it grew on unrecorded, the program would seem to repeat itself.
    if (items.length >= LONGEST_LIST) {
      encoder.writer.stop();
    }
  }

  protected remove(index: number): void {
    if (index === 0) {
      this.items.shift();
    } else {
      this.items.splice(index, 1);
    }
    this.encoder.writer.remove(this.number, index);
  }
}

export class ListShadow extends Shadow<unknown[]> {
  filledWith(value: unknown, length: number): this {
    this.items = Array(length).fill(value);
    return this;
  }

  refresh(): void {
    const { items, target } = this;
    const length = Math.min(target.length, LONGEST_LIST);
    if (length !== items.length) {
      const shared = Math.min(length, items.length);
      let [start, end] = [0, 0];
      while (start < shared && is(items[start], target[start])) {
        start++;
      }
      while (start + end < shared && is(items.at(-1 - end), target[length - 1 - end])) {
        end++;
      }
      this.resize(shared - end, length);
    }
    for (let index = 0; index < length; index++) {
      if (!is(items[index], target[index])) {
        this.set(index, target[index]);
      }
    }
  }

  override stored(key: unknown): void {
    const index = typeof key === "string" && INTEGER.test(key) ? Number(key) : key;
    const { items, target } = this;
    if (typeof index === "number" && index >>> 0 === index && index < items.length) {
      this.set(index, target[index]);
    } else if (target.length !== items.length) {
      this.resize(Math.min(items.length, target.length));
    }
  }

  override called(method: unknown): void {
    if (method === "shift" || method === "unshift") {
      this.resize(0);
    } else if (method === "push" || method === "pop") {
      this.resize(Math.min(this.items.length, this.target.length));
    } else {
      this.refresh();
    }
  }

  private resize(place: number, length = Math.min(this.target.length, LONGEST_LIST)): void {
    const growth = length - this.items.length;
    for (let index = place; index < place + growth; index++) {
      this.insert(index, this.target[index]);
    }
    for (let index = place - growth - 1; index >= place; index--) {
      this.remove(index);
    }
  }
}

export class SetShadow extends Shadow<Set<unknown>> {
  refresh(): void {
    const { items, target } = this;
    for (let index = items.length - 1; index >= 0; index--) {
      if (!target.has(items[index])) {
        this.remove(index);
      }
    }
    const known = new Set(items);
    for (const each of target) {
      if (!known.has(each)) {
        this.insert(items.length, each);
      }
    }
  }

  override called(method: unknown, first: unknown): void {
    const growth = this.target.size - this.items.length;
    if (method === "add" && growth === 1 && this.target.has(first)) {
      this.insert(this.items.length, first);
    } else if (growth !== 0) {
      this.refresh();
    }
  }
}
