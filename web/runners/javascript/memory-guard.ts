// A worker cannot measure its heap, and filling it kills the frame or the whole tab. Runaway
// memory nearly always piles up in one array, so array sizes are estimated at each push.

const BYTES_PER_ITEM = 8;
const LARGE_ITEM_LENGTH = 1024;

const { push } = Array.prototype;
const { apply } = Reflect;

/** `onGrowth` gets a lower bound on an array's bytes, whenever that may matter. */
export function trackArrayGrowth(onGrowth: (bytes: number) => void): void {
  const sizes = new WeakMap<object, number>();
  Array.prototype.push = function (this: unknown[], ...items: { length?: number }[]) {
    const length: number = apply(push, this, items);
    const itemLength = typeof items[0] === "object" ? (items[0]?.length ?? 0) : 0;
    if (itemLength >= LARGE_ITEM_LENGTH) {
      // One that was emptied in between starts afresh.
      sizes.set(this, Math.min((sizes.get(this) ?? 0) + itemLength, length * itemLength));
      onGrowth(BYTES_PER_ITEM * (sizes.get(this) as number));
    } else if (length % LARGE_ITEM_LENGTH === 0) {
      onGrowth(BYTES_PER_ITEM * length);
    }
    return length;
  };
}
