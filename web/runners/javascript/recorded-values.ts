// Turns a program's values into those of a recording, and gives each new object a shadow.
import { KIND, type RecordingWriter, TAG } from "../recording-writer";
import { MapShadow, ownValue, RecordShadow } from "./keyed-shadows";
import { type Encoder, ListShadow, LONGEST_LIST, SetShadow, type Shadow } from "./shadows";

// biome-ignore lint/suspicious/noShadowRestrictedNames: A sloppy program may assign to these.
const { Array, Map, Number, Object, Set, String } = globalThis;

const NAME = /^[\p{L}_$][\p{L}\d_$]*$/u;

const isList = (value: object): value is unknown[] =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** Such as a module or a stream. */
const isTool = (value: object, names: string[]): boolean =>
  ["on", "readFileSync"].some((name) => typeof ownValue(value, name) === "function") ||
  (names.length > 0 && names.every((name) => typeof ownValue(value, name) === "function"));

export class RecordedValues implements Encoder {
  payload = 0;
  readonly shadows = new WeakMap<object, Shadow>();
  /** New objects wait here for their contents, so that a long chain of them needs no recursion. */
  private unfilled: Shadow[] = [];

  constructor(readonly writer: RecordingWriter) {}

  /** A function, a stream or the like is absent. */
  encode(value: unknown): number {
    switch (typeof value) {
      case "number":
      case "bigint":
        return (Number(value) | 0) === Number(value)
          ? this.tagged(TAG.integer, Number(value))
          : this.tagged(TAG.other, this.writer.text(String(value)));
      case "boolean":
        return this.tagged(TAG.boolean, Number(value));
      case "string":
        return this.tagged(TAG.string, this.writer.text(value));
      case "undefined":
      case "object": {
        const shadow = value && (this.shadows.get(value) ?? this.adopt(value));
        return shadow
          ? this.tagged(TAG.object, shadow.number)
          : this.tagged(value ? TAG.absent : TAG.none, 0);
      }
      default:
        return this.tagged(TAG.absent, 0);
    }
  }

  encodeElement(value: unknown): number {
    return this.encode(value) || this.tagged(TAG.other, this.writer.text(typeof value));
  }

  private tagged(tag: number, payload: number): number {
    this.payload = payload;
    return tag;
  }

  private adopt(value: object): Shadow | undefined {
    const shadow = this.shadowOfNew(value);
    if (shadow) {
      this.shadows.set(value, shadow);
      this.unfilled[this.unfilled.length] = shadow;
      if (this.unfilled.length === 1) {
        for (const each of this.unfilled) {
          each.refresh();
        }
        this.unfilled = [];
      }
    }
    return shadow;
  }

  private shadowOfNew(value: object): Shadow | undefined {
    const prototype: object = Object.getPrototypeOf(value) ?? Object.prototype;
    const maker = ownValue(prototype, "constructor");
    const create = (kind: number, length = 0, element?: unknown) => {
      const type = this.writer.text(typeof maker === "function" ? maker.name : "");
      return this.writer.create(kind, type, length, this.encode(element), this.payload);
    };
    if (isList(value)) {
      const length = Math.min(value.length, LONGEST_LIST);
      const first = Object(value[0]) === value[0] ? undefined : value[0];
      return new ListShadow(this, value, create(KIND.list, length, first)).filledWith(
        first,
        length,
      );
    }
    if (value instanceof Set) {
      return new SetShadow(this, value, create(KIND.set));
    }
    if (value instanceof Map) {
      return new MapShadow(this, value, create(KIND.map));
    }
    const isOrdinary = Object.prototype.toString.call(value) === "[object Object]";
    const names = isOrdinary && value !== globalThis && Object.keys(value);
    if (!names || isTool(value, names)) {
      return undefined;
    }
    const hasFields = names.length > 0 && names.every((name) => NAME.test(name));
    return hasFields || prototype !== Object.prototype
      ? new RecordShadow(this, value, create(KIND.record))
      : new MapShadow(this, value, create(KIND.map));
  }
}
