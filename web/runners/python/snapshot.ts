import type { Emscripten, Pointer } from "./emscripten";

/**
 * The whole state of the interpreter, which is a few megabytes. Putting it back does what a new
 * process would, and also resets an interpreter that was abandoned in the middle of a program.
 */
export class Snapshot {
  private readonly stackTop: Pointer;
  private readonly statics: Uint8Array;
  private readonly heap: Uint8Array;

  constructor(private readonly python: Emscripten) {
    // The stack lies between the two, and nothing is on it.
    this.stackTop = python.stackSave();
    this.statics = python.HEAPU8.slice(0, python.___stack_low);
    this.heap = python.HEAPU8.slice(this.stackTop, python._sbrk(0));
  }

  get heapEnd(): Pointer {
    return this.stackTop + this.heap.length;
  }

  restore(): void {
    this.python.HEAPU8.set(this.statics);
    this.python.HEAPU8.set(this.heap, this.stackTop);
    this.python.stackRestore(this.stackTop);
  }
}
