// What a board is drawn from. A problem makes these; only the painter knows how they look.
import type { Direction, Point } from "./geometry";
import type { Role } from "./theme";

interface Common {
  /** A shape with the same id in the step before moves into this one. Others fade in or out. */
  id: string;
  /** The part of the step, from 0 to 1, in which that happens. */
  during?: [number, number];
}

/** Tints one cell. */
export interface Tile extends Common {
  kind: "tile";
  at: Point;
  color: Role;
  strength: number;
  outline?: "solid" | "dashed";
}

/** Tints a whole grid by its values. */
export interface Field extends Common {
  kind: "field";
  /** Its first cell. */
  at: Point;
  values: number[][];
  /** The value that gets the whole `strength`. */
  full: number;
  strength: number;
  /** The values are also written, where they fit. */
  numbered?: boolean;
  color: Role;
}

export interface Label extends Common {
  kind: "label";
  at: Point;
  text: string;
  /** In cells. */
  size: number;
  color: Role;
  bold?: boolean;
}

/** A ladder, or a snake with its head at `from`. */
export interface Link extends Common {
  kind: "link";
  look: "ladder" | "snake";
  from: Point;
  to: Point;
  faint?: boolean;
}

/** A thin line with an arrowhead. */
export interface Arrow extends Common {
  kind: "arrow";
  points: Point[];
  /** A thick bar with no head, such as the stretch of wall that was hit. */
  bar?: boolean;
  color: Role;
}

/** A living snake, head first. */
export interface Trail extends Common {
  kind: "trail";
  cells: [Point, ...Point[]];
  facing: Direction;
  crashed: boolean;
}

export interface Token extends Common {
  kind: "token";
  look: "apple" | "pawn" | "burst" | "robot" | "hole" | "marble" | "fish" | "shark" | "block";
  at: Point;
  /** For the last four looks: a few characters written on it, its colour, and its size in cells. */
  text?: string;
  color?: Role;
  size?: number;
  /** If it changes, the token turns first and moves after. */
  facing?: Direction;
  /** The way it came, as paths that take equal time. */
  legs?: Point[][];
}

/** A wheel three cells wide, whose teeth each carry a letter. */
export interface Gear extends Common {
  kind: "gear";
  at: Point;
  /** Clockwise from the top, before any turn. */
  teeth: { text: string; color: Role }[];
  /** How many teeth it has turned clockwise, in all. */
  turned: number;
}

export type Face = Direction | "top" | "bottom";

export interface Cube extends Common {
  kind: "cube";
  at: Point;
  faces: Record<Face, number>;
  /** The way it was pushed. If it is where it was, it tips and falls back. */
  pushed?: Direction;
}

/** Rings a cell, above all else: what the user points at, or where the keyboard is. */
export interface Marker extends Common {
  kind: "marker";
  at: Point;
  color: Role;
  dashed?: boolean;
}

/** Two or three characters on a pill, above the pieces. */
export interface Badge extends Common {
  kind: "badge";
  at: Point;
  text: string;
  color: Role;
}

export type Shape =
  Field | Tile | Label | Link | Arrow | Trail | Token | Gear | Cube | Badge | Marker;

export interface Grid {
  rows: number;
  cols: number;
  /** The number of the first row and column. Shapes count from it too. */
  first: number;
  /** The statement numbers its rows and columns, so the board does too. */
  numbered?: boolean;
  walled?: boolean;
  compass?: boolean;
  /** Its cells only place the shapes, and are not drawn apart. */
  blank?: boolean;
}

export interface Scene {
  grid: Grid;
  shapes: Shape[];
  /** Where the action is, for a zoomed view to follow. */
  focus?: Point;
  /** How long the move into this step takes at normal speed. */
  seconds: number;
}
