import type { Page, State } from "#layers/20058";
import { type Direction, type Point, shifted, toPoint } from "../../scene/geometry";
import { covering, type Piece, piecesOn } from "../../scene/pieces";
import { groupsOn, outlineOf, type Side, sidesOn } from "../../scene/regions";
import type { Grid, Shape } from "../../scene/shapes";
import { frameLook, frameSwatch, turnedInto } from "../../scene/turning";
import { SWATCH, SWATCH_CELL } from "../lesson";
import { type Amounts, ICE, type IceCube, paintIceAmounts } from "./paint-ice";

type Part = [number, number];
type Turn = NonNullable<State["turn"]>;
type Lumps = NonNullable<State["lumps"]>;
type Shown = Pick<State, "ice" | "turn" | "melting" | "lumps">;

/** Blocks and melting cells are marked first, and change after. */
const MARKED: Part = [0, 0.18];
const TURNED: Part = [0.2, 1];
const MELTED: Part = [0.35, 0.85];
const FLOOD_STARTS = 0.25;
const CHOSEN: Part = [0.85, 1];

/** With more lumps than this, only the largest has its size written. */
const MOST_SIZES = 24;

/** In the order of the bits of `bare`. */
const DIRECTIONS: Direction[] = ["north", "east", "south", "west"];

/** By the logarithm, since the last few units matter most. */
const opacityOf = (amount: number): number => 0.2 + (0.55 * Math.log1p(amount)) / Math.log1p(100);

function centreOfBlock({ row, col }: Point, block: number): Point {
  const middle = (place: number) => place - ((place - 1) % block) + (block - 1) / 2;
  return { row: middle(row), col: middle(col) };
}

function cubesOf({ ice, turn, melting, lumps }: Shown): IceCube[] {
  const wave = (CHOSEN[0] - FLOOD_STARTS) / (Math.max(0, ...(lumps?.distances.flat() ?? [])) + 1);
  return ice.flatMap((amounts, row) =>
    amounts.flatMap((amount, col) => {
      const at = { row: row + 1, col: col + 1 };
      const lost = melting?.lost[row]?.[col] ?? 0;
      const distance = lumps?.distances[row]?.[col] ?? -1;
      const cube: IceCube = { look: ICE, at, color: "sky", alpha: opacityOf(amount), amount, lost };
      if (lost) {
        const from = { alpha: opacityOf(amount + lost), size: 1 };
        return { ...cube, color: "amber", size: amount > 0 ? 1 : 0, from, during: MELTED };
      }
      if (amount === 0) {
        return [];
      }
      if (turn?.quarters) {
        const motion = turnedInto(at, centreOfBlock(at, turn.block), turn.quarters);
        return Object.assign(cube, motion, { during: TURNED });
      }
      if (distance >= 0) {
        const during: Part = [FLOOD_STARTS + distance * wave, FLOOD_STARTS + (distance + 1) * wave];
        return { ...cube, color: "green", from: { color: "sky" }, during };
      }
      return cube;
    }),
  );
}

function iceShapes(grid: Grid, shown: Shown): Shape[] {
  const cubes = cubesOf(shown);
  const amounts: Amounts = {
    kind: "drawing",
    id: "amounts",
    look: paintIceAmounts,
    ...covering(grid),
    data: cubes,
  };
  return [piecesOn(grid, "ice", cubes), amounts];
}

function framesOf({ rows }: Grid, { block, quarters }: Turn): Piece[] {
  const [across, look] = [quarters ? rows / block : 0, frameLook(block, quarters)];
  return Array.from({ length: across * across }, (_, index) => {
    const first = {
      row: Math.floor(index / across) * block + 1,
      col: (index % across) * block + 1,
    };
    const at = centreOfBlock(first, block);
    return {
      look,
      at,
      size: block,
      color: "blue",
      during: TURNED,
      ...turnedInto(at, at, quarters),
    };
  });
}

