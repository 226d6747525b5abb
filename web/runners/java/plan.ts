// What the numbers in a recorded program's calls stand for. It travels with the program.

export interface Local {
  name: number;
  /** Its scope, as offsets in the source. */
  from: number;
  to: number;
}

export interface Plan {
  names: string[];
  /** The statements, each with its offset in the source. */
  places: { site: number; offset: number }[];
  locals: Local[];
  loops: { head: number; end: number }[];
}

/** Heap.java counts on the names of a Point's fields. */
export const newPlan = (): Plan => ({ names: ["x", "y"], places: [], locals: [], loops: [] });

export function nameIn({ names }: Plan, name: string): number {
  return names.includes(name) ? names.indexOf(name) : names.push(name) - 1;
}
