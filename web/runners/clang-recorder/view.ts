// A view keeps the recording's copy of one value of the program in step with its memory.
import { TAG } from "../recording-writer";
import type { Type } from "./plan";

/** A tag and a payload in one number. */
export type Value = number;

export const pack = (tag: number, payload: number): Value => payload * 8 + tag;
export const tagOf = (value: Value): number => value & 7;
export const payloadOf = (value: Value): number => (value - (value & 7)) / 8;

export const ABSENT = pack(TAG.absent, 0);
export const NONE = pack(TAG.none, 0);

export interface View {
  readonly value: Value;
  /**
   * Records what changed within it, and gives its value, which its owner records. Only the bytes
   * between `from` and `to` can have changed. The address differs if its vector has moved.
   */
  update(address: number, from: number, to: number): Value;
  /** The part of it with this address and type, which is never a scalar. */
  find?(address: number, type: Type): View | undefined;
  close?(): void;
}

export const readWhole = (view: View, address: number): Value =>
  view.update(address, 0, Number.POSITIVE_INFINITY);
