// A problem's layers, as the build derives them from the views of its examples.
import type { PlainType } from "../wasm/descriptions";

export interface LayerType {
  type: PlainType | "list" | "record";
  /** Some step lacks it. */
  optional?: boolean;
  /** Of a word or a direction: all that it can be. */
  words?: string[];
  /** Of a grid: the greatest value in the examples. */
  greatest?: number;
  /** Of a list. */
  item?: LayerType;
  /** Of a record. */
  members?: Record<string, LayerType>;
}

export interface Layers {
  /** The number of the first row and column. */
  first: number;
  setup: Record<string, LayerType>;
  state: Record<string, LayerType>;
  /** The keys of those phrases of the problem that name a layer or one of its words. */
  phrases: string[];
}

export interface Layer<Value = unknown> extends LayerType {
  name: string;
  value: Value;
}

export type Values = Record<string, unknown>;

/** Each member of a record, with its value if this step has one. */
export function layersOf(members: Layers["state"] = {}, values: object = {}): Layer[] {
  return Object.entries(members).map(([name, type]) => ({
    ...type,
    name,
    value: (values as Values)[name],
  }));
}

/** The first of these phrases that the problem has. */
export function phraseAmong({ phrases }: Layers, ...keys: string[]): string | undefined {
  return keys.find((key) => phrases.includes(key));
}
