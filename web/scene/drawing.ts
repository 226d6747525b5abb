import type { Point } from "./geometry";
import type { Drawing } from "./shapes";

export function drawing<Data>(
  id: string,
  look: Drawing<Data>["look"],
  at: Point,
  reach: number,
  data: Data,
): Drawing<Data> {
  return { kind: "drawing", id, look, at, reach, data };
}
