import type { Frame, Setup } from "#layers/3190";
import { between, type CellPair, type Point, shifted, toPoint } from "../../scene/geometry";
import { APPLE, BURST } from "../../scene/looks";
import type { Scene, Shape } from "../../scene/shapes";
import { type LegendEntry, SWATCH, SWATCH_CELL } from "../lesson";

const appleShape = (cell: CellPair): Shape => ({
  kind: "token",
  id: `apple ${cell}`,
  look: APPLE,
  at: toPoint(cell),
  during: [0.3, 0.6],
});

const leftShape = (cell: CellPair): Shape => ({
  kind: "tile",
  id: `left ${cell}`,
  at: toPoint(cell),
  color: "green",
  strength: 0.1,
  outline: "dashed",
  during: [0.5, 1],
});

/** The stretch of wall, or the cell of the body, that the head ran into. */
function whatWasHit(head: Point, hit: Point, isWall: boolean): Shape {
  const common = { id: "hit", color: "red", during: [0.3, 0.5] as [number, number] } as const;
  if (!isWall) {
    return { ...common, kind: "tile", at: hit, strength: 0.3, outline: "solid" };
  }
  const along = { row: hit.col - head.col, col: hit.row - head.row };
  const points = [-0.5, 0.5].map((way) => shifted(between(head, hit, 0.5), along, way));
  return { ...common, kind: "arrow", points, bar: true };
}

export function scene({ size }: Setup, { state, event }: Frame): Scene {
  const cells = state.body.map(toPoint) as [Point, ...Point[]];
  const shapes: Shape[] = state.apples.map(appleShape);
  shapes.push({
    kind: "trail",
    id: "snake",
    cells,
    facing: state.direction,
    crashed: state.crash !== undefined,
  });
  if (state.crash) {
    const at = between(cells[0], toPoint(state.crash), 0.62);
    shapes.push({ kind: "token", id: "crash", look: BURST, at, during: [0.35, 0.5] });
    shapes.push(whatWasHit(cells[0], toPoint(state.crash), event.id === "hit_wall"));
  }
  if (state.left) {
    shapes.push(leftShape(state.left));
  }
  return {
    grid: { rows: size, cols: size, first: 1, numbered: true, walled: true },
    shapes,
    focus: cells[0],
    seconds: state.crash ? 0.7 : 0.4,
  };
}

export const legend: LegendEntry[] = [
  {
    word: "legend.snake",
    cols: 2,
    shapes: [
      {
        kind: "trail",
        id: "snake",
        cells: [{ row: 1, col: 2 }, SWATCH],
        facing: "east",
        crashed: false,
      },
    ],
  },
  { word: "cell.apple", shapes: [appleShape(SWATCH_CELL)] },
  { word: "legend.left", shapes: [leftShape(SWATCH_CELL)] },
  { word: "mark.crash", shapes: [{ kind: "token", id: "crash", look: BURST, at: SWATCH }] },
];
