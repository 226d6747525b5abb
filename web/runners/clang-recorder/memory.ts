// A running program's memory, and which of its watched parts may have changed.
import type { Type } from "./plan";
import type { View } from "./view";

/** Watchers are filed under each stretch of 256 bytes that they reach into. */
const BUCKET_BITS = 8;
const MOST_STORES = 256;

export interface Watcher {
  /** These bytes may have changed. */
  refresh(from: number, to: number): void;
  find?: View["find"];
}

export interface Watch {
  start: number;
  end: number;
  watcher: Watcher;
  /** A container is older than its elements, and a variable than the references to it. */
  age: number;
  /** What was touched since the last flush. `to` is 0 if nothing was. */
  from: number;
  to: number;
}

/** What one call of malloc or new gave. */
export interface Block {
  size: number;
  /** What shows it, as a vector's elements or as what a pointer points to. */
  owner?: { close(): void };
  watch?: Watch;
}

export class Memory {
  readonly blocks = new Map<number, Block>();
  /** Where a vector has inserted or erased since the last flush. */
  splicedAt = 0;
  private readonly buckets = new Map<number, Watch[]>();
  private touched: Watch[] = [];
  private stores: number[] = [];
  private freed: Block[] = [];
  private watchCount = 0;
  private array = new Uint8Array();
  private view = new DataView(this.array.buffer);

  constructor(private readonly memory: WebAssembly.Memory) {}

  get bytes(): Uint8Array {
    // Memory that grows leaves its old buffer empty.
    if (this.array.length === 0) {
      this.array = new Uint8Array(this.memory.buffer);
      this.view = new DataView(this.memory.buffer);
    }
    return this.array;
  }

  get data(): DataView {
    return this.bytes && this.view;
  }

  has(address: number, size: number): boolean {
    return address >= 0 && address + size <= this.bytes.length;
  }

  word(address: number): number {
    return this.has(address, 4) ? this.view.getUint32(address, true) : 0;
  }

  isZero(address: number, size: number): boolean {
    const { bytes } = this;
    for (let at = address; at < address + size; at++) {
      if (bytes[at] !== 0) {
        return false;
      }
    }
    return true;
  }

  watch(start: number, size: number, watcher: Watcher): Watch {
    const watch = { start, end: start + size, watcher, age: this.watchCount++, from: 0, to: 0 };
    for (let key = start >>> BUCKET_BITS; key * 2 ** BUCKET_BITS < watch.end; key++) {
      const bucket = this.buckets.get(key);
      if (bucket) {
        bucket.push(watch);
      } else {
        this.buckets.set(key, [watch]);
      }
    }
    return watch;
  }

  unwatch(watch?: Watch): void {
    if (!watch) {
      return;
    }
    for (let key = watch.start >>> BUCKET_BITS; key * 2 ** BUCKET_BITS < watch.end; key++) {
      const bucket = this.buckets.get(key) as Watch[];
      bucket[bucket.lastIndexOf(watch)] = bucket.at(-1) as Watch;
      bucket.pop();
    }
    watch.to = watch.end = 0;
  }

  /** A size of -1 reaches to the end of whatever holds the address. */
  touch(address: number, size: number): void {
    const end = address + (size < 0 ? 1 : size);
    for (let key = address >>> BUCKET_BITS; key <= (end - 1) >> BUCKET_BITS; key++) {
      for (const watch of this.buckets.get(key) ?? []) {
        if (watch.start < end && address < watch.end) {
          this.mark(watch, address, size < 0 ? watch.end : end);
        }
      }
    }
  }

  mark(watch: Watch, from: number, to: number): void {
    if (watch.to === 0) {
      this.touched.push(watch);
      watch.from = from;
    }
    watch.from = Math.min(watch.from, from);
    watch.to = Math.max(watch.to, to);
  }

  store(address: number, size: number): void {
    if (this.stores.length < MOST_STORES) {
      this.stores.push(address);
    }
    this.touch(address, size);
  }

  /** Since the last flush, by an assignment of the student's. */
  wasStored(address: number): boolean {
    return this.stores.includes(address);
  }

  allocate(address: number, size: number): void {
    this.free(address);
    this.blocks.set(address, { size });
  }

  /** Its owner is closed only after the next flush, since a vector may move it to a new block. */
  free(address: number): void {
    const block = this.blocks.get(address);
    this.blocks.delete(address);
    if (block?.owner) {
      this.unwatch(block.watch);
      this.freed.push(block);
    }
  }

  /** What shows a value of this type at this address. */
  find(address: number, type: Type): View | undefined {
    for (const { start, end, watcher } of this.buckets.get(address >>> BUCKET_BITS) ?? []) {
      const found = start <= address && address < end && watcher.find?.(address, type);
      if (found) {
        return found;
      }
    }
    return undefined;
  }

  /** Refreshes whatever was touched. A watcher may touch others in turn. */
  flush(): void {
    while (this.touched.length > 0) {
      const watches = this.touched;
      this.touched = [];
      for (const watch of watches.length > 1 ? watches.sort((a, b) => a.age - b.age) : watches) {
        const { from, to } = watch;
        watch.to = 0;
        if (to > 0) {
          watch.watcher.refresh(from, to);
        }
      }
    }
    this.forget();
  }

  /** Drops what was touched. */
  forget(): void {
    while (this.touched.length > 0) {
      (this.touched.pop() as Watch).to = 0;
    }
    while (this.freed.length > 0) {
      this.freed.pop()?.owner?.close();
    }
    this.splicedAt = 0;
    if (this.stores.length > 0) {
      this.stores = [];
    }
  }
}
