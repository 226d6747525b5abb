// A pointer or a reference shows the very object that it leads to, where that is known.
import { TAG } from "../recording-writer";
import { arrayOf, isSameType } from "./arrays";
import type { Watch } from "./memory";
import type { PointerType, Type } from "./plan";
import { type Context, Root } from "./roots";
import { ABSENT, NONE, pack, type Value, type View } from "./view";

/** Before elements that have a destructor, new[] keeps their count. */
const ARRAY_HEADERS = [0, 4, 8];

/** The others can be replaced as a whole, which whatever leads to them must follow. */
const keepsItsObject = ({ kind }: Type): boolean => !/scalar|string|vector|pointer/.test(kind);

export class PointerView implements View {
  value = ABSENT;
  private target = 0;
  /** Shows a target that nothing else does. */
  private own?: Root;
  private watch?: Watch;
  private address = 0;

  constructor(
    private readonly context: Context,
    private readonly type: PointerType,
  ) {}

  update(address: number): Value {
    const { memory, writer } = this.context;
    const { use, offset } = this.type;
    const pointer = memory.word(address);
    const target = pointer && pointer + offset;
    this.address = address;
    if (target !== this.target) {
      this.close();
      this.target = target;
    }
    const isValid = target !== 0 && memory.has(target, this.type.target.size);
    const value = isValid ? (this.asArray() ?? this.asSingle()) : undefined;
    const raw = () => (target ? pack(TAG.other, writer.text(`0x${target.toString(16)}`)) : NONE);
    this.value = value ?? (use === "reference" ? ABSENT : raw());
    return this.value;
  }

  close(): void {
    this.own?.close();
    this.context.memory.unwatch(this.watch);
    this.own = this.watch = undefined;
  }

  private asArray(): Value | undefined {
    const { target: element, use } = this.type;
    if (use === "reference") {
      return undefined;
    }
    const mayBeArray = use === "parameter" || /scalar|array|pointer/.test(element.kind);
    const array: Type = { kind: "array", name: "", size: 0, element, count: 0, shown: 0 };
    const found = mayBeArray ? this.context.memory.find(this.target, array) : undefined;
    return found?.value ?? this.asBlock();
  }

  /** The first pointer to a block tells what it holds. */
  private asBlock(): Value | undefined {
    const { context, target } = this;
    const { blocks } = context.memory;
    const element = this.type.target;
    const headers = /scalar|pointer/.test(element.kind) ? [0] : ARRAY_HEADERS;
    const header = headers.find((size) => blocks.has(target - size)) ?? 0;
    const block = blocks.get(target - header);
    const count = Math.floor(((block?.size ?? 0) - header) / element.size);
    if (!block || !Number.isFinite(count) || count === 0) {
      return undefined;
    }
    const isSingle = count === 1 && !/scalar|array|pointer/.test(element.kind);
    const type = isSingle ? element : arrayOf(element, [{ count }]);
    if (!block.owner) {
      const root = new Root(context, type, target);
      [block.owner, block.watch] = [root, root.watch];
      root.read();
    }
    const { owner } = block;
    const isShown = owner instanceof Root && isSameType(owner.type, type) && keepsItsObject(type);
    return isShown && owner.address === target ? owner.view.value : undefined;
  }

  private asSingle(): Value | undefined {
    const { context, target } = this;
    const { memory } = context;
    const { target: type, use } = this.type;
    if (use !== "reference" && /scalar|pointer/.test(type.kind)) {
      return undefined;
    }
    const touchPointer = () => memory.touch(this.address, this.type.size);
    const found = this.own ? undefined : memory.find(target, type);
    if (found && !keepsItsObject(type)) {
      this.watch ??= memory.watch(target, type.size, { refresh: touchPointer });
    } else if (!found && !this.own && use !== "other") {
      this.own = new Root(context, type, target, touchPointer);
      this.own.read();
    }
    return (found ?? this.own?.view)?.value;
  }
}
