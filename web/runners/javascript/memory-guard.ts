// A worker cannot measure its heap, and filling it kills the frame or the whole tab. Runaway
// memory nearly always piles up in one array, so pushes are weighed instead.

const BYTES_PER_ITEM = 8;
const LARGE_ITEM_LENGTH = 1024;

const { push } = Array.prototype;
const { apply } = Reflect;

/** `onGrowth` is told the least that an array now weighs, whenever that may matter. */
export function weighPushes(onGrowth: (bytes: number) => void): void {
  const weights = new WeakMap<object, number>();
  Array.prototype.push = function (this: unknown[], ...items: { length?: number }[]) {
    const length: number = apply(push, this, items);
    const itemLength = typeof items[0] === "object" ? (items[0]?.length ?? 0) : 0;
    if (itemLength >= LARGE_ITEM_LENGTH) {
      // One that was emptied in between starts afresh.
      weights.set(this, Math.min((weights.get(this) ?? 0) + itemLength, length * itemLength));
      onGrowth(BYTES_PER_ITEM * (weights.get(this) as number));
    } else if (length % LARGE_ITEM_LENGTH === 0) {
      onGrowth(BYTES_PER_ITEM * length);
    }
    return length;
  };
}
