// Sorts a step's layers into boards, rows and pieces, and gives each its place.
import type { CellPair, Point } from "../scene/geometry";
import type { Grid } from "../scene/shapes";
import { type Layer, type Layers, layersOf, type Values } from "./layers";
import { signOf } from "./lesson";

/** A grid, or a sequence as a grid of one row. A long sequence has several. */
export interface Block {
  /** The same at every step. */
  id: string;
  name: string;
  /** Its number, if the layer is a list of such blocks. */
  number?: number;
  isBoard: boolean;
  values: (number | string)[][];
  /** Its first cell. */
  at: Point;
}

/** A cell, a list of cells, or a list of items that have a `cell`. */
export interface Pieces {
  name: string;
  kind: "single" | "cells" | "items";
  isFixed: boolean;
  items: (Values & { cell: CellPair })[];
  members: Layer[];
}

export interface Layout {
  grid: Grid;
  /** The first is the board that the pieces stand on, if there is one. */
  blocks: Block[];
  pieces: Pieces[];
}

const ROW_LENGTH = { least: 8, most: 20 };
const MOST_LINES_OF_A_ROW = 5;
const MOST_BLOCKS_OF_A_LIST = 12;
const BOARDS_ABREAST = 3;

type Named = Layer & { id: string; number?: number; isFixed: boolean };

/** Records and lists of grids or sequences give way to what they hold. */
function flattened(layer: Named): Named[] {
  const { id, item, members, value } = layer;
  const items = Array.isArray(value) ? value : [];
  if (members) {
    return layersOf(members, value as object).flatMap((member) =>
      flattened({ ...member, id: `${id}.${member.name}`, isFixed: layer.isFixed }),
    );
  }
  if (item?.type === "grid" || item?.type === "sequence") {
    return items.slice(0, MOST_BLOCKS_OF_A_LIST).map((each, index) => ({
      ...layer,
      ...item,
      id: `${id}.${index}`,
      number: index + 1,
      value: each,
    }));
  }
  if (item?.members && item.members.cell?.type !== "cell") {
    // A list of items is a table: a list for each member. The cells in it are no pieces.
    const columns = Object.entries(item.members).filter(([, { type }]) => type !== "cell");
    return columns.flatMap(([name, type]) => {
      const column = items.map((each: Values) => each[name]);
      return flattened({ ...layer, id: `${id}.${name}`, name, item: type, value: column });
    });
  }
  return [layer];
}

function piecesOf({ name, type, item, value, isFixed }: Named): Pieces[] {
  const kind = type === "cell" ? "single" : item?.type === "cell" ? "cells" : "items";
  if (kind === "items" && item?.members?.cell?.type !== "cell") {
    return [];
  }
  const all = (value === undefined ? [] : kind === "single" ? [value] : value) as unknown[];
  const items = all.map((each) => (kind === "items" ? each : { cell: each })) as Pieces["items"];
  return [{ name, kind, isFixed, items, members: layersOf(item?.members) }];
}

/** With no grid to show, the board's size is in the setup, or else just holds the pieces. */
function emptyBoard(setup: Values, pieces: Pieces[], first: number): Block {
  const extent = (axis: 0 | 1) =>
    pieces
      .flatMap(({ items }) => items)
      .reduce((most, { cell }) => Math.max(most, cell[axis] - first + 1), 1);
  const side = setup.size ?? setup.side;
  const row = Array<number>(Number(setup.cols ?? side ?? extent(1))).fill(0);
  const values = Array<number[]>(Number(setup.rows ?? side ?? extent(0))).fill(row);
  return { id: "", name: "", isBoard: true, values, at: { row: first, col: first } };
}

function valuesOfRow({ type, item, value }: Named, length: number, lines: number): Block["values"] {
  const all = (Array.isArray(value) ? value : value === undefined ? [] : [value]) as unknown[];
  const most = length * lines;
  const shown = (all.length > most ? [...all.slice(0, most - 1), "…"] : all).map((each) =>
    (item?.type ?? type) === "flag"
      ? each
        ? "✓"
        : "–"
      : typeof each === "number"
        ? each
        : signOf(String(each ?? "")),
  );
  return Array.from({ length: Math.max(1, Math.ceil(shown.length / length)) }, (_, line) =>
    shown.slice(line * length, (line + 1) * length),
  );
}

const widthOf = ({ values }: Block): number => values[0]?.length ?? 0;

export function layoutOf(layers: Layers, setup: object, state: object): Layout {
  const { first } = layers;
  const all = (["state", "setup"] as const).flatMap((owner) =>
    layersOf(layers[owner], owner === "setup" ? setup : state).flatMap((layer) =>
      flattened({ ...layer, id: `${owner}.${layer.name}`, isFixed: owner === "setup" }),
    ),
  );
  const pieces = all.flatMap(piecesOf);
  const blockOf = ({ id, name, number, type }: Named, values: Block["values"]): Block => ({
    id,
    name,
    number,
    values,
    isBoard: type === "grid",
    at: { row: first, col: first },
  });
  const grids = all.filter(({ type, value }) => type === "grid" && value);
  const boards = grids.map((layer) => blockOf(layer, layer.value as number[][]));
  if (boards.length === 0 && pieces.length > 0) {
    boards.push(emptyBoard(setup as Values, pieces, first));
  }

  // Beside a board, lists are left to the inspector. With nothing else, numbers are the picture.
  const lists = all.filter(({ type, item, isFixed }) =>
    boards.length > 0
      ? type === "sequence" && !isFixed
      : type === "sequence" || (item && item.type !== "list"),
  );
  const rows = boards.length + lists.length > 0 ? lists : all.filter(({ isFixed }) => !isFixed);
  const [only] = boards;
  if (only && boards.length + rows.length === 1) {
    const grid = { rows: only.values.length, cols: widthOf(only), first, numbered: true };
    return { grid, blocks: boards, pieces };
  }

  // Each block has a row above it for its title. The grid starts one cell early for that, so
  // that the first board's cells keep the statement's numbers.
  let [top, bottom, left, right] = [first, first, first, first];
  boards.forEach((board, index) => {
    if (index > 0 && index % BOARDS_ABREAST === 0) {
      [top, left] = [bottom + 1, first];
    }
    board.at = { row: top, col: left };
    right = Math.max(right, left + widthOf(board));
    bottom = Math.max(bottom, top + board.values.length);
    left += widthOf(board) + 1;
  });
  const length = only ? Math.max(right - first, ROW_LENGTH.least) : ROW_LENGTH.most;
  const inputFirst = [...rows].sort((one, other) => Number(other.isFixed) - Number(one.isFixed));
  const lines = inputFirst.map((layer) => {
    const block = blockOf(layer, valuesOfRow(layer, length, only ? 1 : MOST_LINES_OF_A_ROW));
    block.at = { row: bottom > first ? bottom + 1 : first, col: first };
    bottom = block.at.row + block.values.length;
    right = Math.max(right, first + Math.max(widthOf(block), ROW_LENGTH.least));
    return block;
  });
  const grid = { rows: bottom - first + 2, cols: right - first + 2, first: first - 1, blank: true };
  return { grid, blocks: [...boards, ...lines], pieces };
}

/** The phrases that may name a layer on the board, best first. */
export function phrasesFor(name: string): string[] {
  const singular = name.replace(/s$/, "");
  return [`cell.${name}`, `cell.${singular}`, `legend.${name}`, `state.${name}`];
}
