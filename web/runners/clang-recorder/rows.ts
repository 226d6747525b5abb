// Elements that lie side by side: arrays and vectors.
import { KIND, TAG } from "../recording-writer";
import { isSameType } from "./arrays";
import type { Block } from "./memory";
import type { ArrayType, ContainerType, Type } from "./plan";
import { type Context, isWritten, scalarAt } from "./roots";
import { ABSENT, NONE, pack, payloadOf, readWhole, tagOf, type Value, type View } from "./view";

const EVERYTHING = Number.POSITIVE_INFINITY;
/** The far end of the stack, which holds zeros. */
const ZEROS = 0;

export class Row implements View {
  value = ABSENT;
  private address = 0;
  private values: Value[] = [];
  private readonly views: (View | undefined)[] = [];
  private blank?: Value;

  constructor(
    private readonly context: Context,
    readonly type: ArrayType | ContainerType,
  ) {}

  update(address: number, from: number, to: number): Value {
    const { context, values, type } = this;
    this.address = address;
    if (this.value === ABSENT) {
      return this.create(type.kind === "array" ? type.shown : 0);
    }
    const { size } = type.element;
    const end = Math.min(values.length, Math.ceil((to - address) / size));
    for (let index = Math.max(0, Math.floor((from - address) / size)); index < end; index++) {
      const value = this.read(index, from, to);
      if (value !== values[index] || isWritten(context, type.element, address + index * size)) {
        this.set(index, value);
      }
    }
    return this.value;
  }

  refresh(from: number, to: number): void {
    this.update(this.address, from, to);
  }

  resize(address: number, length: number, hasMoved: boolean): void {
    const { values, views, context } = this;
    const { writer, memory } = context;
    const object = payloadOf(this.value);
    const growth = length - values.length;
    const shorter = Math.min(length, values.length);
    const spliced = (memory.splicedAt - this.address) / this.type.element.size;
    const at = Number.isInteger(spliced) && spliced >= 0 ? Math.min(spliced, shorter) : shorter;
    this.address = address;
    if (this.value === ABSENT) {
      this.create(length);
      return;
    }
    const [laterValues, laterViews] = [values.splice(at), views.splice(at)];
    for (let index = -growth - 1; index >= 0; index--) {
      laterViews[index]?.close?.();
      writer.remove(object, at + index);
    }
    for (let index = at; index < at + growth; index++) {
      const value = this.read(index, 0, EVERYTHING);
      writer.insert(object, index, tagOf(value), payloadOf(value));
      values.push(value);
    }
    for (let index = Math.max(0, -growth); index < laterValues.length; index++) {
      views[values.length] = laterViews[index];
      values.push(laterValues[index] as Value);
    }
    if (hasMoved || at < shorter) {
      this.update(address, 0, EVERYTHING);
    }
  }

  find(address: number, type: Type): View | undefined {
    const { element } = this.type;
    const asArray = type.kind === "array" && !type.count;
    const isWanted = asArray ? isSameType(element, type.element) : isSameType(this.type, type);
    if (address === this.address && isWanted && (asArray || this.type.kind === "array")) {
      return this;
    }
    const index = Math.floor((address - this.address) / element.size);
    if (this.blank !== undefined && this.values[index] === this.blank && !this.views[index]) {
      this.set(index, this.open(index));
    }
    return this.views[index]?.find?.(address, type);
  }

  close(): void {
    for (const view of this.views) {
      view?.close?.();
    }
  }

  private create(length: number): Value {
    const { context, type } = this;
    const { writer, blanks } = context;
    const { element } = type;
    if (type.kind === "array" && type.sharesBlanks) {
      this.blank = blanks.get(element) ?? readWhole(context.open(element), ZEROS);
      blanks.set(element, this.blank);
    }
    // The last element of an oversized array is the likeliest to be like the others.
    const isPlain = element.kind === "scalar" && length > 0;
    const fill = isPlain ? this.read(length - 1, 0, 0) : (this.blank ?? NONE);
    const kind = type.kind === "array" ? KIND.list : type.shownAs;
    const object = writer.create(
      kind,
      writer.text(type.name),
      length,
      tagOf(fill),
      payloadOf(fill),
    );
    this.value = pack(TAG.object, object);
    this.values = new Array(length).fill(fill);
    if (!isPlain || payloadOf(fill) !== 0 || !this.isZero(length)) {
      this.update(this.address, 0, EVERYTHING);
    }
    return this.value;
  }

  private isZero(length: number): boolean {
    return this.context.memory.isZero(this.address, length * this.type.element.size);
  }

  private read(index: number, from: number, to: number): Value {
    const { context, blank } = this;
    const { element } = this.type;
    const address = this.address + index * element.size;
    if (element.kind === "scalar") {
      return scalarAt(context, element, address);
    }
    const view = this.views[index];
    if (view) {
      return view.update(address, from, to);
    }
    const isBlank = blank !== undefined && context.memory.isZero(address, element.size);
    return isBlank ? blank : this.open(index);
  }

  private open(index: number): Value {
    const view = this.context.open(this.type.element);
    this.views[index] = view;
    return readWhole(view, this.address + index * this.type.element.size);
  }

  private set(index: number, value: Value): void {
    this.values[index] = value;
    this.context.writer.set(payloadOf(this.value), index, tagOf(value), payloadOf(value));
  }
}

/** Its object belongs to its block, so that it is the same after a swap, a move or a return. */
export class VectorView implements View {
  private address = 0;
  private start = 0;
  private block?: Block;
  private row?: Row;

  constructor(
    private readonly context: Context,
    private readonly type: ContainerType,
  ) {}

  get value(): Value {
    return this.row?.value ?? ABSENT;
  }

  update(address: number): Value {
    const { memory } = this.context;
    const { size } = this.type.element;
    const [start, second] = [memory.word(address), memory.word(address + 4)];
    const length = size < 1 ? second : (second - start) / size;
    const block = memory.blocks.get(start);
    this.address = address;
    // It has been destroyed or overwritten.
    if (!Number.isInteger(length) || length < 0 || length * size > (block?.size ?? 0)) {
      return this.value;
    }
    if (start !== 0 && !block) {
      return this.value;
    }
    const hasMoved = block !== this.block || !this.row;
    const row = hasMoved ? this.rowFor(start, block) : (this.row as Row);
    [this.row, this.block, this.start] = [row, block, start];
    row.resize(start, length, hasMoved);
    return row.value;
  }

  find(address: number, type: Type): View | undefined {
    return address === this.address && type === this.type ? this : undefined;
  }

  private rowFor(start: number, block?: Block): Row {
    const { context, block: old } = this;
    const { memory } = context;
    if (block?.owner instanceof Row) {
      return block.owner;
    }
    const wasGivenAway = old && memory.blocks.get(this.start) === old;
    const row = this.row && !wasGivenAway ? this.row : new Row(context, this.type);
    if (old && !wasGivenAway) {
      old.owner = undefined;
    }
    if (block) {
      block.owner?.close();
      block.owner = row;
      block.watch = memory.watch(start, block.size, row);
    }
    return row;
  }
}