function meltingShapes(grid: Grid, { lost, bare }: NonNullable<State["melting"]>): Shape[] {
  const sides = bare.flatMap((cells, row) =>
    cells.flatMap((bits, col) =>
      DIRECTIONS.filter((_, bit) => bits & (1 << bit)).map(
        (side): Side => ({ cell: { row: row + 1, col: col + 1 }, side }),
      ),
    ),
  );
  return [
    groupsOn(grid, "melting", { groups: lost, color: "amber", strength: 0.15 }),
    sidesOn(grid, "bare", { sides, color: "red", width: 0.09 }),
  ].map((shape) => ({ ...shape, during: MARKED }));
}

function lumpShapes(grid: Grid, { numbers, list }: Lumps): Shape[] {
  const chosen = list.findIndex((lump) => lump.chosen) + 1;
  const largest = numbers.map((cells) => cells.map((lump) => (lump === chosen ? lump : 0)));
  const outline = (id: string, groups: number[][], width: number, during: Part): Shape => ({
    ...sidesOn(grid, id, { sides: outlineOf(groups, 1), color: "ink", width }),
    during,
  });
  const sizes = list
    .filter((lump) => lump.chosen || list.length <= MOST_SIZES)
    .map(
      (lump): Shape => ({
        kind: "badge",
        id: `size ${lump.cell}`,
        at: shifted(toPoint(lump.cell), { row: -0.38, col: -0.2 }),
        text: String(lump.size),
        ...(lump.chosen
          ? { tail: "✓", color: "strongGreen", during: CHOSEN }
          : { color: "wall", during: MARKED }),
      }),
    );
  return [
    outline("lumps", numbers, 0.03, MARKED),
    outline("largest", largest, 0.09, CHOSEN),
    ...sizes,
  ];
}

function shapesOf(grid: Grid, shown: Shown): Shape[] {
  const { turn, melting, lumps } = shown;
  const [warmth, bare] = melting ? meltingShapes(grid, melting) : [];
  return [
    ...(warmth ? [warmth] : []),
    ...iceShapes(grid, shown),
    piecesOn(grid, "blocks", turn ? framesOf(grid, turn) : []),
    ...(bare ? [bare] : []),
    ...(lumps ? lumpShapes(grid, lumps) : []),
  ];
}

export const scene: Page["scene"] = ({ side }, { state }) => {
  const grid = { rows: side, cols: side, first: 1, numbered: true };
  const seconds = state.lumps ? 2.2 : state.turn?.quarters === 0 ? 0.6 : 1.5;
  const largest = state.lumps?.list.find(({ chosen }) => chosen);
  const focus = toPoint(largest?.cell ?? [1, 1]);
  return { grid, shapes: shapesOf(grid, state), focus, seconds };
};

const swatch = (cols: number): Grid => ({ rows: 1, cols, first: 1 });

const lumpSwatch = (chosen: boolean): Shape[] =>
  shapesOf(swatch(1), {
    ice: [[3]],
    lumps: {
      largest: 1,
      numbers: [[1]],
      distances: [[chosen ? 0 : -1]],
      list: [{ cell: SWATCH_CELL, size: 1, chosen }],
    },
  })
    .filter(({ id }) => id !== "amounts")
    .map((shape) => (shape.kind === "badge" ? { ...shape, at: SWATCH } : shape));

export const legend: Page["legend"] = [
  { word: "legend.ice", cols: 3, shapes: iceShapes(swatch(3), { ice: [[1, 9, 99]] }) },
  {
    word: "legend.block",
    shapes: [piecesOn(swatch(1), "blocks", [frameSwatch("blue", 1)])],
  },
  {
    word: "legend.melts",
    shapes: shapesOf(swatch(1), { ice: [[4]], melting: { lost: [[1]], bare: [[0b1001]] } }),
  },
  { word: "legend.lump", shapes: lumpSwatch(false) },
  { word: "legend.largest", shapes: lumpSwatch(true) },
];
