import { atCell, type Tool } from "./builder";

const ROW_UNIT = 100;

/** A tool whose drag is the edit `action` on its last cell. core/base/packed_cell.h reads the first. */
export function dragging(id: string, action: string): Tool {
  return { id, drag: (from, to) => atCell(action, to, ROW_UNIT * from.row + from.col) };
}
