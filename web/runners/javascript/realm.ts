// A worker cannot make a new realm for each run, so what a program changes in this one is undone.

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;
const { isExtensible } = Object;

const BUILT_INS = [Object, Array, String, Number, Boolean, BigInt, Function, Map, Set, Date];
const MORE_BUILT_INS = [RegExp, Promise, Error, Object.getPrototypeOf(Int32Array)];

interface Snapshot {
  object: object;
  keys: PropertyKey[];
  descriptors: Record<PropertyKey, PropertyDescriptor>;
}

function snapshotOf(object: object): Snapshot {
  const keys = ownKeys(object);
  const entries = keys.map((key) => [key, getOwnPropertyDescriptor(object, key)]);
  return { object, keys, descriptors: Object.setPrototypeOf(Object.fromEntries(entries), null) };
}

/** With plain loops, since the program may have replaced any method of an array. */
function restore({ object, keys, descriptors }: Snapshot): boolean {
  let isWhole = isExtensible(object);
  const found = ownKeys(object);
  for (let index = 0; index < found.length; index++) {
    const key = found[index] as PropertyKey;
    isWhole = (key in descriptors || deleteProperty(object, key)) && isWhole;
  }
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index] as PropertyKey;
    const [before, now] = [descriptors[key], getOwnPropertyDescriptor(object, key)];
    if (before && !(now && Object.is(now.value, before.value) && now.get === before.get)) {
      isWhole = defineProperty(object, key, before) && isWhole;
    }
  }
  return isWhole;
}

const STANDARD =
  /^(\w*(Array|Error|Buffer|Map|Set)|Object|Function|Number|Boolean|String|Symbol|BigInt|Date|Promise|RegExp|JSON|Math|Reflect|Proxy|Intl|Atomics|DataView|Iterator|WeakRef|FinalizationRegistry|WebAssembly|Infinity|NaN|undefined|globalThis|eval|parse(Int|Float)|is(NaN|Finite)|(de|en)codeURI\w*|(un)?escape|Text(En|De)coder|URL)$/;

/** A worker's own globals mean nothing in Node, and there are hundreds to check after each run. */
export function dropBrowserGlobals(): void {
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (!STANDARD.test(name)) {
      deleteProperty(globalThis, name);
    }
  }
  // These are inherited, and would swallow an assignment to an undeclared variable.
  for (const name of ["self", "location", "origin"]) {
    defineProperty(globalThis, name, { writable: true, configurable: true });
  }
}

/** Returns a function that restores the realm, and says whether it could. */
export function snapshotRealm(): () => boolean {
  const types = [...BUILT_INS, ...MORE_BUILT_INS].flatMap((type) => [type, type.prototype]);
  const snapshots = [...types, Math, JSON, globalThis].map(snapshotOf);
  return () => {
    let isWhole = true;
    for (let index = 0; index < snapshots.length; index++) {
      isWhole = restore(snapshots[index] as Snapshot) && isWhole;
    }
    return isWhole;
  };
}
