// Where the core's cells are on the board, which has room above the row for a fold to swing.
import type { Setup, State } from "#layers/23291";
import type { CellPair, Point } from "../../scene/geometry";
import type { Grid } from "../../scene/shapes";

export type Bowl = State["bowls"][number];

export interface Layout {
  placeOf(cell: CellPair): Point;
  /** Of a bowl, in cells. */
  size: number;
}

export function gridOf({ cols }: Setup): Grid {
  return { rows: Math.max(5, 0.75 * cols), cols, first: 1, blank: true };
}

export function wholeRow(setup: Setup): Layout {
  const lowered = gridOf(setup).rows - setup.rows;
  return { placeOf: ([row, col]) => ({ row: row + lowered, col }), size: 1 };
}

/** These cells as large as the board allows, so that the flows between them can be read. */
export function closeUp(setup: Setup, cells: CellPair[]): Layout {
  const { rows, cols } = gridOf(setup);
  const left = Math.min(...cells.map(([, col]) => col));
  const height = setup.rows + 1 - Math.min(...cells.map(([row]) => row));
  const size = Math.min(cols / (cols + 1 - left), (rows - 0.25) / height);
  return {
    placeOf: ([row, col]) => ({
      row: rows + 0.5 - (setup.rows - row + 0.5) * size,
      col: (cols + 1) / 2 + (col - (left + cols) / 2) * size,
    }),
    size,
  };
}
