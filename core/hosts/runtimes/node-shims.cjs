// The part of Node that solutions use, in plain JavaScript, for a vm context or a Web Worker.
// It imitates a process whose standard streams are regular files. Whatever it lacks, or Node's
// versions disagree on, ends the run as "unsupported" instead of being guessed.

/**
 * @typedef {object} Host
 * @property {string} input All of standard input.
 * @property {(text: string) => unknown} writeOutput
 * @property {(text: string) => unknown} writeError
 * @property {(callback: () => void) => unknown} defer Calls back in a new task, after microtasks.
 * @property {string} [filename] The program's absolute path.
 * @property {string} [execPath]
 * @property {Record<string, string | undefined>} [env]
 * @property {string[]} [missingGlobals] Globals of Node that this realm lacks.
 *
 * @typedef {object} Ending
 * @property {number} exitCode
 * @property {string} [unsupported] What the shims lacked. If set, the run says nothing.
 *
 * @typedef {(...values: any[]) => unknown} Callback
 */

/**
 * Makes the surroundings for one run. Refers to nothing outside itself, so that its source text
 * can be evaluated in the program's realm.
 * @param {Host} host
 */
function createNodeWorld(host) {
  "use strict";
  // Kept, since a sloppy program may assign to these names as if they were its own variables.
  // biome-ignore lint/suspicious/noShadowRestrictedNames: They are the globals themselves.
  const { Array, Error, Map, Number, Object, Set, String } = globalThis;
  const { defer, filename = "/main.js" } = host;

  // ---- Ending

  /** Thrown to unwind the program. Catching it is harmless, as nothing is printed afterwards. */
  const STOPPED = Object.freeze({});
  /** @type {Ending | undefined} */
  let ending;
  let exiting = false;

  /** @param {string} what @returns {never} */
  function unsupported(what) {
    ending ??= { exitCode: 1, unsupported: what };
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

  function currentExitCode() {
    const code = process.exitCode ?? 0;
    return Number.isInteger(code) ? code : unsupported("an exit code that is not an integer");
  }

  /** @param {number} [code] @returns {never} */
  function exit(code) {
    if (code !== undefined) process.exitCode = code;
    if (!exiting && !ending) {
      exiting = true;
      process.emit("exit", currentExitCode());
    }
    ending ??= { exitCode: currentExitCode() & 0xff };
    throw STOPPED;
  }

  /** @param {unknown} error */
  function crash(error) {
    if (ending) return;
    if (exiting) {
      ending = { exitCode: 1, unsupported: "an error while exiting" };
      return;
    }
    const lines = (error instanceof Error ? `${error.stack}` : inspect(error)).split("\n");
    const isShown = (/** @type {string} */ line) =>
      !line.startsWith("    at ") || line.includes(filename);
    host.writeError(`${lines.filter(isShown).join("\n")}\n`);
    attempt(() => exit(1));
  }

  /** @param {() => unknown} action */
  function attempt(action) {
    try {
      if (!ending) action();
    } catch (error) {
      crash(error);
    }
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

  // ---- Bytes, held as strings with one character to a byte

  const isAscii = (/** @type {string} */ text) => !/[\u0080-\uffff]/.test(text);

  /** @param {string} text @param {(text: string) => string} convert */
  function transcode(text, convert) {
    try {
      return isAscii(text) ? text : convert(text);
    } catch {
      return unsupported("text that is not valid Unicode");
    }
  }

  const encode = (/** @type {string} */ text) =>
    transcode(text, (each) => unescape(encodeURIComponent(each)));

  /** @param {string} bytes @param {unknown} [encoding] */
  function decode(bytes, encoding = "utf8") {
    if (/^utf-?8$/i.test(`${encoding}`)) {
      return transcode(bytes, (each) => decodeURIComponent(escape(each)));
    }
    const isSame = /^(ascii|latin1|binary)$/i.test(`${encoding}`) && isAscii(bytes);
    return isSame ? bytes : unsupported(`the encoding ${encoding}`);
  }

  /** @param {Uint8Array} array */
  function bytesOf(array) {
    let bytes = "";
    for (let at = 0; at < array.length; at++) bytes += String.fromCharCode(array[at] ?? 0);
    return bytes;
  }

  /** @param {string} bytes */
  function bufferOf(bytes) {
    const buffer = new Bytes(bytes.length);
    for (let at = 0; at < bytes.length; at++) buffer[at] = bytes.charCodeAt(at);
    return buffer;
  }

  class Bytes extends Uint8Array {
    /** @param {string} [encoding] @param {number} [start] @param {number} [end] */
    toString(encoding, start = 0, end = this.length) {
      return decode(bytesOf(this.subarray(Math.max(start, 0), Math.max(end, 0))), encoding);
    }

    /** @param {number} [start] @param {number} [end] */
    slice(start, end) {
      return this.subarray(start, end);
    }
  }

  // Node's own methods, and those of Uint8Array that Node gives another meaning.
  const missingMethods = `compare copy equals fill includes indexOf lastIndexOf readInt8 readUInt8
    readUint8 toJSON toLocaleString write writeInt8 writeUInt8 writeUint8`;
  for (const name of missingMethods.split(/\s+/)) {
    Reflect.set(Bytes.prototype, name, () => unsupported(`Buffer's ${name}`));
  }

  /** @param {unknown[]} values */
  const allocate = (...values) =>
    values.length === 1 && typeof values[0] === "number" && values[0] >= 0
      ? new Bytes(values[0])
      : unsupported("this form of Buffer.alloc");

  const Buffer = partial(
    "Buffer",
    Object.assign(() => unsupported("Buffer()"), {
      prototype: Bytes.prototype,
      alloc: allocate,
      allocUnsafe: allocate,
      isBuffer: (/** @type {unknown} */ value) => value instanceof Bytes,
      /** @param {unknown} source @param {unknown} [encoding] */
      from(source, encoding) {
        if (typeof source === "string" && !encoding) return bufferOf(encode(source));
        const isList = Array.isArray(source) || source instanceof Uint8Array;
        return isList ? new Bytes(source) : unsupported("this form of Buffer.from");
      },
      /** @param {Uint8Array[]} parts @param {number} [length] */
      concat: (parts, length) =>
        length === undefined && parts.every((part) => part instanceof Uint8Array)
          ? bufferOf(parts.map(bytesOf).join(""))
          : unsupported("this form of Buffer.concat"),
    }),
  );

  // ---- Formatting

  /** Exact for primitives; for the rest, on one line, where Node would wrap a long value.
   * @param {any} value @returns {string} */
  function inspect(value, depth = 0) {
    if (typeof value === "string") return `'${JSON.stringify(value).slice(1, -1)}'`;
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value === "function") return `[Function: ${value.name}]`;
    if (typeof value !== "object" || !value) return Object.is(value, -0) ? "-0" : String(value);
    if (value instanceof Error) return `${value.stack}`;
    if (depth > 2) return Array.isArray(value) ? "[Array]" : "[Object]";

    const show = (/** @type {unknown} */ item) => inspect(item, depth + 1);
    /** @param {string} open @param {string[]} items @param {string} close */
    const list = (open, items, close) =>
      items.length ? `${open} ${items.join(", ")} ${close}` : open + close;
    const kind = value.constructor?.name ?? "Object";
    if (Array.isArray(value)) return list("[", Array.from(value, show), "]");
    if (value instanceof Set) return list(`Set(${value.size}) {`, Array.from(value, show), "}");
    if (value instanceof Map) {
      const pairs = Array.from(value, ([key, item]) => `${show(key)} => ${show(item)}`);
      return list(`Map(${value.size}) {`, pairs, "}");
    }
    if (value.BYTES_PER_ELEMENT) {
      return list(`${kind}(${value.length}) [`, Array.from(value, show), "]");
    }
    const fields = Object.entries(value).map(
      ([key, item]) => `${/^[a-z_]\w*$/i.test(key) ? key : show(key)}: ${show(item)}`,
    );
    return list(kind === "Object" ? "{" : `${kind} {`, fields, "}");
  }

  const display = (/** @type {unknown} */ value) =>
    typeof value === "string" ? value : inspect(value);

  /** @param {string} letter @param {any} value */
  function formatPlaceholder(letter, value) {
    if (letter === "c") return "";
    if (letter === "j") return `${JSON.stringify(value)}`;
    if (letter === "o" || letter === "O") return inspect(value);
    if (letter === "f") return inspect(Number.parseFloat(value));
    if (typeof value === "bigint") return inspect(value);
    if (letter === "d") return inspect(Number(value));
    // biome-ignore lint/correctness/useParseIntRadix: Node reads "0x10" as 16 here.
    if (letter === "i") return inspect(Number.parseInt(value));
    return Object(value) === value ? unsupported("%s with an object") : display(value);
  }

  /** @param {unknown[]} values */
  function format(...values) {
    const [template, ...rest] = values;
    if (typeof template !== "string" || !rest.length) return values.map(display).join(" ");
    const filled = template.replace(/%([%cdfijoOs])/g, (placeholder, letter) => {
      if (letter === "%") return "%";
      return rest.length ? formatPlaceholder(letter, rest.shift()) : placeholder;
    });
    return [filled, ...rest].map(display).join(" ");
  }

  // ---- Events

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
        if (ending) throw STOPPED;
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

  // ---- Standard streams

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
    if (ending) throw STOPPED;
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

  // ---- The event loop, on a clock that jumps to the next timer

  const LONGEST_WAIT_MILLISECONDS = 200;
  const LOADER_STACK_WORDS = 256;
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

  /** Input takes a millisecond to arrive. With nothing left to do, the process exits. */
  function runNextTask() {
    /** @type {[object, Timer] | undefined} */
    let first;
    for (const entry of timers) if (!first || entry[1].due < first[1].due) first = entry;
    const awaitsInput = reading.flowing && !reading.ended;
    if (first && (!awaitsInput || first[1].due <= 1)) fire(...first);
    else if (awaitsInput) deliverInput();
    else exit();
  }

  /** @param {() => unknown} task @param {(ending: Ending) => void} finish */
  function runLoop(task, finish) {
    attempt(task);
    for (const tick of ticks) attempt(tick);
    ticks.length = 0;
    defer(() => {
      if (ending) finish(ending);
      else runLoop(ticks.length ? () => {} : runNextTask, finish);
    });
  }

  // ---- fs

  const INPUT_PATHS = ["/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"];
  const OUTPUT_PATHS = ["/dev/stdout", "/dev/stderr"];

  /** @param {any} options */
  const encodingIn = (options) => (typeof options === "object" ? options?.encoding : options);

  /** @param {unknown} file */
  function exists(file) {
    if (typeof file !== "string") return unsupported("a file that is not named by a path");
    if (INPUT_PATHS.includes(resolve(file))) return true;
    return [filename, dirname, ...OUTPUT_PATHS].includes(resolve(file)) && unsupported(file);
  }

  /** @param {unknown} file @param {unknown} [options] */
  function readFileSync(file, options) {
    if (file !== 0 && !exists(file)) {
      const error = new Error(`ENOENT: no such file or directory, open '${file}'`);
      throw Object.assign(error, { code: "ENOENT", errno: -2, syscall: "open", path: file });
    }
    // A path opens the file anew, at its start.
    const bytes = file === 0 ? takeInput(inputBytes.length) : inputBytes;
    return encodingIn(options) ? decode(bytes, encodingIn(options)) : bufferOf(bytes);
  }

  /** @param {unknown} descriptor @param {unknown} buffer @param {any[]} range */
  function readSync(descriptor, buffer, ...range) {
    if (descriptor !== 0 || !(buffer instanceof Uint8Array)) unsupported("this fs.readSync");
    const [offset, length, position] = range.length ? range : [0, buffer.length];
    const fits = [offset, length].every((each) => Number.isInteger(each) && each >= 0);
    if (!fits || offset + length > buffer.length || (position ?? -1) !== -1 || !buffer.length) {
      unsupported("this fs.readSync");
    }
    const bytes = takeInput(length);
    for (let at = 0; at < bytes.length; at++) buffer[offset + at] = bytes.charCodeAt(at);
    return bytes.length;
  }

  /** @param {unknown} descriptor @param {unknown} data @param {unknown[]} range */
  function writeSync(descriptor, data, ...range) {
    if ((descriptor !== 1 && descriptor !== 2) || range.length) unsupported("this fs.writeSync");
    return encode(write(descriptor, data)).length;
  }

  /** @param {any} file @param {unknown} data @param {unknown} [options] */
  function writeFileSync(file, data, options) {
    const descriptor = typeof file === "number" ? file : OUTPUT_PATHS.indexOf(file) + 1;
    const truncates = typeof file !== "number" && hasWritten[descriptor];
    const isPlain = options === undefined || options === "utf8" || options === "utf-8";
    if (truncates || !isPlain) unsupported("this fs.writeFileSync");
    writeSync(descriptor, data);
  }

  // ---- path

  /** @param {string} path */
  function normalize(path) {
    const isAbsolute = path.startsWith("/");
    /** @type {string[]} */
    const parts = [];
    for (const part of path.split("/")) {
      if (part === ".." && parts.length && parts.at(-1) !== "..") parts.pop();
      else if (part === ".." ? !isAbsolute : part && part !== ".") parts.push(part);
    }
    const joined = (isAbsolute ? "/" : "") + parts.join("/") || ".";
    return path.endsWith("/") && joined !== "/" ? `${joined}/` : joined;
  }

  /** @param {string[]} parts */
  function join(...parts) {
    if (parts.some((part) => typeof part !== "string")) rejectArgument("path", "string");
    return normalize(parts.filter((part) => part).join("/"));
  }

  /** @param {string[]} parts */
  function resolve(...parts) {
    const step = (/** @type {string} */ base, /** @type {string} */ part) =>
      join(part.startsWith("/") ? "" : base, part);
    return parts.reduce(step, dirname).replace(/(.)\/$/, "$1");
  }

  const dirname = join(filename, "..");

  // ---- readline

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

    /** @param {string | Bytes} chunk */
    function onData(chunk) {
      const text = afterReturn ? `${chunk}`.replace(/^\n/, "") : `${chunk}`;
      if (/[\u2028\u2029]/.test(text)) unsupported("Unicode line separators");
      afterReturn = text.endsWith("\r");
      const complete = (unfinished + text).split(/\r\n|\r|\n/);
      unfinished = complete.pop() ?? "";
      // As in Node, closing the interface does not hold back the rest of a chunk.
      for (const line of complete) {
        const asker = answer;
        answer = undefined;
        if (asker) asker(line);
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

  // ---- What the program sees

  const process = createEmitter("process", ["exit", "SIGINT", "SIGTERM"], {
    stdin,
    stdout,
    stderr,
    platform: "linux",
    env: { ...host.env },
    argv: [host.execPath ?? "/usr/bin/node", filename],
    exitCode: /** @type {number | undefined} */ (undefined),
    exit,
    nextTick,
    cwd: () => dirname,
  });

  /** @param {typeof stdout} stream @returns {(...values: unknown[]) => void} */
  const printerTo =
    (stream) =>
    (...values) => {
      stream.write(`${format(...values)}\n`);
    };

  const [log, warn] = [printerTo(stdout), printerTo(stderr)];
  const console = partial("console", { log, info: log, debug: log, warn, error: warn });

  const modules = new Map(
    Object.entries({
      console,
      process,
      fs: partial("fs", { existsSync: exists, readFileSync, readSync, writeFileSync, writeSync }),
      path: partial("path", { join, normalize, resolve, sep: "/" }),
      readline: partial("readline", { createInterface }),
    }),
  );

  const module = partial("module", { exports: {}, id: ".", filename, parent: null });
  const load = (/** @type {string} */ name) =>
    modules.get(`${name}`.replace(/^node:/, "")) ?? unsupported(`the module ${name}`);
  const require = partial("require", Object.assign(load, { main: module }));

  const globals = {
    Buffer,
    console,
    process,
    global: globalThis,
    setTimeout: timerSetter(false),
    setInterval: timerSetter(true),
    setImmediate: (/** @type {Callback} */ callback, /** @type {unknown[]} */ ...values) =>
      addTimer(callback, values, 0),
    clearTimeout: clearTimer,
    clearInterval: clearTimer,
    clearImmediate: clearTimer,
    /** @param {() => unknown} callback */
    queueMicrotask(callback) {
      requireFunction(callback);
      Promise.resolve().then(() => attempt(callback));
    },
  };

  return {
    globals,

    /** Puts `globals` on this realm's global object, and traps the host's `missingGlobals`. */
    installGlobals() {
      /** @param {string} name @param {unknown} value */
      const define = (name, value) =>
        Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
      for (const name of host.missingGlobals ?? []) {
        if (name in globals) continue;
        const trap = () => unsupported(name);
        Object.defineProperty(globalThis, name, { get: trap, set: trap, configurable: true });
      }
      for (const [name, value] of Object.entries(globals)) define(name, value);
    },

    /**
     * Runs the program until it exits. Call it once.
     * @param {Function} program A function of exports, require, module, __filename and __dirname.
     * @returns {Promise<Ending>}
     */
    run(program) {
      function start() {
        inputBytes = encode(host.input);
        program.call(module.exports, module.exports, require, module, filename, dirname);
      }
      // Unused arguments take up the stack that Node's loader would, so recursion goes no deeper.
      const startPadded = () => Reflect.apply(start, undefined, Array(LOADER_STACK_WORDS));
      // In a task of its own, so that microtasks wait for the first ticks, as in Node.
      return new Promise((finish) => defer(() => runLoop(startPadded, finish)));
    },

    /** Only the host can see a promise rejected with no handler, and must pass it here. */
    reportRejection: crash,
  };
}

module.exports = { createNodeWorld };
