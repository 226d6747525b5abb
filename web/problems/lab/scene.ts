import type { Frame } from "../../core";
import { signsOn, tilesOn } from "../../scene/cells";
import { type CellPair, toPoint } from "../../scene/geometry";
import type { Scene } from "../../scene/shapes";

export interface Setup {
  rows: number;
  cols: number;
  walls: CellPair[];
  sources: CellPair[];
}

export interface State {
  built: CellPair[];
  infected: CellPair[];
  safe: CellPair[];
}

export function scene(
  { rows, cols, walls, sources }: Setup,
  { state, event }: Frame<State>,
): Scene {
  return {
    grid: { rows, cols, first: 1, numbered: true, walled: true },
    shapes: [
      ...tilesOn(walls, "wall", { color: "wall", strength: 1 }),
      ...tilesOn(sources, "source", { color: "pink", strength: 1 }),
      ...signsOn(sources, "✱", "paper"),
      ...tilesOn(state.infected, "infected", { color: "pink", strength: 0.3 }),
      ...signsOn(state.infected, "•", "pink"),
      ...tilesOn(state.built, "built", { color: "blue", strength: 1 }),
      ...signsOn(state.built, "+", "paper"),
      ...tilesOn(state.safe, "safe", { color: "green", strength: 0.25 }),
      ...signsOn(state.safe, "✓", "strongGreen"),
    ],
    focus: toPoint(state.built[0] ?? [1, 1]),
    seconds: event.id === "spread" ? 0.5 : 1.1,
  };
}
