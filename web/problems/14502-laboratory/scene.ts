import type { Frame, Setup } from "#layers/14502";
import { tilesOn, tokensOn, wallsOn } from "../../scene/cells";
import { type CellPair, HEADINGS, toPoint } from "../../scene/geometry";
import { NEW_WALL, SHIELD, VIRUS, VIRUS_WITH_FACE } from "../../scene/looks";
import type { Scene, Shape } from "../../scene/shapes";
import { type LegendEntry, SWATCH_CELL } from "../lesson";

/** The walls move first, and what comes of them shows after. */
const BUILDING: [number, number] = [0, 0.45];
const OUTCOME: [number, number] = [0.45, 0.75];

const sourceShapes = (cells: CellPair[]): Shape[] => [
  ...tilesOn(cells, "infected", { color: "pink", strength: 0.22 }),
  ...tokensOn(cells, "virus", { look: VIRUS_WITH_FACE, color: "pink" }),
];

/** While it spreads, each new virus comes out of a neighbour that was there before. */
function infectedShapes(cells: CellPair[], isSpreading: boolean): Shape[] {
  const during = isSpreading ? undefined : OUTCOME;
  const viruses = tokensOn(cells, "virus", { look: VIRUS, color: "pink", size: 0.5, during });
  for (const virus of isSpreading ? viruses : []) {
    const { row, col } = virus.at;
    virus.origins = Object.values(HEADINGS).map((way) => `virus ${row + way.row},${col + way.col}`);
  }
  return [...tilesOn(cells, "infected", { color: "pink", strength: 0.22, during }), ...viruses];
}

const safeShapes = (cells: CellPair[]): Shape[] =>
  tokensOn(cells, "safe", { look: SHIELD, color: "green", size: 0.46, during: OUTCOME });

/** They keep their ids, and so slide from one choice to the next. */
const builtShapes = (cells: CellPair[]): Shape[] =>
  cells.map((cell, index) => ({
    kind: "token",
    id: `built ${index}`,
    look: NEW_WALL,
    at: toPoint(cell),
    during: BUILDING,
  }));

export function scene({ rows, cols, walls, sources }: Setup, { state, event }: Frame): Scene {
  const grid = { rows, cols, first: 1, numbered: true, walled: true };
  const isSpreading = event.id === "spread" || event.id === "finished";
  return {
    grid,
    shapes: [
      wallsOn(walls, grid),
      ...infectedShapes(state.infected, isSpreading),
      ...sourceShapes(sources),
      ...safeShapes(state.safe),
      ...builtShapes(state.built),
    ],
    focus: toPoint(state.built[0] ?? [1, 1]),
    seconds: event.id === "spread" ? 0.5 : 1.1,
  };
}

export const legend: LegendEntry[] = [
  { word: "cell.source", shapes: sourceShapes([SWATCH_CELL]) },
  { word: "cell.infected", shapes: infectedShapes([SWATCH_CELL], false) },
  { word: "cell.safe", shapes: safeShapes([SWATCH_CELL]) },
  { word: "cell.wall", shapes: [wallsOn([SWATCH_CELL], { rows: 1, cols: 1, first: 1 })] },
  { word: "cell.built", shapes: builtShapes([SWATCH_CELL]) },
];
