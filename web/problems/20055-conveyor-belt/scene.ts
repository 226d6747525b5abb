import type { Page, State } from "#layers/20055";
import { HEADINGS, type Point, shifted } from "../../scene/geometry";
import { covering, type Piece, piecesOn } from "../../scene/pieces";
import type { Grid, Shape } from "../../scene/shapes";
import { SWATCH } from "../lesson";
import { BAND_COLS, gridFor, placeOf } from "./layout";
import { BEND, PLATE, PLATE_COLOR, paintTrack, type Track, WALKER, WORN_COLOR } from "./looks";

type Robot = State["robots"][number];
type Part = [number, number];

/** From a plate's centre to that of the robot on it, in cells. */
const STANDING = 0.85;
const BEND_POINTS = 7;

const above = (at: Point, cells: number): Point => shifted(at, HEADINGS.north, cells);

/** How something comes from the position before: along a row, round an end, or from another band. */
function arrivalAt(position: number, length: number, rise = 0): Pick<Piece, "from" | "via"> {
  const at = above(placeOf(position, length), rise);
  const from = above(placeOf(position > 1 ? position - 1 : 2 * length, length), rise);
  if (position === 1 || position === length + 1) {
    const side = position === 1 ? -1 : 1;
    const via = Array.from({ length: BEND_POINTS }, (_, index) => {
      const angle = (Math.PI * (index + 1)) / (BEND_POINTS + 1);
      return shifted(from, { row: 1 - Math.cos(angle), col: BEND * Math.sin(angle) }, side);
    });
    return { from: { at: from }, via };
  }
  const behind = shifted(at, position > length ? HEADINGS.east : HEADINGS.west);
  return { from: { at: behind, alpha: from.row === at.row ? 1 : 0 } };
}

/** The robots walk one after another, so each has its own part of the step. */
function partOf(index: number, count: number): Part {
  const span = Math.max(1 / count, 0.25);
  const start = count > 1 ? (index * (1 - span)) / (count - 1) : 0;
  return [start, start + span];
}

const plateOn = (at: Point, durability: number): Piece => ({
  look: PLATE,
  at,
  text: String(durability),
  color: durability > 0 ? PLATE_COLOR : WORN_COLOR,
});

const wearsPlate = ({ deed }: Robot): boolean => deed === "stepped" || deed === "new";
const waits = ({ deed }: Robot): boolean => deed === "faces_worn" || deed === "faces_robot";

function platesOf(state: State, length: number, turns: boolean, before?: State): Piece[] {
  const worn = new Map(
    state.robots.flatMap((robot, index) => (wearsPlate(robot) ? [[robot.position, index]] : [])),
  );
  return state.durabilities.map((durability, index) => {
    const position = index + 1;
    const plate = plateOn(placeOf(position, length), durability);
    const order = worn.get(position);
    if (order === undefined) {
      return turns ? { ...plate, ...arrivalAt(position, length) } : plate;
    }
    const { text, color } = plateOn(plate.at, before?.durabilities[index] ?? durability);
    return {
      ...plate,
      color: durability > 0 ? "amber" : WORN_COLOR,
      from: { text, color },
      during: position > 1 ? partOf(order, state.robots.length) : [0, 1],
    };
  });
}

function robotOf(robot: Robot, length: number, turns: boolean, during: Part): Piece {
  const at = above(placeOf(robot.position, length), STANDING);
  const piece: Piece = { look: WALKER, at, color: "blue" };
  const arrival = () => arrivalAt(robot.position, length, STANDING);
  switch (robot.deed) {
    case "new":
      return { ...piece, from: { at: shifted(at, { row: -0.2, col: -1 }), alpha: 0 } };
    case "leaves": {
      const off = shifted(at, { row: -0.1, col: 1 });
      return { ...piece, at: off, alpha: 0.3, from: { at, alpha: 1 } };
    }
    case "stepped":
      return { ...piece, ...arrival(), via: [shifted(at, { row: -0.16, col: -0.5 })], during };
    case "rides":
      return turns ? { ...piece, ...arrival() } : piece;
    default:
      return { ...piece, color: "stone", from: { color: "blue" }, during };
  }
}

function waitingSign(id: string, at: Point, deed: Robot["deed"], during?: Part): Shape {
  const [text, color] = deed === "faces_worn" ? ["✕", "red" as const] : ["…", "stone" as const];
  return { kind: "badge", id, at, text, color, small: true, ...(during && { during }) };
}

