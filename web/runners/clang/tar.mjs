// Just enough of the tar format for the toolchain's headers and libraries.

const BLOCK = 512;

/**
 * @param {Uint8Array} archive
 * @returns {Generator<{ path: string, contents: Uint8Array }>} its plain files
 */
export function* filesIn(archive) {
  const decoder = new TextDecoder();
  let at = 0;
  /** @type {(offset: number, length: number) => string} */
  const field = (offset, length) =>
    decoder.decode(archive.subarray(at + offset, at + offset + length)).split("\0", 1)[0] ?? "";
  while (archive[at]) {
    const size = Number.parseInt(field(124, 12), 8);
    const next = at + BLOCK + Math.ceil(size / BLOCK) * BLOCK;
    if (field(156, 1) === "0") {
      yield {
        path: [field(345, 155), field(0, 100)].filter(Boolean).join("/"),
        contents: archive.subarray(at + BLOCK, at + BLOCK + size),
      };
    }
    at = next;
  }
}

/**
 * Records, joined, make an archive for `filesIn`. They have no checksum, which it does not read.
 * @param {string} path
 * @param {Uint8Array} contents
 */
export function recordOf(path, contents) {
  const record = new Uint8Array(BLOCK + Math.ceil(contents.length / BLOCK) * BLOCK);
  /** @type {(offset: number, text: string) => void} */
  const field = (offset, text) => record.set(new TextEncoder().encode(text), offset);
  const slash = path.lastIndexOf("/");
  field(345, path.slice(0, slash));
  field(0, path.slice(slash + 1));
  field(124, contents.length.toString(8));
  field(156, "0");
  record.set(contents, BLOCK);
  return record;
}
