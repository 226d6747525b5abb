// The scene and legend of a problem that has none of its own.
import { type Point, shifted, toPoint } from "../scene/geometry";
import { BLOCK, MARBLE } from "../scene/looks";
import { paintAmounts } from "../scene/paint-field";
import type { SceneContext } from "../scene/replay";
import type { Field, Painter, Scene, Shape } from "../scene/shapes";
import type { ColorName } from "../scene/theme";
import { type Block, layoutOf, type Pieces, phrasesFor } from "./default-layout";
import { type Layers, type LayerType, layersOf, phraseAmong, type Values } from "./layers";
import { type LegendEntry, SWATCH, SWATCH_CELL, signOf } from "./lesson";

const COLORS: ColorName[] = ["blue", "strongGreen", "pink", "brown", "red", "sky", "muted"];

/** Small numbers keep to the pale end of the ramp. */
const LEAST_FULL = 30;

/** Where more cells change, outlines would hide the board. */
const MOST_CHANGES = 200;

/** Pieces stand here on a board of numbers, which they would otherwise hide. */
const CORNERS: Point[] = [
  { row: -0.3, col: -0.3 },
  { row: -0.3, col: 0.3 },
  { row: 0.3, col: -0.3 },
  { row: 0.3, col: 0.3 },
];

/** The cells of a block that is not the scene's own grid. */
const paintSquares: Painter<Field> = ({ context, theme, pixel }, { at, values }) => {
  const gap = pixel < 0.1 ? pixel : 0;
  values.forEach(({ length }, down) => {
    const [left, top] = [at.col - 0.5, at.row + down - 0.5];
    context.fillStyle = theme.line;
    context.fillRect(left - pixel, top - pixel, length && length + 2 * pixel, 1 + 2 * pixel);
  });
  context.fillStyle = theme.paper;
  values.forEach(({ length }, down) => {
    const run = gap ? 1 : length;
    for (let across = 0; across < length; across += run) {
      const [left, top] = [at.col + across - 0.5, at.row + down - 0.5];
      context.fillRect(left + gap / 2, top + gap / 2, run - gap, 1 - gap);
    }
  });
};

const amounts = (id: string, at: Point, values: number[][], full: number): Shape => ({
  kind: "field",
  id,
  at,
  values,
  look: paintAmounts,
  full,
});

const gridsAmong = (types: LayerType[]): LayerType[] =>
  types.flatMap((each) =>
    each.type === "grid"
      ? each
      : gridsAmong(each.item ? [each.item] : Object.values(each.members ?? {})),
  );

const gridsOf = ({ setup, state }: Layers) =>
  gridsAmong([...Object.values(setup), ...Object.values(state)]);

/** One scale for all boards and steps, so that a colour keeps its meaning. */
const fullOf = (layers: Layers): number =>
  Math.max(LEAST_FULL, ...gridsOf(layers).map(({ greatest = 0 }) => greatest));

const changeShape = (at: Point): Shape => ({
  kind: "tile",
  id: `changed ${at.row},${at.col}`,
  at,
  during: [0, 0.4],
  color: "blue",
  strength: 0.12,
  outline: "solid",
});

function cellsWhere(
  { at, values }: Block,
  isWanted: (value: number | string, row: number, col: number) => boolean,
): { at: Point; text: string }[] {
  const cells: { at: Point; text: string }[] = [];
  values.forEach((line, row) => {
    line.forEach((value, col) => {
      if (isWanted(value, row, col)) {
        cells.push({ at: shifted(at, { row, col }), text: String(value) });
      }
    });
  });
  return cells;
}

function valueShapes(block: Block, full: number): Shape[] {
  const { id, name, isBoard, at, values } = block;
  // The ramp shows a board's positive values, and its zeros are blank.
  const labels = cellsWhere(block, (value) => !isBoard || Number(value) < 0).map(
    ({ at, text }): Shape => ({
      kind: "label",
      id: `${id} ${at.row},${at.col} ${text}`,
      at,
      text,
      size: Math.min(0.42, 1.4 / text.length),
      color: isBoard ? "muted" : "ink",
    }),
  );
  return isBoard && name ? [amounts(id, at, values as number[][], full), ...labels] : labels;
}

function frameShapes({ id, at, values }: Block, title: string, span: number): Shape[] {
  const size = Math.min(0.8, Math.max(0.34, span / 40));
  const titleAt = shifted(at, { row: -0.62 - size / 2, col: -0.5 });
  return [
    { kind: "field", id: `squares ${id}`, at, values: values as number[][], look: paintSquares },
    {
      kind: "label",
      id: `title ${id}`,
      at: titleAt,
      text: title,
      size,
      color: "muted",
      bold: true,
      startsAt: true,
    },
  ];
}

