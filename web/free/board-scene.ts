// One of the student's arrays as a scene, with each value drawn as they have said.
import { BACKGROUND } from "../debugger/grid-content";
import type { Point } from "../scene/geometry";
import { APPLE, BLOCK, HOLE, MARBLE, PAWN } from "../scene/looks";
import { paintAmounts, paintBricks } from "../scene/paint-field";
import type { Scene, Shape, TokenLook } from "../scene/shapes";
import type { ColorName } from "../scene/theme";
import type { ArrayPart, Overlay } from "../wasm/recording-core";

const TOKENS: Record<string, { look: TokenLook; color?: ColorName }> = {
  piece: { look: PAWN },
  red: { look: MARBLE, color: "red" },
  blue: { look: MARBLE, color: "blue" },
  green: { look: MARBLE, color: "green" },
  block: { look: BLOCK, color: "amber" },
  apple: { look: APPLE },
  hole: { look: HOLE },
};
const TINTS: Record<string, ColorName> = { water: "sky", fire: "red" };

/** Links and files hold these names. "value" is the default, and shows the value itself. */
export const LOOKS = ["value", "empty", "wall", ...Object.keys(TOKENS), ...Object.keys(TINTS)];

const STEP_SECONDS = 0.25;

export function sceneOf(array: ArrayPart, overlays: Overlay[], looks: Map<string, string>): Scene {
  const { rows, firstRow, firstCol } = array;
  const cols = Math.max(1, ...rows.map(({ length }) => length));
  const at = { row: firstRow, col: firstCol };
  const blank = () => rows.map(() => Array<number>(cols).fill(0));
  const [walls, amounts] = [blank(), blank()];
  const shapes: Shape[] = [];
  const counts = new Map<string, number>();
  const draw = (text: string, cell: Point): void => {
    const chosen = looks.get(text);
    const look = chosen && LOOKS.includes(chosen) ? chosen : "value";
    const [token, color] = [TOKENS[look], TINTS[look]];
    const id = `${cell.row},${cell.col}`;
    const put = (field: number[][], value: number) =>
      field[cell.row - firstRow]?.splice(cell.col - firstCol, 1, value);
    if (token) {
      // By its value and not its cell, so that a piece moves.
      counts.set(text, (counts.get(text) ?? 0) + 1);
      shapes.push({ kind: "token", id: `${text}#${counts.get(text)}`, at: cell, ...token });
    } else if (color) {
      shapes.push({ kind: "tile", id: `tint ${id}`, at: cell, color, strength: 0.55 });
    } else if (look === "wall") {
      put(walls, 1);
    } else if (look === "value" && /^\d{1,9}$/.test(text)) {
      put(amounts, Number(text));
    } else if (look === "value" && !BACKGROUND.has(text)) {
      const size = Math.min(0.42, 1.5 / text.length);
      shapes.push({ kind: "label", id: `text ${id}`, at: cell, text, size, color: "ink" });
    }
  };
  for (const [row, texts] of rows.entries()) {
    for (const [col, text] of texts.entries()) {
      draw(text, { row: firstRow + row, col: firstCol + col });
    }
  }
  const markers = overlays
    .filter(({ isSuggested, isList }) => isSuggested && !isList)
    .flatMap(({ name, cells }) =>
      cells.map((cell): Shape => ({ kind: "marker", id: `at ${name}`, at: cell, color: "blue" })),
    );
  const full = Math.max(9, ...amounts.map((values) => Math.max(...values)));
  const first = Math.min(firstRow, firstCol);
  const window = { ...at, rows: rows.length, cols };
  return {
    grid: {
      first,
      rows: firstRow - first + rows.length,
      cols: firstCol - first + cols,
      numbered: true,
      ...(firstRow !== firstCol && { window }),
    },
    shapes: [
      { kind: "field", id: "amounts", look: paintAmounts, at, values: amounts, full },
      { kind: "field", id: "walls", look: paintBricks, at, values: walls },
      ...shapes,
      ...markers,
    ],
    seconds: STEP_SECONDS,
  };
}
