// Runs a WASI command once. It has the three standard streams, clocks and randomness, and no files.
import type { Ending, Limits, RunResult } from "./contract";
import { isStackOverflow, Streams } from "./streams";

const SUCCESS = 0;
const BAD_DESCRIPTOR = 8;
const INVALID = 28;
const UNSUPPORTED = 52;
const NOT_SEEKABLE = 70;
const REGULAR_FILE = 4;
const STDIN = 0;
const STDOUT = 1;
const STDERR = 2;
const RANDOM_BYTES_AT_ONCE = 65_536;

/** An imported function throws this to end the run. */
export class Stop {
  constructor(
    readonly ending: Ending,
    readonly status = 1,
  ) {}
}

type GetMemory = () => WebAssembly.Memory;

/** Pointers arrive as signed numbers, which is right for a memory of up to 2 GB. */
function systemCalls(getMemory: GetMemory, input: Uint8Array, streams: Streams) {
  const view = () => new DataView(getMemory().buffer);
  const bytes = (at: number, length: number) => new Uint8Array(getMemory().buffer, at, length);
  // One each, because a write may end in the middle of a character.
  const outputDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const errorDecoder = new TextDecoder();
  let position = 0;

  function transfer(list: number, count: number, totalAt: number, move: (b: Uint8Array) => number) {
    const memory = view();
    let total = 0;
    for (let at = list; at < list + 8 * count; at += 8) {
      total += move(bytes(memory.getUint32(at, true), memory.getUint32(at + 4, true)));
    }
    memory.setUint32(totalAt, total, true);
    return SUCCESS;
  }

  function read(buffer: Uint8Array): number {
    const piece = input.subarray(position, position + buffer.length);
    buffer.set(piece);
    position += piece.length;
    return piece.length;
  }

  function writeOutput(buffer: Uint8Array): number {
    streams.writeOutput(outputDecoder.decode(buffer, { stream: true }));
    if (streams.isOverLimit) {
      throw new Stop("output_limit");
    }
    return buffer.length;
  }

  function writeError(buffer: Uint8Array): number {
    streams.writeError(errorDecoder.decode(buffer, { stream: true }));
    return buffer.length;
  }

  function emptyList(countAt: number, sizeAt: number): number {
    view().setUint32(countAt, 0, true);
    view().setUint32(sizeAt, 0, true);
    return SUCCESS;
  }

  return {
    args_sizes_get: emptyList,
    args_get: () => SUCCESS,
    environ_sizes_get: emptyList,
    environ_get: () => SUCCESS,
    fd_prestat_get: () => BAD_DESCRIPTOR,
    fd_close: () => SUCCESS,
    fd_sync: () => SUCCESS,
    sched_yield: () => SUCCESS,
    fd_read: (fd: number, list: number, count: number, totalAt: number) =>
      fd === STDIN ? transfer(list, count, totalAt, read) : BAD_DESCRIPTOR,
    fd_write: (fd: number, list: number, count: number, totalAt: number) =>
      fd === STDOUT || fd === STDERR
        ? transfer(list, count, totalAt, fd === STDOUT ? writeOutput : writeError)
        : BAD_DESCRIPTOR,
    fd_seek(fd: number, offset: bigint, whence: number, positionAt: number) {
      if (fd !== STDIN) {
        return NOT_SEEKABLE;
      }
      const wanted = Number(offset) + ([0, position, input.length][whence] ?? Number.NaN);
      if (!(wanted >= 0)) {
        return INVALID;
      }
      position = wanted;
      view().setBigUint64(positionAt, BigInt(position), true);
      return SUCCESS;
    },
    // Files rather than terminals, so that output is buffered as it is on a judge.
    fd_fdstat_get(_fd: number, at: number) {
      bytes(at, 24).fill(0).fill(0xff, 8)[0] = REGULAR_FILE;
      return SUCCESS;
    },
    fd_filestat_get(fd: number, at: number) {
      bytes(at, 64).fill(0)[16] = REGULAR_FILE;
      view().setBigUint64(at + 32, BigInt(fd === STDIN ? input.length : 0), true);
      return SUCCESS;
    },
    clock_time_get(clock: number, _precision: bigint, at: number) {
      const milliseconds = clock === 0 ? Date.now() : performance.now();
      view().setBigUint64(at, BigInt(Math.round(milliseconds * 1000)) * 1000n, true);
      return SUCCESS;
    },
    random_get(at: number, length: number) {
      for (let done = 0; done < length; done += RANDOM_BYTES_AT_ONCE) {
        crypto.getRandomValues(bytes(at + done, Math.min(RANDOM_BYTES_AT_ONCE, length - done)));
      }
      return SUCCESS;
    },
    proc_exit(code: number) {
      const status = code & 0xff;
      throw new Stop(status === 0 ? "accepted" : "runtime_error", status);
    },
  };
}

/**
 * Each run has a fresh instance.
 * @param explainTrap may say more about a crash than the engine's words do
 */
export async function runWasi(
  module: WebAssembly.Module,
  input: string,
  limits: Limits,
  extraImports?: (memory: GetMemory) => WebAssembly.Imports,
  explainTrap?: (trap: Error, exports: WebAssembly.Exports) => Partial<RunResult>,
): Promise<RunResult> {
  const streams = new Streams();
  const getMemory: GetMemory = () => exports.memory as WebAssembly.Memory;
  const extra = extraImports?.(getMemory);
  const calls: WebAssembly.ModuleImports = {
    ...systemCalls(getMemory, new TextEncoder().encode(input), streams),
    ...extra?.wasi_snapshot_preview1,
  };
  const { exports }: WebAssembly.Instance = new WebAssembly.Instance(module, {
    ...extra,
    wasi_snapshot_preview1: new Proxy(calls, {
      get: (known, name: string) => known[name] ?? (() => UNSUPPORTED),
    }),
  });

  let result: Partial<RunResult> = {};
  try {
    (exports._start as () => void)();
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
  if (getMemory().buffer.byteLength > limits.megabytes * 2 ** 20) {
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
