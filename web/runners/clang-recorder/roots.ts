// What all views work with, and the roots from which changes reach them.
import { type RecordingWriter, TAG } from "../recording-writer";
import type { Memory, Watch, Watcher } from "./memory";
import type { ScalarType, Type } from "./plan";
import { ABSENT, pack, readWhole, type Value, type View } from "./view";

export interface Context {
  memory: Memory;
  writer: RecordingWriter;
  open(type: Type): View;
  /** The values that the all-zero elements of large arrays share, within one statement. */
  blanks: Map<Type, Value>;
}

/** A scalar that was assigned the value it had is recorded too, so that it has the right writer. */
export function isWritten({ memory }: Context, type: Type, address: number): boolean {
  return type.kind === "scalar" && memory.wasStored(address);
}

function numberAt(data: DataView, { size, form }: ScalarType, at: number): number | bigint {
  if (form === "fraction") {
    return size === 4
      ? Number(data.getFloat32(at, true).toPrecision(7))
      : data.getFloat64(at, true);
  }
  if (form === "unsigned" && size === 8) {
    return data.getBigUint64(at, true);
  }
  if (size === 8) {
    const low = data.getInt32(at, true);
    return data.getInt32(at + 4, true) === low >> 31 ? low : data.getBigInt64(at, true);
  }
  const signed =
    size === 4 ? data.getInt32(at, true) : size === 2 ? data.getInt16(at, true) : data.getInt8(at);
  return form === "unsigned" && signed < 0 ? signed + 256 ** size : signed;
}

export function scalarAt({ memory, writer }: Context, type: ScalarType, address: number): Value {
  const { form } = type;
  if (form === "bit") {
    return pack(TAG.boolean, (memory.data.getUint8(address) >> ((address * 8) & 7)) & 1);
  }
  const number = numberAt(memory.data, type, address);
  if (form === "fraction" || number >= 2 ** 31 || number < -(2 ** 31)) {
    return pack(TAG.other, writer.text(String(number)));
  }
  if (form === "boolean") {
    return pack(TAG.boolean, number ? 1 : 0);
  }
  return pack(form === "character" && number >= 0 ? TAG.character : TAG.integer, Number(number));
}

/** How many of its bytes are recorded, from its start. */
function reachOf(type: Type): number {
  return type.kind === "array" ? Math.ceil(type.shown * type.element.size) : type.size;
}

/** A value that is no part of another's bytes: a variable, a block, or an element of a deque. */
export class Root implements Watcher {
  readonly view: View;
  readonly watch: Watch;
  value = ABSENT;

  constructor(
    private readonly context: Context,
    readonly type: Type,
    readonly address: number,
    private readonly onWrite?: (value: Value) => void,
  ) {
    this.view = context.open(type);
    this.watch = context.memory.watch(address, reachOf(type), this);
  }

  /** Without `onWrite`. */
  read(): Value {
    this.value = readWhole(this.view, this.address);
    return this.value;
  }

  refresh(from: number, to: number): void {
    const { view, address, value } = this;
    this.value = value === ABSENT ? readWhole(view, address) : view.update(address, from, to);
    if (this.value !== value || isWritten(this.context, this.type, address)) {
      this.onWrite?.(this.value);
    }
  }

  find(address: number, type: Type): View | undefined {
    return this.view.find?.(address, type);
  }

  close(): void {
    this.context.memory.unwatch(this.watch);
    this.view.close?.();
  }
}
