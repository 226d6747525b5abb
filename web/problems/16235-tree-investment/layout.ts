// Where a cell's trees stand. A cell that is too small for all its ages shows the oldest as one.
import type { State } from "#layers/16235";
import type { Point } from "../../scene/geometry";

export type Plot = State["plots"][number];
type Group = Plot["trees"][number];

/** One drawn tree, for a group or for several. */
export interface Stand extends Group {
  oldest: number;
  /** The middle of its foot, from the middle of the cell. */
  foot: Point;
  size: number;
}

/** The height of the strip of soil, in cells. */
export const SOIL = 0.26;

export const SMALLEST_TEXT_PIXELS = 6;
const LEAST_SLOT_PIXELS = { width: 25, height: 36 };

/** The height of a count under a tree, in cells. */
export const captionSize = (pixel: number) => Math.min(Math.max(0.13, 8 * pixel), 12 * pixel, 0.24);

function squeezed(groups: Group[], room: number): (Group & { oldest: number })[] {
  return groups.slice(0, room).map((group, index) => {
    const members = index < room - 1 ? [group] : groups.slice(index);
    return {
      age: group.age,
      oldest: (members.at(-1) ?? group).age,
      count: members.reduce((sum, { count }) => sum + count, 0),
      fate: (members.find(({ fate }) => fate === "parent") ?? members.at(-1) ?? group).fate,
    };
  });
}

/** The living come first, youngest first, and then the dead. */
export function standsOf({ trees }: Plot, pixel: number): Stand[] {
  const across = Math.max(1, Math.floor(1 / pixel / LEAST_SLOT_PIXELS.width));
  const down = Math.max(1, Math.floor((1 - SOIL) / pixel / LEAST_SLOT_PIXELS.height));
  const living = trees.filter(({ fate }) => fate !== "dead");
  const dead = trees.filter(({ fate }) => fate === "dead");
  const room = across * down;
  const forDead = Math.min(dead.length, Math.max(1, room - living.length));
  const shown = [...squeezed(living, Math.max(1, room - forDead)), ...squeezed(dead, forDead)];
  const rows = Math.min(down, Math.ceil(shown.length / across));
  const cols = Math.ceil(shown.length / rows);
  const [width, height] = [0.9 / cols, (0.97 - SOIL) / rows];
  const caption = trees.some(({ count }) => count > 1) || shown.length < trees.length;
  const size = captionSize(pixel);
  const lift = caption && size >= SMALLEST_TEXT_PIXELS * pixel ? size : 0;
  return shown.map((group, index) => {
    const row = Math.floor(index / cols);
    const inRow = Math.min(cols, shown.length - row * cols);
    const col = ((index % cols) - (inRow - 1) / 2) * width;
    const foot = { row: -0.47 + (row + 1) * height - lift, col };
    const grown = 0.8 + 0.02 * Math.min(group.oldest, 10);
    return { ...group, foot, size: Math.min(1.08 * width, (height - lift) * grown) };
  });
}
