// EventEmitter, for a fixed list of events.

/** @typedef {import("./node-shims.cjs").Callback} Callback */

/** @param {ReturnType<typeof import("./node-guards.cjs").createGuards>} guards */
function createEvents(guards) {
  "use strict";
  // biome-ignore lint/suspicious/noShadowRestrictedNames: A sloppy program may assign to these.
  const { Map } = globalThis;
  const { stopIfEnded, unsupported, partial, requireFunction } = guards;

  /**
   * @template {object} T
   * @param {string} name
   * @param {string[]} events Those that are imitated.
   * @param {T} members
   * @param {(event: string) => void} [onListen]
   */
  function createEmitter(name, events, members, onListen) {
    /** @type {Map<string, {listener: Callback, once: boolean}[]>} */
    const listeners = new Map();
    const entriesOf = (/** @type {string} */ event) => listeners.get(event) ?? [];

    /** @param {boolean} once @returns {(event: string, listener: Callback) => unknown} */
    const adder = (once) => (event, listener) => {
      requireFunction(listener);
      if (!events.includes(event)) unsupported(`the event ${event} of ${name}`);
      listeners.set(event, [...entriesOf(event), { listener, once }]);
      onListen?.(event);
      return emitter;
    };

    /** @param {string} event @param {Callback} listener @returns {unknown} */
    function off(event, listener) {
      const entries = entriesOf(event);
      const last = entries.filter((each) => each.listener === listener).pop();
      const others = entries.filter((each) => each !== last);
      listeners.set(event, others);
      return emitter;
    }

    /** @param {string} event @param {unknown[]} values */
    function emit(event, ...values) {
      const entries = entriesOf(event);
      for (const { listener, once } of entries) {
        stopIfEnded();
        if (once) off(event, listener);
        listener.apply(emitter, values);
      }
      return entries.length > 0;
    }

    const emitter = partial(name, {
      ...members,
      on: adder(false),
      addListener: adder(false),
      once: adder(true),
      off,
      removeListener: off,
      emit,
      listenerCount: (/** @type {string} */ event) => entriesOf(event).length,
    });
    return emitter;
  }

  return { createEmitter };
}

module.exports = { createEvents };
