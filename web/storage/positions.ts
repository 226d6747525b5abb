// How far each history entry had played. Its link is written only at rest, because a write costs
// several milliseconds and Safari allows few.

const KEY = "snakedice.positions";
const MOST_KEPT = 50;

function stored(): [string, number][] {
  try {
    return [...new Map<string, number>(JSON.parse(sessionStorage.getItem(KEY) ?? "[]"))];
  } catch {
    return [];
  }
}

const positions = new Map(stored());

export function notePosition(entry: string, step: number): void {
  positions.set(entry, step);
}

export function positionOf(entry: string): number | undefined {
  const step = positions.get(entry) ?? -1;
  return Number.isInteger(step) && step >= 0 ? step : undefined;
}

/** So that they outlast a reload. */
export function savePositions(): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify([...positions].slice(-MOST_KEPT)));
  } catch {
    // The link's own step is used then.
  }
}
