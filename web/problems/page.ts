// The parts that a problem's folder may export. Each that it leaves out has a default.
import type { Point } from "../scene/geometry";
import type { SceneContext } from "../scene/replay";
import type { Scene } from "../scene/shapes";
import type { Frame, InputLine } from "../wasm/core";
import type { Dimension, Tool } from "./builder";
import type { LegendEntry, Mark, Say, Widget } from "./lesson";

export type FrameOf<State, Event> = Omit<Frame<State>, "event"> & { event: Event };

/** What `placesOf` may ask of the run. */
interface Run<Setup, State> {
  solved: { setup: Setup; steps: number };
  stateAt(step: number): State;
}

export interface Page<
  Setup = unknown,
  State = unknown,
  Event extends Frame["event"] = Frame["event"],
> {
  /** A pure function from the core's facts to shapes. */
  scene: (setup: Setup, frame: FrameOf<State, Event>, context?: SceneContext<State>) => Scene;
  legend: LegendEntry[];
  /** How each kind of event looks on the timeline. Its name is the phrase "mark.KIND". */
  marks: Record<string, Mark>;
  /** The lines of the phrase "code", from 1, that a step carried out: by its event, or worked out. */
  codeLines:
    | Partial<Record<Event["id"] | "other", number[]>>
    | ((frame: FrameOf<State, Event>) => number[]);
  /** The state that a solution has to keep. */
  inspect: (setup: Setup, frame: FrameOf<State, Event>, say: Say) => Widget[];
  /** What a screen reader hears for a cell. */
  describe: (
    setup: Setup,
    frame: FrameOf<State, Event>,
    cell: Point,
    say: Say,
  ) => (string | false | undefined)[];
  /** For a problem that prints as it goes. */
  linesPrinted?: (state: State) => number;

  tools: Tool[];
  dimensions: (setup: Setup, lines: InputLine[]) => Dimension[];
  /** The cell as the statement would name it. */
  nameOf: (cell: Point) => string;
  /** The cells of a whole line of the input, or of one of its values if that has its own. */
  placesOf: (line: InputLine, value: number | null, run: Run<Setup, State>) => Point[];
}

export type Builder = Pick<Page, "tools" | "dimensions" | "nameOf" | "placesOf">;

export interface Lesson
  extends Pick<Page, "legend" | "marks" | "inspect" | "describe" | "linesPrinted"> {
  codeLines: (frame: Frame) => number[];
}

/** Makes a function of a table of lines. */
export function litLines<State, Event extends Frame["event"]>(
  lines: Page<never, State, Event>["codeLines"],
): (frame: FrameOf<State, Event>) => number[] {
  return typeof lines === "function"
    ? lines
    : ({ event }) => lines[event.id as Event["id"]] ?? lines.other ?? [];
}
