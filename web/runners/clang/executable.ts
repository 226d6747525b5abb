// Runs a compiled program, and says where it crashed.
import type { Limits, RunResult } from "../contract";
import { type Prepared, runWasi, Stop } from "../wasi";
import { LineTable } from "./line-table";

/** As much as the command line gives. */
export const STACK_MEGABYTES = 64;
/** Natively, a read just past the last global array finds the library's data, not a crash. */
export const PADDING_MEGABYTES = 1;
export const RESERVED_MEGABYTES = STACK_MEGABYTES + PADDING_MEGABYTES;

export interface Program {
  bytes: Uint8Array<ArrayBuffer>;
  fileName: string;
}

/** From each engine's words for a trap to the shell's words for the signal. */
const SIGNALS: [RegExp, string][] = [
  [/by zero|unrepresentable|integer overflow/, "Floating point exception"],
  [/bounds|null|signature/, "Segmentation fault"],
];

const IMPORTS = {
  judge: {
    out_of_memory() {
      throw new Stop("memory_limit");
    },
  },
};

export class Executable {
  private lines?: LineTable;

  private constructor(
    private readonly program: Program,
    private readonly prepared: Prepared,
  ) {}

  static async prepare(program: Program): Promise<Executable> {
    // A crash deep in the library must still show the student's frame.
    Error.stackTraceLimit = 100;
    const { bytes } = program;
    return new Executable(program, { bytes, module: await WebAssembly.compile(bytes) });
  }

  run(input: string, limits: Limits): Promise<RunResult> {
    const megabytes = Math.ceil(limits.megabytes) + RESERVED_MEGABYTES;
    return runWasi(this.prepared, input, { ...limits, megabytes }, IMPORTS, (trap) =>
      this.explain(trap),
    );
  }

  private explain({ message, stack = "" }: Error): Partial<RunResult> {
    const { bytes, fileName } = this.program;
    this.lines ??= new LineTable(bytes, fileName);
    const line = [...stack.matchAll(/wasm-function\[\d+\]:(0x[0-9a-f]+)/g)]
      .map(([, offset]) => this.lines?.lineAt(Number(offset)))
      .find(Boolean);
    const signal = SIGNALS.find(([words]) => words.test(message))?.[1];
    const what = signal ? `${signal} (${message})` : "Aborted";
    return line ? { errors: `${fileName}:${line}: ${what}`, line } : { errors: what };
  }
}
