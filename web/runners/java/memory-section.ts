// Edits the one memory that a WebAssembly module declares.
import { encode, SECTION, WasmFile } from "../wasm-file";

const NO_MAXIMUM = 0;

export function withoutMemoryMaximum(module: Uint8Array): Uint8Array<ArrayBuffer> {
  const file = new WasmFile(module);
  const memories = file.read(SECTION.memory, (reader) => {
    reader.byte();
    return [NO_MAXIMUM, ...encode(reader.number())];
  });
  file.replace(SECTION.memory, memories);
  return file.toBytes();
}