function signsOf({ robots, round }: State, length: number): Shape[] {
  return robots.flatMap((robot, index) => {
    const at = shifted(placeOf(robot.position, length), { row: -1.2, col: 0.4 });
    const id = `waits ${round} ${robot.position}`;
    return waits(robot) ? [waitingSign(id, at, robot.deed, partOf(index, robots.length))] : [];
  });
}

function gateArrow(id: string, from: Point): Shape {
  const points = [from, shifted(from, HEADINGS.east, 0.6)];
  return { kind: "arrow", id, points, color: "strongGreen" };
}

/** The check tints every plate that it counts. */
function countedOf({ durabilities }: State, length: number): Shape[] {
  return durabilities.flatMap((durability, index): Shape[] => {
    const at = placeOf(index + 1, length);
    return durability > 0
      ? []
      : [
          {
            kind: "tile",
            id: `counted ${index}`,
            at,
            color: "red",
            strength: 0.3,
            during: [0, 0.2],
          },
        ];
  });
}

export const scene: Page["scene"] = ({ length, limit }, { state, event }, context) => {
  const grid = gridFor(length);
  const turns = event.id === "turned" || event.id === "turned_empty";
  const checks = event.id === "checked" || event.id === "stopped" || event.id === "overshot";
  const walks = state.robots.some((robot) => robot.deed === "stepped" || waits(robot));
  const before = state.robots.some(wearsPlate) ? context?.stateBefore() : undefined;
  const [first, last] = [placeOf(1, length), placeOf(length, length)];
  const track: Track = {
    kind: "drawing",
    id: "track",
    look: paintTrack,
    ...covering(grid),
    data: { length },
  };
  const robots = state.robots.map((robot, index) =>
    robotOf(robot, length, turns, partOf(index, state.robots.length)),
  );
  const tally: Shape = {
    kind: "badge",
    id: "tally",
    at: { row: first.row + 1, col: (Math.min(length, BAND_COLS) + 3) / 2 },
    text: `${state.worn} ${event.id === "checked" ? "<" : "≥"} ${limit}`,
    color: event.id === "checked" ? "ink" : "red",
  };
  const refusal = waitingSign("refused", above(first, STANDING), "faces_worn");
  return {
    grid,
    shapes: [
      track,
      piecesOn(grid, "belt", [...platesOf(state, length, turns, before), ...robots]),
      gateArrow("on", shifted(first, { row: -STANDING, col: -1.2 })),
      gateArrow("off", shifted(last, { row: -STANDING, col: 0.6 })),
      ...signsOf(state, length),
      ...(event.id === "not_loaded" ? [refusal] : []),
      ...(checks ? [...countedOf(state, length), tally] : []),
    ],
    focus: state.robots[0]?.deed === "leaves" ? last : first,
    seconds: walks ? Math.min(0.4 + 0.35 * state.robots.length, 2) : 0.7,
  };
};

const ONE_CELL: Grid = { rows: 1, cols: 1, first: 1 };
const sample = (piece: Piece): Shape[] => [piecesOn(ONE_CELL, "sample", [piece])];
const ARROW_START = shifted(SWATCH, HEADINGS.west, 0.3);
const TRACK_SAMPLE: Track = {
  kind: "drawing",
  id: "track",
  look: paintTrack,
  at: { row: 0.3, col: 0.55 },
  reach: 4,
  scale: 0.25,
  data: { length: 2 },
};

export const legend: Page["legend"] = [
  { word: "legend.robot", shapes: sample({ look: WALKER, at: SWATCH, color: "blue" }) },
  { word: "legend.belt", shapes: [TRACK_SAMPLE] },
  { word: "legend.plate", shapes: sample(plateOn(SWATCH, 3)) },
  { word: "legend.used", shapes: sample({ ...plateOn(SWATCH, 2), color: "amber" }) },
  { word: "legend.worn", shapes: sample(plateOn(SWATCH, 0)) },
  { word: "legend.faces_worn", shapes: [waitingSign("sign", SWATCH, "faces_worn")] },
  { word: "legend.faces_robot", shapes: [waitingSign("sign", SWATCH, "faces_robot")] },
  { word: "legend.gates", shapes: [gateArrow("gate", ARROW_START)] },
];
