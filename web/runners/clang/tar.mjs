// Just enough of the tar format for the toolchain's headers and libraries.

const BLOCK = 512;

/**
 * @param {Uint8Array} archive
 * @returns {Generator<{ path: string, contents: Uint8Array, record: Uint8Array }>} its plain
 *   files. Records, joined, make an archive again.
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
        record: archive.subarray(at, next),
      };
    }
    at = next;
  }
}
