// What a grid's view is given to show.

export interface GridCell {
  row: number;
  col: number;
}

/** Cells laid over a grid: one as a ring, or a list of them as a fill. */
interface GridMark {
  name: string;
  color: number;
  isList: boolean;
  cells: GridCell[];
}

/** Every row and column in it is an index as shown on the edges. */
export interface GridContent {
  title: string;
  note?: string;
  /** They may differ in length. */
  rows: string[][];
  firstRow: number;
  firstCol: number;
  /** A single row, which has no index. */
  isFlat?: boolean;
  /** Wrong, or different. One that is outside the grid is drawn there. */
  outlined?: GridCell[];
  selected?: GridCell;
  marks?: GridMark[];
  /** Cells that differ from those last shown flash. */
  showsChanges?: boolean;
}

/** The texts of a cell that holds nothing. */
export const BACKGROUND = new Set(["0", "F", ".", "[]", "–", "\\0"]);

const MOST_OUTSIDE = 2;

/** The indexes along one edge, with any that are wanted from outside it. */
export function indexes(first: number, count: number, wanted: number[]): number[] {
  const inside = Array.from({ length: count }, (_, index) => first + index);
  const outside = wanted.filter((index) => index < first || index >= first + count);
  return [...inside, ...[...new Set(outside)].slice(0, MOST_OUTSIDE)].sort((a, b) => a - b);
}

/** A cell that only comes into view has not changed. */
export function changesBetween(old: GridContent | null, now: GridContent): boolean[][] {
  if (!old) {
    return [];
  }
  const [down, right] = [now.firstRow - old.firstRow, now.firstCol - old.firstCol];
  return now.rows.map((texts, y) =>
    texts.map((text, x) => {
      const was = old.rows[y + down]?.[x + right];
      return was === undefined ? down === 0 && right === 0 : was !== text;
    }),
  );
}
