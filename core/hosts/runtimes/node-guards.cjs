// What stops a program: its own end, a wrong argument, or something that the shims lack.

function createGuards() {
  "use strict";
  // biome-ignore lint/suspicious/noShadowRestrictedNames: A sloppy program may assign to these.
  const { Object, String } = globalThis;

  /** Thrown to unwind the program. Catching it is harmless, as nothing is printed afterwards. */
  const STOPPED = Object.freeze({});
  /** @type {{ending?: import("./node-shims.cjs").Ending}} */
  const state = { ending: undefined };

  function stopIfEnded() {
    if (state.ending) throw STOPPED;
  }

  /** @param {string} what @returns {never} */
  function unsupported(what) {
    state.ending ??= { exitCode: 1, unsupported: what };
    throw STOPPED;
  }

  /** @template {object} T @param {string} name @param {T} members @returns {T} */
  function partial(name, members) {
    return new Proxy(members, {
      get(target, key, receiver) {
        if (key in target) return Reflect.get(target, key, receiver);
        const isProbe = typeof key === "symbol" ? key !== Symbol.asyncIterator : key === "then";
        return isProbe ? undefined : unsupported(`${name}.${String(key)}`);
      },
    });
  }

  /** @param {string} name @param {string} expected @returns {never} */
  function rejectArgument(name, expected) {
    const error = new TypeError(`The "${name}" argument must be of type ${expected}`);
    throw Object.assign(error, { code: "ERR_INVALID_ARG_TYPE" });
  }

  /** @param {unknown} callback */
  function requireFunction(callback) {
    if (typeof callback !== "function") rejectArgument("callback", "function");
  }

  return { STOPPED, state, stopIfEnded, unsupported, partial, rejectArgument, requireFunction };
}

module.exports = { createGuards };
