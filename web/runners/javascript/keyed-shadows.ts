// The shadows of maps and records.
import { TAG } from "../recording-writer";
import { INTEGER, Shadow } from "./shadows";

// biome-ignore lint/suspicious/noShadowRestrictedNames: A sloppy program may assign to these.
const { Map, Number, Object, String } = globalThis;
const { getOwnPropertyDescriptor, is, keys } = Object;

/** It runs no getter, and nothing in the imitation of Node notices it. */
export const ownValue = (target: object, key: string): unknown =>
  getOwnPropertyDescriptor(target, key)?.value;

/** Of a Map, or of a plain object that is used as one. */
export class MapShadow extends Shadow<object> {
  private places = new Map<unknown, number>();

  refresh(): void {
    const { items, target } = this;
    const entries = new Map(target instanceof Map ? target : undefined);
    for (const name of target instanceof Map ? [] : keys(target)) {
      entries.set(INTEGER.test(name) ? Number(name) : name, ownValue(target, name));
    }
    for (let index = items.length - 2; index >= 0; index -= 2) {
      if (!entries.has(items[index])) {
        this.remove(index + 1);
        this.remove(index);
      }
    }
    this.places = new Map();
    for (let index = 0; index < items.length; index += 2) {
      this.places.set(items[index], index + 1);
    }
    for (const [key, value] of entries) {
      const place = this.places.get(key);
      if (place === undefined || !is(items[place], value)) {
        this.put(key, value);
      }
    }
  }

  override stored(key: unknown): void {
    if (!(this.target instanceof Map)) {
      const name = String(key);
      this.put(INTEGER.test(name) ? Number(name) : name, ownValue(this.target, name));
    }
  }

  override called(method: unknown, first: unknown): void {
    if (method === "set" && this.target instanceof Map && this.target.has(first)) {
      this.put(first, this.target.get(first));
    } else {
      this.refresh();
    }
  }

  private put(key: unknown, value: unknown): void {
    const [place, { length }] = [this.places.get(key), this.items];
    if (place === undefined) {
      this.places.set(key, length + 1);
      this.insert(length, key);
      this.insert(length + 1, value);
    } else {
      this.set(place, value);
    }
  }
}

export class RecordShadow extends Shadow<object> {
  private readonly fields = new Map<string, unknown>();

  refresh(): void {
    const { fields, target, encoder } = this;
    for (const name of fields.keys()) {
      if (name[0] !== "#" && !getOwnPropertyDescriptor(target, name)) {
        fields.delete(name);
        encoder.writer.field(this.number, encoder.writer.text(name), TAG.absent, 0);
      }
    }
    for (const name of keys(target)) {
      if (!fields.has(name) || !is(fields.get(name), ownValue(target, name))) {
        this.stored(name);
      }
    }
  }

  /** A private field or a new one needs its `value` given. A setter records its own stores. */
  override stored(key: unknown, value?: unknown): void {
    const { encoder } = this;
    const name = String(key);
    const own =
      name[0] === "#" || value !== undefined
        ? { value }
        : getOwnPropertyDescriptor(this.target, name);
    if (own && "value" in own) {
      this.fields.set(name, own.value);
      const tag = encoder.encode(own.value);
      encoder.writer.field(this.number, encoder.writer.text(name), tag, encoder.payload);
    }
  }
}
