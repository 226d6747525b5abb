// Edits the one memory that a WebAssembly module declares.

const HEADER_BYTES = 8;
const MEMORY_SECTION = 5;
const NO_MAXIMUM = 0;

function readNumber(bytes: Uint8Array, start: number): { value: number; end: number } {
  let [value, end] = [0, start];
  do {
    value += ((bytes[end] ?? 0) & 127) * 128 ** (end - start);
  } while ((bytes[end++] ?? 0) > 127);
  return { value, end };
}

export function withoutMemoryMaximum(module: Uint8Array): Uint8Array<ArrayBuffer> {
  for (let at = HEADER_BYTES; at < module.length; ) {
    const { value: size, end: body } = readNumber(module, at + 1);
    if (module[at] === MEMORY_SECTION) {
      const minimum = module.subarray(body + 2, readNumber(module, body + 2).end);
      const section = [MEMORY_SECTION, 2 + minimum.length, 1, NO_MAXIMUM, ...minimum];
      const edited = new Uint8Array(module.length + section.length - (body + size - at));
      edited.set(module.subarray(0, at));
      edited.set(section, at);
      edited.set(module.subarray(body + size), at + section.length);
      return edited;
    }
    at = body + size;
  }
  throw new Error("The program declares no memory.");
}
