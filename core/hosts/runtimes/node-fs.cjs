// The module fs, in which only the standard streams exist.

/**
 * @param {string} filename
 * @param {ReturnType<typeof import("./node-guards.cjs").createGuards>} guards
 * @param {ReturnType<typeof import("./node-bytes.cjs").createBytes>} encodings
 * @param {ReturnType<typeof import("./node-streams.cjs").createStreams>} streams
 * @param {ReturnType<typeof import("./node-path.cjs").createPath>} paths
 */
function createFs(filename, guards, encodings, streams, paths) {
  "use strict";
  // biome-ignore lint/suspicious/noShadowRestrictedNames: A sloppy program may assign to these.
  const { Error, Number, Object } = globalThis;
  const { unsupported } = guards;
  const { encode, decode, bufferOf } = encodings;
  const { wholeInput, takeInput, write, hasWritten } = streams;
  const { dirname, resolve } = paths;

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
    const bytes = file === 0 ? takeInput(wholeInput().length) : wholeInput();
    return encodingIn(options) ? decode(bytes, encodingIn(options)) : bufferOf(bytes);
  }

  /** @param {unknown} descriptor @param {unknown} buffer @param {any[]} range */
  function readSync(descriptor, buffer, ...range) {
    if (descriptor !== 0 || !(buffer instanceof Uint8Array)) return unsupported("this fs.readSync");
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
    if ((descriptor !== 1 && descriptor !== 2) || range.length) {
      return unsupported("this fs.writeSync");
    }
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

  return { existsSync: exists, readFileSync, readSync, writeFileSync, writeSync };
}

module.exports = { createFs };
