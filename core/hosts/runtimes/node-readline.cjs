// The module readline, on standard input.

/** @typedef {import("./node-shims.cjs").Callback} Callback */

/**
 * @param {ReturnType<typeof import("./node-guards.cjs").createGuards>} guards
 * @param {ReturnType<typeof import("./node-events.cjs").createEvents>} emitters
 * @param {ReturnType<typeof import("./node-streams.cjs").createStreams>} streams
 */
function createReadline(guards, emitters, streams) {
  "use strict";
  const { unsupported } = guards;
  const { createEmitter } = emitters;
  const { stdin, stdout } = streams;

  /** @param {ReturnType<typeof createEmitter>} lines @returns {AsyncIterableIterator<string>} */
  function iterateLines(lines) {
    /** @type {string[]} */
    const unread = [];
    /** @type {((result: IteratorResult<string>) => void)[]} */
    const waiting = [];
    let taken = 0;
    let done = false;

    function settle() {
      while (waiting.length && (done || taken < unread.length)) {
        const isLine = taken < unread.length;
        waiting.shift()?.(
          isLine ? { value: unread[taken++] ?? "", done: false } : { value: undefined, done: true },
        );
      }
    }

    lines.on("line", (line) => {
      if (!done) unread.push(line);
      settle();
    });
    lines.on("close", () => {
      done = true;
      settle();
    });
    return {
      next: () =>
        new Promise((give) => {
          waiting.push(give);
          settle();
        }),
      async return() {
        done = true;
        return { value: undefined, done };
      },
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }

  /** @param {any} first @param {any[]} rest */
  function createInterface(first, ...rest) {
    const options = first === stdin ? { input: first, output: rest[0], terminal: rest[2] } : first;
    const { input, output, terminal, signal, completer } = options ?? {};
    if (input !== stdin || terminal || signal || completer || (output && output !== stdout)) {
      unsupported("this readline.createInterface");
    }
    let unfinished = "";
    let afterReturn = false;
    let closed = false;
    /** @type {Callback | undefined} */
    let answer;
    /** @type {AsyncIterableIterator<string> | undefined} */
    let iterator;

    /** @param {string | Uint8Array} chunk */
    function onData(chunk) {
      const text = afterReturn ? `${chunk}`.replace(/^\n/, "") : `${chunk}`;
      if (/[\u2028\u2029]/.test(text)) unsupported("Unicode line separators");
      afterReturn = text.endsWith("\r");
      const complete = (unfinished + text).split(/\r\n|\r|\n/);
      unfinished = complete.pop() ?? "";
      // As in Node, closing the interface does not hold back the rest of a chunk.
      for (const line of complete) {
        const callback = answer;
        answer = undefined;
        if (callback) callback(line);
        else lines.emit("line", line);
      }
    }

    function onEnd() {
      if (unfinished) lines.emit("line", unfinished);
      close();
    }

    function close() {
      if (closed && lines.listenerCount("close")) unsupported("closing readline twice");
      closed = true;
      stdin.pause();
      stdin.off("data", onData);
      stdin.off("end", onEnd);
      lines.emit("close");
    }

    /** @param {unknown} text */
    function prompt(text) {
      if (closed || typeof text !== "string") unsupported("this readline prompt");
      output?.write(text);
    }

    /** @type {ReturnType<typeof createEmitter>} */
    const lines = createEmitter("readline's interface", ["line", "close", "error", "SIGINT"], {
      close,
      prompt: () => prompt(answer ? undefined : (options.prompt ?? "> ")),
      /** @param {string} query @param {Callback} callback */
      question(query, callback) {
        if (answer || typeof callback !== "function") unsupported("this readline question");
        prompt(query);
        answer = callback;
      },
      [Symbol.asyncIterator]() {
        iterator ??= iterateLines(lines);
        return iterator;
      },
    });
    stdin.on("data", onData);
    stdin.on("end", onEnd);
    stdin.resume();
    return lines;
  }

  return { createInterface };
}

module.exports = { createReadline };
