// The taxi, the passengers and their goals.
import type { Frame, Setup } from "#layers/19238";
import { type CellPair, HEADINGS, type Point, shifted, toPoint } from "../../scene/geometry";
import { inCrowd, type Piece, type Pose } from "../../scene/pieces";
import { colorOfNumber } from "../../scene/regions";
import { CAB, FLAG, PERSON } from "./looks";

/** With more passengers than this, only the chosen one has a number and a goal. */
const MOST_GOALS = 30;

const MARK_SIZE = 0.72;
const SEATED_SIZE = 0.42;
const DRIVE: [number, number] = [0, 0.85];

export const cabOn = (at: Point): Piece => ({ look: CAB, at, color: "amber" });

const numbered = (id: number) => ({ color: colorOfNumber(id), text: String(id) });
export const personAt = (id: number, pose: Pose): Piece => ({
  look: PERSON,
  ...numbered(id),
  ...pose,
});
export const flagAt = (id: number, pose: Pose): Piece => ({ look: FLAG, ...numbered(id), ...pose });

/** Each mark keeps its part of a shared cell for the whole run. */
function posesOf({ passengers }: Setup): { start: Pose; goal: Pose }[] {
  const showsGoals = passengers.length <= MOST_GOALS;
  const marks = showsGoals ? passengers.flatMap(({ start, goal }) => [start, goal]) : [];
  const poseOn = (cell: CellPair): Pose => {
    const sharing = marks.filter(([row, col]) => row === cell[0] && col === cell[1]);
    if (sharing.length < 2) {
      return { at: toPoint(cell), size: MARK_SIZE };
    }
    return inCrowd(toPoint(cell), sharing.indexOf(cell), sharing.length);
  };
  return passengers.map(({ start, goal }) => ({ start: poseOn(start), goal: poseOn(goal) }));
}

const seatIn = (cab: Point): Point => shifted(cab, HEADINGS.north, 0.08);
const besideCab = (cab: Point): Pose => ({ at: shifted(cab, { row: 0.26, col: -0.3 }), size: 0.5 });

function following(path: Point[]): Pick<Piece, "from" | "via" | "during"> {
  return path.length > 1 ? { from: { at: path[0] }, via: path.slice(1, -1), during: DRIVE } : {};
}

/** The chosen passenger, from getting in to getting out. */
function riderOf({ state, event }: Frame, start: Pose, driven: Point[]): Piece[] {
  const cab = toPoint(state.position);
  const seated = personAt(state.chosen, { at: seatIn(cab), size: SEATED_SIZE });
  if (event.id === "fetched" || event.id === "boarded") {
    return driven.length > 1
      ? [{ ...seated, from: start, during: [DRIVE[1], 1] }]
      : [{ ...seated, from: besideCab(cab) }];
  }
  if (event.id === "refilled" || event.id === "overfilled") {
    const from = { at: seated.at, size: SEATED_SIZE, alpha: 1 };
    return [{ ...seated, at: shifted(cab, HEADINGS.west, 0.5), size: MARK_SIZE, alpha: 0, from }];
  }
  return [{ ...seated, ...following(driven.map(seatIn)) }];
}

export function piecesOf(setup: Setup, frame: Frame): Piece[] {
  const { waiting, chosen, position, path, driven, refill } = frame.state;
  const poses = posesOf(setup);
  const way = path.slice(0, driven + 1).map(toPoint);
  const marksOf = (ids: number[], end: "start" | "goal"): Piece[] =>
    ids.flatMap((id) => {
      const pose = poses[id - 1]?.[end];
      return pose ? [(end === "start" ? personAt : flagAt)(id, pose)] : [];
    });
  const isFew = setup.passengers.length <= MOST_GOALS;
  const others = isFew ? waiting.filter((id) => id !== chosen) : [];
  const goals = marksOf(others, "goal");
  const people = marksOf(waiting, "start").map(
    (person, index): Piece =>
      isFew || waiting[index] === chosen ? person : { ...person, text: "", color: "sky" },
  );
  const ownGoal = marksOf(refill > 0 ? [] : [chosen], "goal");
  const boarded = waiting.includes(chosen) ? undefined : poses[chosen - 1]?.start;
  const cab = { ...cabOn(toPoint(position)), ...following(way) };
  // Somebody who waits where the taxi stops stands beside it, and is not hidden.
  const beside = (piece: Piece): boolean =>
    Math.round(piece.at.row) === cab.at.row && Math.round(piece.at.col) === cab.at.col;
  const aside = people.filter(beside).map((piece): Piece => {
    const from = way.length > 1 ? { at: piece.at, size: piece.size } : undefined;
    return { ...piece, ...besideCab(cab.at), from, during: [0.6, DRIVE[1]] };
  });
  return [
    ...goals,
    ...people.filter((piece) => !beside(piece)),
    ...ownGoal,
    cab,
    ...aside,
    ...(boarded ? riderOf(frame, boarded, way) : []),
  ];
}
