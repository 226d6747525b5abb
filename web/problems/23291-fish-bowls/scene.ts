import type { Page, Setup, State } from "#layers/23291";
import { FLOW_SWATCH, flowsOn } from "../../scene/flows";
import { between, HEADINGS, type Point, shifted } from "../../scene/geometry";
import { FISH } from "../../scene/looks";
import { covering, type Piece, piecesOn } from "../../scene/pieces";
import type { Grid, Shape } from "../../scene/shapes";
import { SWATCH } from "../lesson";
import { type Bowl, closeUp, gridOf, wholeRow } from "./layout";
import { ACTIVE_GLASS, GLASS, paintSpread, type Spread, WATER } from "./looks";

const SECONDS: Record<State["phase"], number> = {
  start: 1,
  feed: 1.1,
  roll: 1,
  stop: 0.9,
  share: 2.2,
  line_up: 1.8,
  fold: 1.5,
  test: 1.2,
};

type Motion = Omit<Piece, "look">;

/** One scale for the whole run, so that the colours draw together as the counts do. */
const filledWith = ({ least, most }: Pick<Setup, "least" | "most">, fish: number) => ({
  text: String(fish),
  color: 0.1 + (0.75 * (fish - least)) / Math.max(1, most - least),
});

/** The glass turns with the pile, and the water stays level. */
function glassOf(motion: Motion, isActive = false): Piece {
  const look = isActive ? ACTIVE_GLASS : GLASS;
  return { ...motion, look, color: isActive ? "blue" : "line", angle: motion.swing?.by };
}

function bowlPieces(setup: Setup, fish: number, motion: Motion, isActive = false): Piece[] {
  return [
    { ...glassOf(motion, isActive), from: motion.from && { ...motion.from, angle: 0 } },
    { ...motion, look: WATER, ...filledWith(setup, fish) },
  ];
}

/** The new count fades in over the old one, late in the step. */
function recounted(setup: Setup, { fish, before }: Bowl, { at, size }: Motion): Piece[] {
  const water: Piece = { look: WATER, at, size, ...filledWith(setup, fish) };
  return fish === before ? [] : [{ ...water, from: { alpha: 0 }, during: [0.75, 0.95] }];
}

function feeding(setup: Setup, { bowls }: State): Piece[] {
  const { placeOf } = wholeRow(setup);
  return bowls.flatMap((bowl) => {
    const at = placeOf(bowl.cell);
    const isFed = bowl.fish !== bowl.before;
    const fish: Piece = {
      ...{ look: FISH, color: "amber", size: 0.7, angle: Math.PI / 2 },
      at: shifted(at, HEADINGS.north, 0.7),
      from: { at: { ...at, row: 1 } },
      falls: true,
      during: [0, 0.75],
    };
    return [
      ...(isFed ? [fish] : []),
      ...bowlPieces(setup, bowl.before, { at }, isFed),
      ...recounted(setup, bowl, { at }),
    ];
  });
}

/** A roll turns about the first bowl that it lands on, and a fold about the top of its crease. */
function hingeOf(setup: Setup, { phase, pile }: State, lifted: Bowl[]): Point {
  const { placeOf } = wholeRow(setup);
  if (pile.quarters < 0) {
    // Turning the other way about that bowl would take the pile through the floor.
    const starts = lifted.map(({ from }) => placeOf(from));
    return starts.reduce((mean, start, count) => between(mean, start, 1 / (count + 1)));
  }
  return phase === "roll"
    ? placeOf([setup.rows, pile.left])
    : placeOf([setup.rows + 0.5 - pile.height / 2, pile.left - 0.5]);
}

function lifting(setup: Setup, state: State): Piece[] {
  const { placeOf } = wholeRow(setup);
  const lifted = state.bowls.filter(({ cell, from }) => cell[1] !== from[1]);
  const swing = { about: hingeOf(setup, state, lifted), by: (state.pile.quarters * Math.PI) / 2 };
  return [
    ...standing(
      setup,
      state.bowls.filter((bowl) => !lifted.includes(bowl)),
    ),
    ...lifted.flatMap(({ cell, from, fish }) =>
      bowlPieces(setup, fish, { at: placeOf(cell), from: { at: placeOf(from) }, swing }, true),
    ),
  ];
}

function standing(setup: Setup, bowls: Bowl[]): Piece[] {
  const { placeOf } = wholeRow(setup);
  return bowls.flatMap(({ cell, fish }) => bowlPieces(setup, fish, { at: placeOf(cell) }));
}

const closeUpOf = (setup: Setup, { bowls }: State) =>
  closeUp(
    setup,
    bowls.map(({ from }) => from),
  );

