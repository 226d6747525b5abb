// Ticks and timers, on a clock that jumps to the next timer.

/** @typedef {import("./node-shims.cjs").Callback} Callback */

/** @param {ReturnType<typeof import("./node-guards.cjs").createGuards>} guards */
function createTimers(guards) {
  "use strict";
  // biome-ignore lint/suspicious/noShadowRestrictedNames: A sloppy program may assign to these.
  const { Map, Number } = globalThis;
  const { unsupported, partial, requireFunction } = guards;

  const LONGEST_WAIT_MILLISECONDS = 200;
  /** @typedef {{action: () => unknown, due: number, interval?: number}} Timer */
  /** @type {Map<object, Timer>} */
  const timers = new Map();
  /** @type {(() => unknown)[]} */
  const ticks = [];
  let clock = 0;

  /** @param {Callback} callback @param {unknown[]} values */
  function nextTick(callback, ...values) {
    requireFunction(callback);
    ticks.push(() => callback(...values));
  }

  /** @param {Callback} callback @param {unknown[]} values @param {number} delay */
  function addTimer(callback, values, delay, repeats = false) {
    requireFunction(callback);
    const handle = partial("a timer", {});
    const action = () => callback.apply(handle, values);
    timers.set(handle, { action, due: clock + delay, interval: repeats ? delay : undefined });
    return handle;
  }

  /** @param {boolean} repeats @returns {(callback: Callback, ...rest: unknown[]) => object} */
  const timerSetter =
    (repeats) =>
    (callback, delay, ...values) =>
      addTimer(callback, values, Math.max(Math.trunc(Number(delay)) || 1, 1), repeats);

  /** @param {object} handle */
  function clearTimer(handle) {
    timers.delete(handle);
  }

  /** @param {object} handle @param {Timer} timer */
  function fire(handle, timer) {
    // A real wait counts against the time limit, which only a real process can show.
    if (timer.due > LONGEST_WAIT_MILLISECONDS) unsupported("a long wait on timers");
    clock = timer.due;
    timers.delete(handle);
    if (timer.interval) timers.set(handle, { ...timer, due: clock + timer.interval });
    timer.action();
  }

  function firstTimer() {
    /** @type {[object, Timer] | undefined} */
    let first;
    for (const entry of timers) if (!first || entry[1].due < first[1].due) first = entry;
    return first;
  }

  const globals = {
    setTimeout: timerSetter(false),
    setInterval: timerSetter(true),
    setImmediate: (/** @type {Callback} */ callback, /** @type {unknown[]} */ ...values) =>
      addTimer(callback, values, 0),
    clearTimeout: clearTimer,
    clearInterval: clearTimer,
    clearImmediate: clearTimer,
  };

  return { globals, ticks, nextTick, firstTimer, fire };
}

module.exports = { createTimers };
