// The array's numbers as pieces, and how they move in each phase of an operation.
import type { Frame, State } from "#layers/17140";
import { HEADINGS, type Point, samePoint, shifted, toPoint } from "../../scene/geometry";
import { BLOCK, CENTRE } from "../../scene/looks";
import { fillOval, type Pen } from "../../scene/pen";
import type { Piece } from "../../scene/pieces";
import type { TokenLook } from "../../scene/shapes";

type Tally = State["tallies"][number];

function paintCount(pen: Pen): void {
  fillOval(pen, "blue", CENTRE, 0.9);
  fillOval(pen, "paper", CENTRE, 0.76);
}

const COUNT: TokenLook = { draw: paintCount, isHollow: true };

const NUMBER: TokenLook = { draw: BLOCK.draw };

/** A plain block, with its 0 in ink. */
const PADDING: TokenLook = { ...NUMBER, isHollow: true };

const SIZE = 0.92;

/** Where a count rides on its number until it is written. */
const CORNER: Point = { row: 0.26, col: 0.28 };
const RIDING_SIZE = 0.56;

/** Equal numbers have one colour. Most are small, so the scale is logarithmic. */
export const numberOn = (at: Point, value: number): Piece => ({
  at,
  size: SIZE,
  text: String(value),
  ...(value > 0
    ? { look: NUMBER, color: 0.15 + (0.85 * Math.log(value)) / Math.log(100) }
    : { look: PADDING, color: "line", alpha: 0.6 }),
});

export const countOn = (at: Point, count: number): Piece => ({
  look: COUNT,
  at,
  size: SIZE,
  text: String(count),
  color: "blue",
});

const riding = (at: Point, count: number): Piece => ({
  ...countOn(shifted(at, CORNER), count),
  size: RIDING_SIZE,
});

export const lineOf = ({ axis }: State, { row, col }: Point): number =>
  axis === "rows" ? row : col;

const alongOf = ({ axis }: State): Point => (axis === "rows" ? HEADINGS.east : HEADINGS.south);

const numbersOf = ({ array }: State): { at: Point; value: number }[] =>
  array.flatMap((cells, row) =>
    cells.map((value, col) => ({ at: { row: row + 1, col: col + 1 }, value })),
  );

/** Repeats slide under the first of their kind, and a number that has no tally fades. */
function gathering(state: State): Piece[] {
  const keyOf = (at: Point, value: number) => `${lineOf(state, at)} ${value}`;
  const homes = new Map(
    state.tallies.map(({ cell, value }) => [keyOf(toPoint(cell), value), toPoint(cell)]),
  );
  const leaving = numbersOf(state).flatMap(({ at, value }): Piece[] => {
    const home = homes.get(keyOf(at, value));
    const piece = numberOn(home ?? at, value);
    if (!home) {
      return [{ ...piece, alpha: 0, from: { alpha: piece.alpha ?? 1 }, during: [0, 0.4] }];
    }
    return samePoint(home, at)
      ? []
      : [{ ...piece, size: 0.6, from: { at, size: SIZE }, during: [0, 0.75] }];
  });
  return [
    ...leaving,
    ...state.tallies.map(({ cell, value }) => numberOn(toPoint(cell), value)),
    ...state.tallies.map(
      ({ cell, count }): Piece => ({
        ...riding(toPoint(cell), count),
        from: { size: 0 },
        during: [0.65, 1],
      }),
    ),
  ];
}

/** Those that go back along the line pass on one side, and those that go on pass on the other. */
function sorting(state: State): Piece[] {
  const along = alongOf(state);
  return state.tallies.flatMap(({ cell, from, value, count }: Tally) => {
    const [start, end] = [toPoint(from), toPoint(cell)];
    const way = shifted(end, start, -1);
    const aside = 0.22 * Math.sign(way.row + way.col);
    const middle = shifted(shifted(start, way, 0.5), { row: along.col, col: along.row }, aside);
    return [
      { ...numberOn(end, value), from: { at: start }, via: [middle] },
      {
        ...riding(end, count),
        from: { at: shifted(start, CORNER) },
        via: [shifted(middle, CORNER)],
      },
    ];
  });
}

function written(state: State, isNew: boolean): Piece[] {
  const keyOf = ({ row, col }: Point) => `${row} ${col}`;
  const taken = new Set<string>();
  const pairs = state.tallies.flatMap(({ cell, value, count }): Piece[] => {
    const at = toPoint(cell);
    const own = countOn(shifted(at, alongOf(state)), count);
    taken.add(keyOf(at)).add(keyOf(own.at));
    return [
      numberOn(at, value),
      isNew ? { ...own, from: riding(at, count), during: [0, 0.6] } : own,
    ];
  });
  const rest = numbersOf(state)
    .filter(({ at }) => !taken.has(keyOf(at)))
    .map(({ at, value }): Piece => {
      const piece = numberOn(at, value);
      return isNew ? { ...piece, from: { alpha: 0 }, during: [0.6, 1] } : piece;
    });
  return [...rest, ...pairs];
}

export function piecesOf({ state, event }: Frame): Piece[] {
  if (event.id === "counted") {
    return gathering(state);
  }
  return event.id.startsWith("sorted") ? sorting(state) : written(state, event.id === "wrote");
}
