// Buffer and encodings. Bytes are held as strings, with one character to a byte.

/** @param {ReturnType<typeof import("./node-guards.cjs").createGuards>} guards */
function createBytes(guards) {
  "use strict";
  // biome-ignore lint/suspicious/noShadowRestrictedNames: A sloppy program may assign to these.
  const { Array, Object, String } = globalThis;
  const { unsupported, partial } = guards;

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

  return { Buffer, encode, decode, bytesOf, bufferOf };
}

module.exports = { createBytes };
