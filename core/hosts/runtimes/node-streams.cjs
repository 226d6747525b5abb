// Standard input, output and error.

/** @typedef {import("./node-shims.cjs").Callback} Callback */

/**
 * @param {import("./node-shims.cjs").Host} host
 * @param {ReturnType<typeof import("./node-guards.cjs").createGuards>} guards
 * @param {ReturnType<typeof import("./node-bytes.cjs").createBytes>} encodings
 * @param {ReturnType<typeof import("./node-events.cjs").createEvents>} emitters
 * @param {ReturnType<typeof import("./node-timers.cjs").createTimers>} timers
 */
function createStreams(host, guards, encodings, emitters, timers) {
  "use strict";
  // biome-ignore lint/suspicious/noShadowRestrictedNames: A sloppy program may assign to these.
  const { Object } = globalThis;
  const { stopIfEnded, rejectArgument } = guards;
  const { encode, decode, bytesOf, bufferOf } = encodings;
  const { createEmitter } = emitters;
  const { nextTick } = timers;

  const CHUNK_BYTES = 65536;
  let inputBytes = "";
  let inputPosition = 0;
  const hasWritten = [false, false, false];

  /** @param {number} limit */
  function takeInput(limit) {
    const bytes = inputBytes.slice(inputPosition, inputPosition + limit);
    inputPosition += bytes.length;
    return bytes;
  }

  /** @param {number} descriptor @param {unknown} data */
  function write(descriptor, data) {
    stopIfEnded();
    const text = data instanceof Uint8Array ? decode(bytesOf(data)) : data;
    if (typeof text !== "string") return rejectArgument("data", "string or a Buffer");
    hasWritten[descriptor] = true;
    (descriptor === 1 ? host.writeOutput : host.writeError)(text);
    return text;
  }

  /** @param {string} name @param {number} fd */
  function createOutput(name, fd) {
    return createEmitter(name, ["error"], {
      fd,
      isTTY: undefined,
      /** @param {unknown} data @param {unknown[]} options */
      write(data, ...options) {
        const text = write(fd, data);
        for (const option of options) {
          if (typeof option === "function") nextTick(/** @type {Callback} */ (option));
          else if (option) decode(encode(text), option);
        }
        return true;
      },
    });
  }

  /** @type {{flowing?: boolean, ended?: boolean, encoding?: string}} */
  const reading = {};

  /** @param {typeof reading} change @returns {unknown} */
  function changeReading(change) {
    Object.assign(reading, change);
    return stdin;
  }

  const stdout = createOutput("process.stdout", 1);
  const stderr = createOutput("process.stderr", 2);
  const stdin = createEmitter(
    "process.stdin",
    ["data", "end", "error"],
    {
      fd: 0,
      isTTY: undefined,
      setEncoding: (encoding = "utf8") => changeReading({ encoding }),
      resume: () => changeReading({ flowing: true }),
      pause: () => changeReading({ flowing: false }),
    },
    (event) => {
      if (event === "data") reading.flowing ??= true;
    },
  );

  function deliverInput() {
    const bytes = takeInput(CHUNK_BYTES);
    reading.ended = !bytes;
    if (!bytes) stdin.emit("end");
    else stdin.emit("data", reading.encoding ? decode(bytes, reading.encoding) : bufferOf(bytes));
  }

  function openInput() {
    inputBytes = encode(host.input);
  }

  const wholeInput = () => inputBytes;
  const awaitsInput = () => reading.flowing && !reading.ended;

  return {
    stdin,
    stdout,
    stderr,
    openInput,
    wholeInput,
    takeInput,
    awaitsInput,
    deliverInput,
    write,
    hasWritten,
  };
}

module.exports = { createStreams };
