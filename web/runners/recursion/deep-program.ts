// Runs a program whose recursion outgrows the engine's stack on a chain of stacks. JavaScript
// promise integration (JSPI) gives each call of a "promising" function a stack of its own.
import { type Counted, countDepth, type DepthExports } from "./count-depth";

type Callable = (...values: unknown[]) => unknown;

const { Suspending, promising } = WebAssembly as unknown as {
  Suspending: new (body: Callable) => Callable;
  promising(exported: Callable): (...values: unknown[]) => Promise<unknown>;
};

/** Engines give about 1 MB. The rest is for wrong estimates, other functions, and extensions. */
const STACK_BYTES = 256 * 1024;
/**
 * A change of stacks is slow. In case a busy loop runs just at a stack's end, the end moves after
 * these many changes, until the stack has twice its size.
 */
const EXTEND_AFTER = Array.from({ length: 16 }, (_, power) => 16 << power);
const EXTENSION_BYTES = STACK_BYTES / EXTEND_AFTER.length;
/** What the frames on all the stacks may add up to. */
export const CHAIN_BYTES = 512 * 2 ** 20;
/** A function that calls no other uses the stack in memory without moving its pointer. */
const NEARLY_FULL_BYTES = 64 * 1024;
const FRAME = /^(.*)wasm-function\[\d+\]:(0x\w+)(.*\n?)/gm;

/** The program went deeper than it could on a judge. */
export class StackOverflow extends Error {}
/** It may not have, but the browser can give it no more. */
export class OutOfStacks extends Error {}

class Chain {
  /** On the stacks before the present one. */
  private usedBytes = 0;
  private present = { bytes: STACK_BYTES, changes: 0 };

  constructor(
    private readonly exports: DepthExports,
    private readonly mostFrames: number,
  ) {
    exports["depth.room"].value = STACK_BYTES;
  }

  async callOnNewStack(place: number, values: unknown[]): Promise<unknown> {
    const { "depth.room": room, "depth.frames": frames } = this.exports;
    const { present: full, usedBytes } = this;
    const roomLeft: number = room.value;
    this.usedBytes += full.bytes - roomLeft;
    if (frames.value > this.mostFrames) {
      throw new StackOverflow();
    }
    if (this.usedBytes + 2 * STACK_BYTES > CHAIN_BYTES) {
      throw new OutOfStacks(`${frames.value} calls deep`);
    }
    this.present = { bytes: STACK_BYTES, changes: 0 };
    room.value = STACK_BYTES;
    // Suspends the full stack first, or this function's own frames would pile up.
    await undefined;
    const result = await promising(this.exports[`depth.${place}`] as Callable)(...values);
    const extension = EXTEND_AFTER.includes(++full.changes) ? EXTENSION_BYTES : 0;
    full.bytes += extension;
    room.value = roomLeft + extension;
    this.present = full;
    this.usedBytes = usedBytes;
    return result;
  }
}

export class DeepProgram {
  private chain?: Chain;
  private readonly changers: WebAssembly.Exports;

  private constructor(
    readonly module: WebAssembly.Module,
    private readonly counted: Counted,
  ) {
    const host = Array.from({ length: counted.recursiveCount }, (_, place) => [
      place,
      new Suspending((...values) => this.chain?.callOnNewStack(place, values)),
    ]);
    const adapter = new WebAssembly.Module(counted.adapter);
    this.changers = new WebAssembly.Instance(adapter, { host: Object.fromEntries(host) }).exports;
  }

  /** Gives nothing in a browser without JSPI. */
  static async from(bytes: Uint8Array): Promise<DeepProgram | undefined> {
    if (!Suspending) {
      return undefined;
    }
    const counted = countDepth(bytes);
    return new DeepProgram(await WebAssembly.compile(counted.bytes), counted);
  }

  /** Runs a new instance of `module`. An error's stack has the places of the original module. */
  async start(exports: WebAssembly.Exports, mostFrames: number): Promise<void> {
    const added = exports as unknown as DepthExports;
    for (const [place, changer] of Object.entries(this.changers)) {
      added["depth.table"].set(Number(place), changer);
    }
    this.chain = new Chain(added, mostFrames);
    try {
      await promising(exports._start as Callable)();
    } catch (thrown) {
      if (!(thrown instanceof Error)) {
        // Firefox throws the bare words "out of memory".
        throw typeof thrown === "string" ? new OutOfStacks(thrown) : thrown;
      }
      const { stack } = this.withOriginalPlaces(thrown);
      const isFull = added["depth.stackPointer"]?.value < NEARLY_FULL_BYTES;
      throw isFull && thrown instanceof WebAssembly.RuntimeError
        ? Object.assign(new StackOverflow(), { stack })
        : thrown;
    } finally {
      this.chain = undefined;
      // A crash may be explained by calling into the program, which cannot change stacks then.
      added["depth.room"].value = STACK_BYTES;
    }
  }

  /** Mends the stack of an error that was made during a run. */
  withOriginalPlaces(error: Error): Error {
    error.stack = error.stack?.replace(FRAME, (_, start, offset, end) => {
      const place = this.counted.originalOf(Number(offset));
      return place
        ? `${start}wasm-function[${place.index}]:0x${place.offset.toString(16)}${end}`
        : "";
    });
    return error;
  }
}