function changesOf(block: Block, before: Block | undefined): Point[] {
  const cells = before
    ? cellsWhere(block, (now, row, col) => now !== before.values[row]?.[col])
    : [];
  return cells.length > MOST_CHANGES ? [] : cells.map(({ at }) => at);
}

/** An item's first number and first direction. */
function textOn(item: Values, members: Pieces["members"]): string {
  const firstOf = (wanted: string) =>
    item[members.find(({ name, type }) => type === wanted && name !== "id")?.name ?? ""];
  return `${firstOf("number") ?? ""}${signOf(String(firstOf("direction") ?? ""))}`;
}

function pieceShapes(all: Pieces[], index: number, inCorner: boolean, sign = ""): Shape[] {
  const { name, kind, isFixed, items, members } = all[index] as Pieces;
  // The first list of cells that never changes is taken for walls.
  const isWall = index === all.findIndex((each) => each.isFixed && each.kind === "cells");
  const color = isWall ? "wall" : (COLORS[index % COLORS.length] as ColorName);
  const counts = new Map<string, number>();
  return items.map((item): Shape => {
    // Pieces that keep their id slide from step to step. Others fade.
    const key = `${name} ${kind === "single" ? "" : (item.id ?? item.cell)}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    const [id, at] = [`${index} ${key} ${counts.get(key)}`, toPoint(item.cell)];
    if (kind === "cells" && (isFixed || !inCorner)) {
      return isFixed
        ? { kind: "tile", id, at, color, strength: color === "wall" ? 0.85 : 0.4 }
        : { kind: "token", id, at, color, look: BLOCK, size: 0.62 - 0.1 * (index % 4) };
    }
    const text = kind === "single" ? sign : textOn(item, members);
    const corner = CORNERS[index % CORNERS.length] as Point;
    const place = inCorner ? { at: shifted(at, corner), size: 0.62 } : { at, size: 0.95 };
    return { kind: "token", id, color, text, look: kind === "cells" ? BLOCK : MARBLE, ...place };
  });
}

export function sceneOf(layers: Layers) {
  return (setup: object, { state }: { state: object }, context?: SceneContext<object>): Scene => {
    const { grid, blocks, pieces } = layoutOf(layers, setup, state);
    const earlier = context?.stateBefore();
    const before = earlier ? layoutOf(layers, setup, earlier).blocks : [];
    const changes = blocks.flatMap((block) =>
      changesOf(
        block,
        before.find(({ id }) => id === block.id),
      ),
    );
    const titleOf = ({ name, number }: Block): string => {
      const key = phraseAmong(layers, `state.${name}`);
      return [(key && context?.say?.(key)) || name, number].join(" ").trim();
    };
    // The state's first direction is taken to be that of its first single cell.
    const mover = pieces.find(({ kind, isFixed }) => kind === "single" && !isFixed);
    const facing = layersOf(layers.state, state).find(({ type }) => type === "direction")?.value;
    const standing = pieces.map((each, index) =>
      pieceShapes(
        pieces,
        index,
        Boolean(blocks[0]?.name),
        each === mover ? signOf(`${facing ?? ""}`) : "",
      ),
    );
    const span = Math.max(grid.rows, grid.cols);
    const cell = (mover ?? pieces[0])?.items[0]?.cell;
    return {
      grid,
      shapes: [
        ...blocks.flatMap((block) => (grid.blank ? frameShapes(block, titleOf(block), span) : [])),
        ...blocks.flatMap((block) => valueShapes(block, fullOf(layers))),
        ...changes.map(changeShape),
        // The first layer is the one that matters most, so it is drawn last.
        ...standing.reverse().flat(),
      ],
      focus: cell ? toPoint(cell) : (changes[0] ?? { row: layers.first, col: layers.first }),
      seconds: 0.7,
    };
  };
}

export function legendOf(layers: Layers): LegendEntry[] {
  const wordOf = (name: string) =>
    phraseAmong(layers, `legend.${name}`, ...phrasesFor(name)) ?? name;
  const { pieces, blocks } = layoutOf(layers, {}, {});
  const samples = pieces.map((each) => ({ ...each, items: [{ cell: SWATCH_CELL }] }));
  const hasGrid = gridsOf(layers).length > 0;
  const full = fullOf(layers);
  const stops = [0, 1, 2, 3].map((third) => Math.round(full ** (third / 3)));
  const scale = amounts("scale", SWATCH, [stops], full);
  return [
    ...pieces.map((each, index) => ({
      word: wordOf(each.name),
      shapes: pieceShapes(samples, index, false),
    })),
    ...(hasGrid ? [{ word: "legend.amounts", cols: 4, shapes: [scale] }] : []),
    ...(hasGrid || blocks.some(({ name }) => name)
      ? [{ word: "legend.changed", shapes: [changeShape(SWATCH)] }]
      : []),
  ];
}
