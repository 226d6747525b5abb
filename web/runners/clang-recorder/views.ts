// Chooses the view for a type, and has those of scalars, strings, structs and tuples.
import { KIND, TAG } from "../recording-writer";
import { DequeView, NodesView } from "./containers";
import type { Watch } from "./memory";
import type { RecordType, ScalarType, Type } from "./plan";
import { PointerView } from "./pointers";
import { type Context, isWritten, scalarAt } from "./roots";
import { Row, VectorView } from "./rows";
import { ABSENT, NONE, pack, payloadOf, tagOf, type Value, type View } from "./view";

/** In libc++, a string's last byte has its length, or says that its letters are elsewhere. */
const STRING = { size: 12, letters: 0, length: 4, isLong: 128, mostBytes: 4000 };
const decoder = new TextDecoder();

class ScalarView implements View {
  value = ABSENT;

  constructor(
    private readonly context: Context,
    private readonly type: ScalarType,
  ) {}

  update(address: number): Value {
    this.value = scalarAt(this.context, this.type, address);
    return this.value;
  }
}

class StringView implements View {
  value = ABSENT;
  private address = 0;
  private letters?: Watch;

  constructor(private readonly context: Context) {}

  update(address: number): Value {
    const { memory, writer } = this.context;
    const last = memory.bytes[address + STRING.size - 1] ?? 0;
    const isLong = last >= STRING.isLong;
    const start = isLong ? memory.word(address + STRING.letters) : address;
    const length = Math.min(isLong ? memory.word(address + STRING.length) : last, STRING.mostBytes);
    this.address = address;
    this.close();
    if (isLong) {
      const refresh = () => memory.touch(this.address, STRING.size);
      this.letters = memory.watch(start, length, { refresh });
    }
    const text = decoder.decode(memory.bytes.subarray(start, start + length));
    this.value = pack(TAG.string, writer.text(text));
    return this.value;
  }

  find(address: number, { kind }: Type): View | undefined {
    return address === this.address && kind === "string" ? this : undefined;
  }

  close(): void {
    this.context.memory.unwatch(this.letters);
    this.letters = undefined;
  }
}

class RecordView implements View {
  value = ABSENT;
  private address = 0;
  private readonly views: View[];

  constructor(
    private readonly context: Context,
    private readonly type: RecordType,
  ) {
    this.views = type.members.map((member) => context.open(member.type));
  }

  update(address: number, from: number, to: number): Value {
    const { context } = this;
    const { writer } = context;
    const { kind, name, members } = this.type;
    this.address = address;
    if (this.value === ABSENT) {
      const length = kind === "tuple" ? members.length : 0;
      this.value = pack(TAG.object, writer.create(KIND[kind], writer.text(name), length, 0, 0));
    }
    members.forEach(({ name, offset, type }, index) => {
      const [view, at] = [this.views[index] as View, address + offset];
      const before = view.value;
      if (at >= to || at + type.size <= from) {
        return;
      }
      const value = view.update(at, from, to);
      if (value === before && !isWritten(context, type, at)) {
        return;
      }
      if (kind === "tuple") {
        writer.set(payloadOf(this.value), index, tagOf(value), payloadOf(value));
      } else {
        writer.field(payloadOf(this.value), writer.text(name), tagOf(value), payloadOf(value));
      }
    });
    return this.value;
  }

  find(address: number, type: Type): View | undefined {
    if (address === this.address && type === this.type) {
      return this;
    }
    const index = this.type.members.findIndex(
      (member) => address < this.address + member.offset + member.type.size,
    );
    return this.views[index]?.find?.(address, type);
  }

  close(): void {
    for (const view of this.views) {
      view.close?.();
    }
  }
}

export function openView(context: Context, type: Type): View {
  switch (type.kind) {
    case "scalar":
      return new ScalarView(context, type);
    case "string":
      return new StringView(context);
    case "record":
    case "tuple":
      return new RecordView(context, type);
    case "array":
      return new Row(context, type);
    case "vector":
      return new VectorView(context, type);
    case "deque":
      return new DequeView(context, type);
    case "pointer":
      return new PointerView(context, type);
    case "hidden":
      return { value: NONE, update: () => NONE };
    default:
      return new NodesView(context, type);
  }
}
