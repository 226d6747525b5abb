// What a recording has said of one object's elements, so that only differences are written.
import { KIND, type RecordingWriter, TAG } from "../recording-writer";

/** A tag and its payload in one number, so that values compare with ===. */
export type Value = number;

export const pack = (tag: number, payload: number): Value => payload * 8 + tag;
export const tagOf = (value: Value): number => value & 7;
export const payloadOf = (value: Value): number => Math.floor(value / 8);

interface Shape {
  kind: number;
  /** With "arrival", the order is the recording's own, since Java's means nothing to a reader. */
  order: "index" | "sorted" | "arrival";
}

/** In the order of Heap.java. */
export const SHAPES: Shape[] = [
  { kind: KIND.list, order: "index" },
  { kind: KIND.list, order: "index" },
  { kind: KIND.queue, order: "index" },
  { kind: KIND.queue, order: "arrival" },
  { kind: KIND.set, order: "arrival" },
  { kind: KIND.set, order: "sorted" },
  { kind: KIND.map, order: "arrival" },
  { kind: KIND.map, order: "sorted" },
  { kind: KIND.tuple, order: "index" },
  { kind: KIND.record, order: "index" },
];

/** As in Writes.java. */
const [ADD, REMOVE] = [0, 1];
export const LAST = -1;

export class Shadow {
  /** Those before `start` were removed, which keeps a long queue cheap. */
  private readonly values: Value[];
  private start = 0;

  constructor(
    private readonly writer: RecordingWriter,
    private readonly object: number,
    private readonly shape: Shape,
    length: number,
    blank: Value,
  ) {
    this.values = new Array(length).fill(blank);
  }

  private get length(): number {
    return this.values.length - this.start;
  }

  set(index: number, value: Value): void {
    this.values[this.start + index] = value;
    this.writer.set(this.object, index, tagOf(value), payloadOf(value));
  }

  /** One call of the library, after which it has `size` elements. False if that is not enough. */
  edit(how: number, index: number, size: number, added: Value[]): boolean {
    const { order, kind } = this.shape;
    const growth = size - this.length;
    if (growth === 0 && (how === ADD || how === REMOVE)) {
      return kind !== KIND.map;
    }
    if (how === ADD && growth === added.length && order !== "sorted") {
      for (const value of added) {
        this.insert(index === LAST ? this.length : index, value);
      }
    } else if (how === REMOVE && growth === -1 && order === "index") {
      this.remove(index === LAST ? size : index);
    } else if (growth === 0 && order === "index") {
      this.set(index, added[0] as Value);
    } else {
      return false;
    }
    return true;
  }

  update(now: Value[]): void {
    if (this.shape.order === "arrival") {
      this.updateMembers(now);
    } else {
      this.updateSequence(now);
    }
  }

  private at(index: number): Value {
    return this.values[this.start + index] as Value;
  }

  private change(index: number, value: Value): void {
    if (this.at(index) !== value) {
      this.set(index, value);
    }
  }

  private insert(index: number, value: Value): void {
    if (index === this.length) {
      this.values.push(value);
    } else {
      this.values.splice(this.start + index, 0, value);
    }
    this.writer.insert(this.object, index, tagOf(value), payloadOf(value));
  }

  private remove(index: number): void {
    if (index === 0) {
      this.start++;
    } else {
      this.values.splice(this.start + index, 1);
    }
    this.writer.remove(this.object, index);
  }

  /** Keeps the common ends, and writes what lies between. */
  private updateSequence(now: Value[]): void {
    let [from, oldEnd, newEnd] = [0, this.length, now.length];
    while (from < oldEnd && from < newEnd && this.at(from) === now[from]) {
      from++;
    }
    while (from < oldEnd && from < newEnd && this.at(oldEnd - 1) === now[newEnd - 1]) {
      oldEnd--;
      newEnd--;
    }
    for (; from < oldEnd && from < newEnd; from++) {
      this.change(from, now[from] as Value);
    }
    while (from < oldEnd) {
      this.remove(--oldEnd);
    }
    for (; from < newEnd; from++) {
      this.insert(from, now[from] as Value);
    }
  }

  /** Those that stay keep their places, and new ones go last. */
  private updateMembers(now: Value[]): void {
    const width = this.shape.kind === KIND.map ? 2 : 1;
    const unmatched = new Map<Value | undefined, number[]>();
    for (let place = 0; place < now.length; place += width) {
      const places = unmatched.get(now[place]) ?? [];
      unmatched.set(now[place], places);
      places.push(place);
    }
    for (let index = this.length - width; index >= 0; index -= width) {
      const place = unmatched.get(this.at(index))?.pop();
      for (let part = width - 1; part >= 0; part--) {
        if (place === undefined) {
          this.remove(index + part);
        } else {
          this.change(index + part, now[place + part] as Value);
        }
      }
    }
    for (const place of [...unmatched.values()].flat()) {
      for (const value of now.slice(place, place + width)) {
        this.insert(this.length, value);
      }
    }
  }
}

export const ABSENT: Value = pack(TAG.absent, 0);
