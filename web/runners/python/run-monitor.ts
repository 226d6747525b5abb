// Holds one run to its limits, and gathers what it writes.
import type { Ending, Limits } from "../contract";
import { Streams } from "../streams";

const MEGABYTE = 1 << 20;
const MOST_FILE_BYTES = 64 * MEGABYTE;

/** Thrown through the interpreter, so that no `except` in the program can catch it. */
export class Stop {
  constructor(
    readonly ending: Ending,
    readonly status = 1,
  ) {}
}

export class RunMonitor {
  readonly streams = new Streams();
  private readonly outputDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
  private readonly errorDecoder = new TextDecoder();
  private readonly heapLimit: number;
  private deadline: number;
  private fileBytes = 0;
  /** A full recording stops its program as the time limit does. */
  isFull?: () => boolean;

  /** With no arguments, it sets no limit on time or memory. */
  constructor(limits: Limits = { milliseconds: Infinity, megabytes: Infinity }, heapEnd = 0) {
    this.deadline = Date.now() + limits.milliseconds;
    this.heapLimit = heapEnd + limits.megabytes * MEGABYTE;
  }

  checkTime(): void {
    if (Date.now() > this.deadline || this.isFull?.()) {
      this.deadline = Infinity;
      this.isFull = undefined;
      throw new Stop("time_limit");
    }
  }

  checkMemory(heapEnd: number): void {
    if (heapEnd > this.heapLimit) {
      throw new Stop("memory_limit");
    }
  }

  writeOutput(bytes: Int8Array): void {
    this.streams.writeOutput(this.outputDecoder.decode(bytes, { stream: true }));
    if (this.streams.isOverLimit) {
      throw new Stop("output_limit");
    }
  }

  writeError(bytes: Int8Array): void {
    this.streams.writeError(this.errorDecoder.decode(bytes, { stream: true }));
  }

  countFileBytes(size: number): void {
    this.fileBytes += size;
    if (this.fileBytes > MOST_FILE_BYTES) {
      throw new Stop("output_limit");
    }
  }
}
