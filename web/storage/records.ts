// Versioned JSON in storage, which other tabs and other releases write too.
import { load, remove, save } from "./local-storage";

const VERSION = 1;

/** Its members may be of any type. */
export type Stored = Partial<Record<string, unknown>>;

declare global {
  var snakediceUnsaved: Map<string, { record: Stored; storedThen: string | null }> | undefined;
}

/** Records that storage refused. Each chunk has a copy of this module, and all share these. */
globalThis.snakediceUnsaved ??= new Map();
const unsaved = globalThis.snakediceUnsaved;

function parse(text: string | null): Stored {
  try {
    return Object(JSON.parse(text ?? "{}"));
  } catch {
    return {};
  }
}

/** There are two if this tab's own could not be saved, and another tab has saved one since. */
export function recordsAt(key: string): Stored[] {
  const [own, text] = [unsaved.get(key), load(key)];
  if (!own) {
    return [parse(text)];
  }
  return own.storedThen === text ? [own.record] : [own.record, parse(text)];
}

/** What a newer release wrote stays, since this one would drop what it does not know. */
export function keepRecord(key: string, record: Stored): void {
  const storedThen = load(key);
  const { version } = parse(storedThen);
  const isNewer = typeof version === "number" && version > VERSION;
  if (!isNewer && save(key, JSON.stringify({ version: VERSION, ...record }))) {
    unsaved.delete(key);
  } else {
    unsaved.set(key, { record, storedThen });
  }
}

export function forgetRecord(key: string): void {
  unsaved.delete(key);
  remove(key);
}

export function survivesReload(key: string): boolean {
  return !unsaved.has(key);
}

export function listIn(member: unknown): unknown[] {
  return Array.isArray(member) ? member : [];
}
