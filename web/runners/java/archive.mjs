// The toolchain's archives are a run of entries: name length (2 bytes), name, size (4), contents.

/** @param {Uint8Array} bytes */
export function readArchive(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const decoder = new TextDecoder();
  /** @type {Map<string, Uint8Array>} */
  const entries = new Map();
  for (let at = 0; at < bytes.length; ) {
    const nameEnd = at + 2 + view.getUint16(at);
    const end = nameEnd + 4 + view.getUint32(nameEnd);
    entries.set(decoder.decode(bytes.subarray(at + 2, nameEnd)), bytes.subarray(nameEnd + 4, end));
    at = end;
  }
  return entries;
}

/** @param {Map<string, Uint8Array>} entries with ASCII names */
export function writeArchive(entries) {
  const size = [...entries].reduce((sum, [name, { length }]) => sum + 6 + name.length + length, 0);
  const bytes = new Uint8Array(size);
  const view = new DataView(bytes.buffer);
  const encoder = new TextEncoder();
  let at = 0;
  for (const [name, contents] of entries) {
    view.setUint16(at, name.length);
    bytes.set(encoder.encode(name), at + 2);
    at += 2 + name.length;
    view.setUint32(at, contents.length);
    bytes.set(contents, at + 4);
    at += 4 + contents.length;
  }
  return bytes;
}
