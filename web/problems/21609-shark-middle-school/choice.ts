// The groups of a round: all are outlined, then the best remain, then one key picks the winner.
import type { State } from "#layers/21609";
import { type CellPair, shifted, toPoint } from "../../scene/geometry";
import type { Piece } from "../../scene/pieces";
import { groupsOn, outlineOf, sidesOn } from "../../scene/regions";
import type { Badge, Grid, Shape } from "../../scene/shapes";
import type { Say } from "../lesson";

type Group = State["groups"][number];
type Part = [number, number];

const FOUND: Part = [0, 0.15];
const NARROWED: Part = [0.35, 0.5];
const DECIDED: Part = [0.65, 0.8];

/** More labels than this would hide the blocks. */
const MOST_LABELS = 10;
/** On a larger board, an anchor has room for only one label. */
const LARGEST_ROOMY_SIDE = 9;
const DIMMED = 0.45;

/** The winner, and those that lost to it by the same key as the runner-up. */
function finalistsOf(groups: Group[]): Group[] {
  const key = groups[1]?.losesBy;
  return groups.filter(
    ({ losesBy }, place) => place < 2 || (losesBy === key && losesBy !== "size"),
  );
}

export function dimmedBeside(groups: Group[], blocks: Piece[]): Piece[] {
  const lit = new Set(finalistsOf(groups).flatMap(({ cells }) => cells.map(String)));
  return blocks.map((block) =>
    lit.size === 0 || lit.has(`${block.at.row},${block.at.col}`)
      ? block
      : { ...block, alpha: DIMMED, from: { alpha: 1 }, during: NARROWED },
  );
}

function maskOf({ rows, cols }: Grid, cells: CellPair[]): number[][] {
  const mask = Array.from({ length: rows }, () => Array<number>(cols).fill(0));
  for (const [row, col] of cells) {
    (mask[row - 1] as number[])[col - 1] = 1;
  }
  return mask;
}

const OUTLINES = {
  group: { color: "muted", width: 0.025, during: FOUND },
  rival: { color: "ink", width: 0.07, isDashed: true, during: NARROWED },
  chosen: { color: "ink", width: 0.1, during: DECIDED },
} as const;

/** Each is outlined by itself, since groups may share rainbow blocks. */
export function outlineShape(grid: Grid, kind: keyof typeof OUTLINES, groups: CellPair[][]): Shape {
  const { during, ...line } = OUTLINES[kind];
  const sides = groups.flatMap((cells) => outlineOf(maskOf(grid, cells), 1));
  return { ...sidesOn(grid, kind, { sides, ...line }), during };
}

export const glowShape = (grid: Grid, cells: CellPair[], during = DECIDED): Shape => ({
  ...groupsOn(grid, "glow", { groups: maskOf(grid, cells), color: "red", strength: 0.3 }),
  during,
});

export const countsShape = ({ anchor, size, rainbows }: Omit<Group, "cells">): Badge => ({
  kind: "badge",
  id: `counts ${anchor}`,
  at: shifted(toPoint(anchor), { row: -0.4, col: 0 }),
  text: String(size),
  tail: String(rainbows),
  color: "wall",
  small: true,
  during: FOUND,
});

/** Names the deciding key on the anchors of the winner and of the runner-up. */
function keyShapes([winner, second]: Group[], side: number, say: Say): Shape[] {
  if (!winner || !second) {
    return [];
  }
  // A label keeps its size on the screen, so on a large board it spans several cells.
  const [height, width] = [Math.max(0.38, side / 18), Math.max(1.5, side / 4)];
  const [down, across] = [winner.anchor[0] - second.anchor[0], winner.anchor[1] - second.anchor[1]];
  const isCrowded = Math.abs(down) < height && Math.abs(across) < width;
  const inset = Math.max(0, width / 2 - 1);
  return [second, winner].map(({ anchor: [row, col], size, rainbows, losesBy }) => {
    const words = say(`key.${second.losesBy}`, { size, rainbows, row, col });
    const below = isCrowded && !losesBy ? height - down : 0;
    return {
      kind: "badge",
      id: `key ${row},${col}`,
      at: { row: row + below, col: Math.min(Math.max(col, 1 + inset), side - inset) },
      // The spaces make room for Korean letters, which are wider than a badge allows for.
      text: losesBy ? ` ${words} ` : ` ✓ ${words} `,
      color: losesBy ? "wall" : "red",
      during: losesBy ? NARROWED : DECIDED,
    };
  });
}

export function choiceShapes(grid: Grid, groups: Group[], say?: Say): Shape[] {
  const cellsOf = (some: Group[]) => some.map(({ cells }) => cells);
  const firstCounted = grid.rows > LARGEST_ROOMY_SIDE && groups.length > 1 ? 2 : 0;
  return groups.length === 0
    ? []
    : [
        outlineShape(grid, "group", cellsOf(groups)),
        outlineShape(grid, "rival", cellsOf(finalistsOf(groups).slice(1))),
        outlineShape(grid, "chosen", cellsOf(groups.slice(0, 1))),
        ...groups.slice(firstCounted, MOST_LABELS).map(countsShape),
        ...(say ? keyShapes(groups, grid.rows, say) : []),
      ];
}
