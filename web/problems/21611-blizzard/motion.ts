// What moves in a step, by cell numbers, so that the spiral and the straight line show the same.
import type { Frame, State } from "#layers/21611";

/** Parts of a step, from 0 to 1. */
type During = [number, number];

export interface Marble {
  value: number;
  from: number;
  to: number;
  fate?: "appears" | "fades" | "drops" | "breaks" | "bursts";
}

/** An outline round neighbouring marbles. It slides and stretches with them. */
export interface Band {
  from: [first: number, last: number];
  to: [first: number, last: number];
  text: string;
  fate?: "appears" | "drops" | "bursts";
}

export interface Motion {
  marbles: Marble[];
  bands: Band[];
  slide: During;
  /** The first cell at which something happens. */
  first: number;
}

type Run = State["runs"][number];

const endsOf = ({ first, length }: Run): Band["to"] => [first, first + length - 1];

/** A run's marbles give way to its pair, which then slides. With no room, they leave the spiral. */
function rewriting({ line, runs }: State): Motion {
  const marbles: Marble[] = [];
  const bands = runs.map((run, index): Band => {
    const from = endsOf(run);
    const pair = line.slice(2 * index, 2 * index + 2);
    const to: Band["to"] = [2 * index + 1, 2 * index + 2];
    const isKept = pair.length > 0;
    for (let number = from[0]; number <= from[1]; number++) {
      const end = isKept ? number : Math.min(to[0] + number - from[0], to[1]);
      marbles.push({ value: run.value, from: number, to: end, fate: isKept ? "fades" : "drops" });
    }
    pair.forEach((value, side) => {
      marbles.push({ value, from: from[side] as number, to: to[0] + side, fate: "appears" });
    });
    return { from, to, text: "", ...(!isKept && { fate: "drops" }) };
  });
  return { marbles, bands, slide: [0.3, 1], first: 1 };
}

export function motionOf({ state, event }: Frame): Motion {
  if (event.id === "rewrote" || event.id === "overflowed") {
    return rewriting(state);
  }
  const { line, sources, removed, runs } = state;
  const isBurst = removed.length > 0 && runs.length > 0;
  const marbles = line.flatMap((value, place): Marble[] =>
    value ? [{ value, from: sources[place] ?? place + 1, to: place + 1 }] : [],
  );
  const firstMoved = marbles.find(({ from, to }) => from !== to);
  for (const { number, value } of removed) {
    marbles.push({ value, from: number, to: number, fate: isBurst ? "bursts" : "breaks" });
  }
  const bands = runs.map(
    (run): Band => ({
      from: endsOf(run),
      to: endsOf(run),
      text: isBurst ? `+${run.points}` : String(run.length),
      fate: isBurst ? "bursts" : "appears",
    }),
  );
  return { marbles, bands, slide: [0.1, 1], first: removed[0]?.number ?? firstMoved?.to ?? 1 };
}