function sharing(setup: Setup, state: State): Piece[] {
  const [far, near] = [wholeRow(setup), closeUpOf(setup, state)];
  return state.bowls.flatMap((bowl) => {
    const motion: Motion = {
      at: near.placeOf(bowl.cell),
      size: near.size,
      from: { at: far.placeOf(bowl.cell), size: far.size },
      during: [0, 0.25],
    };
    return [...bowlPieces(setup, bowl.before, motion), ...recounted(setup, bowl, motion)];
  });
}

/** The bowls leave one after another, in the order that they will stand in. */
function liningUp(setup: Setup, state: State): Piece[] {
  const [far, near] = [wholeRow(setup), closeUpOf(setup, state)];
  const pieces = state.bowls.map(({ cell, from, fish }, place) => {
    const start = (0.65 * place) / (setup.cols - 1);
    return bowlPieces(setup, fish, {
      at: far.placeOf(cell),
      from: { at: near.placeOf(from), size: near.size },
      during: [start, Math.min(1, start + 0.35)],
    });
  });
  return pieces.reverse().flat();
}

const PIECES: Partial<Record<State["phase"], typeof feeding>> = {
  feed: feeding,
  roll: lifting,
  fold: lifting,
  share: sharing,
  line_up: liningUp,
};

function spreadShape(grid: Grid, at: Point, data: Spread["data"]): Spread {
  const { reach } = covering(grid);
  return { kind: "drawing", id: "spread", look: paintSpread, at, reach, data, during: [0, 0.3] };
}

function chartOf(setup: Setup, { bowls, least, most, even }: State): Spread {
  const { limit } = setup;
  const grid = gridOf(setup);
  const caption = `${most} − ${least} = ${most - least} ${even ? "≤" : ">"} K = ${limit}`;
  const counts = bowls.map(({ fish }) => fish);
  const data = { counts, least, most, limit, caption, height: grid.rows - 1.4 };
  return spreadShape(grid, { row: grid.rows - 0.65, col: 1 }, data);
}

/** The two numbers that end the roll. */
function stopBadges(setup: Setup, { pile: { left, width, height, singles } }: State): Shape[] {
  const { placeOf } = wholeRow(setup);
  const badge = (id: string, text: string, at: Point): Shape[] => [
    { kind: "badge", id, text, at, color: "red", during: [0, 0.3] },
  ];
  const clear = Math.max(0.9, setup.cols / 25);
  const last = Math.min(setup.cols, left + width + (singles - 1) / 2);
  return [
    ...badge("height", `↕ ${height}`, placeOf([setup.rows - (height - 1) / 2, left - clear])),
    ...(singles > 0 ? badge("singles", `↔ ${singles}`, placeOf([setup.rows - clear, last])) : []),
  ];
}

export const scene: Page["scene"] = (setup, { state }) => {
  const { phase, pile } = state;
  const grid = gridOf(setup);
  const layout = phase === "share" ? closeUpOf(setup, state) : wholeRow(setup);
  const pieces = PIECES[phase]?.(setup, state) ?? standing(setup, state.bowls);
  return {
    grid,
    shapes: [
      ...(phase === "start" || phase === "test" ? [chartOf(setup, state)] : []),
      piecesOn(grid, "bowls", pieces),
      { ...flowsOn(grid, state.flows, layout.placeOf), during: [0.25, 0.8] },
      ...(phase === "stop" ? stopBadges(setup, state) : []),
    ],
    focus: layout.placeOf([setup.rows - (pile.height - 1) / 2, pile.left + (pile.width - 1) / 2]),
    seconds: SECONDS[phase],
  };
};

const SWATCHES: Grid = { rows: 1, cols: 3, first: 1 };
const swatch = (...pieces: Piece[]): Shape[] => [piecesOn(SWATCHES, "bowls", pieces)];

export const legend: Page["legend"] = [
  {
    word: "legend.bowl",
    cols: 3,
    shapes: swatch(
      ...[1, 5, 9].flatMap((fish, place) => {
        const at = shifted(SWATCH, HEADINGS.east, place);
        return [glassOf({ at }), { look: WATER, at, ...filledWith({ least: 1, most: 9 }, fish) }];
      }),
    ),
  },
  { word: "legend.active", shapes: swatch(glassOf({ at: SWATCH, size: 0.85 }, true)) },
  { word: "legend.fish", shapes: swatch({ look: FISH, at: SWATCH, color: "amber" }) },
  { word: "legend.flow", shapes: [FLOW_SWATCH] },
  {
    word: "legend.spread",
    cols: 3,
    shapes: [
      spreadShape(
        SWATCHES,
        { row: 1.45, col: 1 },
        { counts: [1, 5, 2], least: 1, most: 5, limit: 2, height: 0.9 },
      ),
    ],
  },
];
