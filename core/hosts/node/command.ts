// Runs the command-line tool's WebAssembly build. Node's own WASI is experimental, and cannot
// reach every path on Windows, so the few calls that the tool makes are answered here.
import fs from "node:fs";
import { isatty } from "node:tty";

/** WASI's numbers. */
const [SUCCESS, IO_ERROR, NOT_SEEKABLE] = [0, 29, 70];
const [CHARACTER_DEVICE, REGULAR_FILE, FDSTAT_BYTES] = [2, 4, 24];
const BROKEN_PIPE_EXIT = 141;

let memory: Buffer;
let lastFailure: string | undefined;

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;
const bytesAt = (place: number, length: number): Buffer => memory.subarray(place, place + length);
const textAt = (place: number): string => memory.toString("utf8", place, memory.indexOf(0, place));

/** A stream that another process has made non-blocking is waited for. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) === "EOF") {
        return 0;
      }
      if (codeOf(error) !== "EAGAIN") {
        throw error;
      }
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

function transferAll(bytes: Buffer, transfer: (rest: Buffer) => number): number {
  let done = 0;
  for (let count = 1; count > 0 && done < bytes.length; done += count) {
    count = patiently(() => transfer(bytes.subarray(done)));
  }
  return done;
}

function orFailure(work: () => unknown): number {
  try {
    const result = work();
    return typeof result === "number" ? result : 0;
  } catch (error) {
    lastFailure = codeOf(error);
    return -1;
  }
}

function readFile(path: number, into: Buffer): number {
  const file = path ? fs.openSync(textAt(path), "r") : 0;
  try {
    return transferAll(into, (rest) => fs.readSync(file, rest));
  } finally {
    if (path) {
      fs.closeSync(file);
    }
  }
}

/** What system.c imports. */
const node = {
  read_file: (path: number, buffer: number, capacity: number) =>
    orFailure(() => readFile(path, bytesAt(buffer, capacity))),
  convert_to_utf8: (bytes: number, length: number, label: number, buffer: number) =>
    orFailure(() => {
      const decoder = new TextDecoder(textAt(label), { ignoreBOM: true });
      return memory.write(decoder.decode(bytesAt(bytes, length)), buffer);
    }),
  write_new_file: (path: number, bytes: number, length: number) =>
    orFailure(() => fs.writeFileSync(textAt(path), bytesAt(bytes, length), { flag: "wx" })),
  make_folders: (path: number) => orFailure(() => fs.mkdirSync(textAt(path), { recursive: true })),
  failed_with: (code: number) => Number(textAt(code) === lastFailure),
};

function listCalls(name: string, texts: string[]) {
  const entries = texts.map((text) => Buffer.from(`${text}\0`));
  return {
    [`${name}_sizes_get`](count: number, size: number): number {
      memory.writeUInt32LE(entries.length, count);
      memory.writeUInt32LE(Buffer.concat(entries).length, size);
      return SUCCESS;
    },
    [`${name}_get`](pointers: number, buffer: number): number {
      let place = buffer;
      entries.forEach((entry, index) => {
        memory.writeUInt32LE(place, pointers + 4 * index);
        place += entry.copy(memory, place);
      });
      return SUCCESS;
    },
  };
}

const environment = {
  // Windows has no LANG.
  LANG: Intl.DateTimeFormat().resolvedOptions().locale.replace("-", "_"),
  ...process.env,
  SNAKEDICE_PAGE: decodeURIComponent(new URL("site/index.html", import.meta.url).pathname),
};

const wasi = {
  ...listCalls("args", process.argv.slice(1)),
  ...listCalls(
    "environ",
    Object.entries(environment).map((pair) => pair.join("=")),
  ),
  clock_time_get(_clock: number, _precision: bigint, time: number): number {
    memory.writeBigUInt64LE(
      BigInt(Date.now()) * 1_000_000n + (process.hrtime.bigint() % 1_000_000n),
      time,
    );
    return SUCCESS;
  },
  fd_fdstat_get(stream: number, status: number): number {
    bytesAt(status, FDSTAT_BYTES).fill(0)[0] = isatty(stream) ? CHARACTER_DEVICE : REGULAR_FILE;
    return SUCCESS;
  },
  fd_write(stream: number, pieces: number, count: number, written: number): number {
    const bytes = Buffer.concat(
      Array.from({ length: count }, (_, index) =>
        bytesAt(
          memory.readUInt32LE(pieces + 8 * index),
          memory.readUInt32LE(pieces + 8 * index + 4),
        ),
      ),
    );
    memory.writeUInt32LE(bytes.length, written);
    if (orFailure(() => transferAll(bytes, (rest) => fs.writeSync(stream, rest))) >= 0) {
      return SUCCESS;
    }
    return lastFailure === "EPIPE" ? process.exit(BROKEN_PIPE_EXIT) : IO_ERROR;
  },
  fd_seek: () => NOT_SEEKABLE,
  fd_close: () => SUCCESS,
  proc_exit: (code: number) => process.exit(code),
};

const program = fs.readFileSync(new URL("command.wasm", import.meta.url));
const { exports } = (await WebAssembly.instantiate(program, { node, wasi_snapshot_preview1: wasi }))
  .instance;
memory = Buffer.from((exports.memory as WebAssembly.Memory).buffer);
(exports._start as () => void)();
