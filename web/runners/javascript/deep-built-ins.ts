// The built-in methods that programs recurse through, written as generators for deep-stack.ts.

export type Callee = (this: unknown, ...values: unknown[]) => unknown;
export type Steps = Generator<unknown, unknown, unknown>;

/** Starts a call of the callback. Yielding what it gives finishes the call, and gives its result. */
type Start = (...values: unknown[]) => unknown;

export interface CallbackMethod {
  /** On an object of another kind, the browser's own method is used. */
  prototype: object;
  steps(collection: never, start: Start, rest: unknown[]): Steps;
}

function* indexWhere(items: unknown[], start: Start, wanted: boolean, skipsHoles: boolean) {
  for (let index = 0, { length } = items; index < length; index++) {
    if (!skipsHoles || index in items) {
      const item = items[index];
      if (!!((yield start(item, index, items)) as unknown) === wanted) {
        return { index, item };
      }
    }
  }
  return undefined;
}

const ARRAY_METHODS = {
  *forEach(items, start) {
    for (let index = 0, { length } = items; index < length; index++) {
      if (index in items) {
        yield start(items[index], index, items);
      }
    }
  },
  *map(items, start) {
    const results: unknown[] = [];
    results.length = items.length;
    for (let index = 0; index < results.length; index++) {
      if (index in items) {
        results[index] = yield start(items[index], index, items);
      }
    }
    return results;
  },
  *flatMap(items, start): Steps {
    return ((yield* ARRAY_METHODS.map(items, start)) as unknown[]).flat();
  },
  *filter(items, start) {
    const kept: unknown[] = [];
    for (let index = 0, { length } = items; index < length; index++) {
      const item = items[index];
      if (index in items && (yield start(item, index, items))) {
        kept.push(item);
      }
    }
    return kept;
  },
  *reduce(items, start, rest) {
    let [hasTotal, total] = [rest.length > 0, rest[0]];
    for (let index = 0, { length } = items; index < length; index++) {
      if (index in items) {
        total = hasTotal ? yield start(total, items[index], index, items) : items[index];
        hasTotal = true;
      }
    }
    return total;
  },
  *some(items, start) {
    return (yield* indexWhere(items, start, true, true)) !== undefined;
  },
  *every(items, start) {
    return (yield* indexWhere(items, start, false, true)) === undefined;
  },
  *find(items, start) {
    return (yield* indexWhere(items, start, true, false))?.item;
  },
  *findIndex(items, start) {
    return (yield* indexWhere(items, start, true, false))?.index ?? -1;
  },
} satisfies Record<string, (items: unknown[], start: Start, rest: unknown[]) => Steps>;

function* forEachEntry(collection: Map<unknown, unknown> | Set<unknown>, start: Start) {
  for (const [key, value] of collection.entries()) {
    yield start(value, key, collection);
  }
}

export const CALLBACK_METHODS = Object.keys(ARRAY_METHODS);

/** By the browser's own method. */
export const DEEP_BUILT_INS = new Map<unknown, CallbackMethod>([
  ...Object.entries(ARRAY_METHODS).map(([name, steps]): [unknown, CallbackMethod] => [
    Reflect.get(Array.prototype, name),
    { prototype: Array.prototype, steps },
  ]),
  ...[Map.prototype, Set.prototype].map((prototype): [unknown, CallbackMethod] => [
    prototype.forEach,
    { prototype, steps: forEachEntry },
  ]),
]);
