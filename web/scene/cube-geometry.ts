// A cube in space. The core decides which number is on which face.
import { type Direction, HEADINGS, type Point } from "./geometry";
import type { Face } from "./shapes";

export type Vector = [east: number, south: number, up: number];

export const NORMALS: Record<Face, Vector> = {
  top: [0, 0, 1],
  bottom: [0, 0, -1],
  north: [0, -1, 0],
  south: [0, 1, 0],
  east: [1, 0, 0],
  west: [-1, 0, 0],
};

/** The ground is drawn square and height leans away, which shows the top, south and east faces. */
export const TOWARDS_VIEWER: Vector = [0.26, 0.44, 1];

export function dot(first: Vector, second: Vector): number {
  return first[0] * second[0] + first[1] * second[1] + first[2] * second[2];
}

export function cross([a, b, c]: Vector, [d, e, f]: Vector): Vector {
  return [b * f - c * e, c * d - a * f, a * e - b * d];
}

export function added(first: Vector, second: Vector, times = 1): Vector {
  return first.map((part, axis) => part + (second[axis] as number) * times) as Vector;
}

/** `vector` once the cube has tipped by `angle` towards `direction`. */
export function tipped(vector: Vector, direction: Direction, angle: number): Vector {
  const forward: Vector = [HEADINGS[direction].col, HEADINGS[direction].row, 0];
  const [ahead, up] = [dot(vector, forward), vector[2]];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const leaning = added(vector, forward, ahead * cos + up * sin - ahead);
  return added(leaning, NORMALS.top, up * cos - ahead * sin - up);
}

export function projected([east, south, up]: Vector): Point {
  return { row: south - up * TOWARDS_VIEWER[1], col: east - up * TOWARDS_VIEWER[0] };
}
