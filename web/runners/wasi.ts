// Runs a WASI command once. It has the three standard streams, clocks and randomness, and no files.
import { File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import type { Ending, Limits, RunResult } from "./contract";
import { isStackOverflow, Streams } from "./streams";

const PROGRAM_NAME = "main";

/** An imported function throws this to end the run. */
export class Stop {
  constructor(
    readonly ending: Ending,
    readonly status = 1,
  ) {}
}

/** A file rather than the shim's console, so that output is buffered as it is on a judge. */
class OutputFile extends OpenFile {
  /** One for each stream, because a write may end in the middle of a character. */
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  constructor(private readonly onText: (text: string) => void) {
    super(new File([]));
  }

  override fd_write(data: Uint8Array) {
    this.onText(this.decoder.decode(data, { stream: true }));
    return { ret: 0, nwritten: data.length };
  }
}

function standardFiles(input: string, streams: Streams): OpenFile[] {
  return [
    new OpenFile(new File(new TextEncoder().encode(input), { readonly: true })),
    new OutputFile((text) => {
      streams.writeOutput(text);
      if (streams.isOverLimit) {
        throw new Stop("output_limit");
      }
    }),
    new OutputFile((text) => streams.writeError(text)),
  ];
}

export interface Prepared {
  bytes: Uint8Array<ArrayBuffer>;
  module: WebAssembly.Module;
}

/**
 * Each run has a fresh instance.
 * @param explainTrap may say more about a crash than the engine's words do
 */
export async function runWasi(
  { module }: Prepared,
  input: string,
  limits: Limits,
  extraImports: WebAssembly.Imports,
  explainTrap?: (trap: Error, exports: WebAssembly.Exports) => Partial<RunResult>,
): Promise<RunResult> {
  const streams = new Streams();
  const wasi = new WASI([PROGRAM_NAME], [], standardFiles(input, streams), { debug: false });
  const { exports }: WebAssembly.Instance = new WebAssembly.Instance(module, {
    ...extraImports,
    wasi_snapshot_preview1: wasi.wasiImport,
  });

  let result: Partial<RunResult>;
  try {
    const status = wasi.start({ exports } as Parameters<WASI["start"]>[0]) & 0xff;
    result = { ending: status === 0 ? "accepted" : "runtime_error", status };
  } catch (thrown) {
    if (thrown instanceof Stop) {
      result = { ending: thrown.ending, status: thrown.status };
    } else if (isStackOverflow(thrown)) {
      const detail = (thrown as Error).message;
      result = { ending: "runtime_error", status: 1, limitation: { kind: "recursion", detail } };
    } else {
      // The message alone: its name, RuntimeError, would read as an exception of the program's.
      const trap = thrown as Error;
      const { errors = trap.message, ...rest } = explainTrap?.(trap, exports) ?? {};
      streams.writeError(`${/[^\n]$/.test(streams.errors) ? "\n" : ""}${errors}\n`);
      result = { ending: "runtime_error", status: 1, ...rest };
    }
  }
  if ((exports.memory as WebAssembly.Memory).buffer.byteLength > limits.megabytes * 2 ** 20) {
    result = { ending: "memory_limit", status: 1 };
  }
  return {
    ending: "accepted",
    status: 0,
    output: streams.output,
    errors: streams.errors,
    ...result,
  };
}
