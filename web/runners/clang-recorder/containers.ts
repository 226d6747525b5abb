// Containers whose elements each stay at an address of their own. The offsets are libc++'s.
import { TAG } from "../recording-writer";
import type { Memory } from "./memory";
import type { ContainerType, Type } from "./plan";
import { type Context, Root } from "./roots";
import { ABSENT, pack, payloadOf, tagOf, type Value, type View } from "./view";

const DEQUE = { map: 0, blocks: 4, start: 16, length: 20, blockBytes: 4096, fewestInBlock: 16 };
const TREE = { root: 4, left: 0, right: 4, contents: 13 };
const HASH = { first: 8, next: 0, contents: 8 };
const LIST = { first: 4, next: 4, contents: 8 };

abstract class Container implements View {
  value = ABSENT;
  protected address = 0;

  constructor(
    protected readonly context: Context,
    protected readonly type: ContainerType,
  ) {}

  update(address: number): Value {
    const { writer } = this.context;
    this.address = address;
    if (this.value === ABSENT) {
      const name = writer.text(this.type.name);
      this.value = pack(TAG.object, writer.create(this.type.shownAs, name, 0, TAG.none, 0));
    }
    this.match();
    return this.value;
  }

  find(address: number, type: Type): View | undefined {
    return address === this.address && type === this.type ? this : undefined;
  }

  /** Inserts and removes elements, until it has those that are in memory. */
  protected abstract match(): void;

  protected insert(type: Type, address: number, indexNow: () => number): Root {
    const { writer } = this.context;
    const object = payloadOf(this.value);
    const element = new Root(this.context, type, address, (value) =>
      writer.set(object, indexNow(), tagOf(value), payloadOf(value)),
    );
    const value = element.read();
    writer.insert(object, indexNow(), tagOf(value), payloadOf(value));
    return element;
  }

  protected remove(element: Root | undefined, index: number): void {
    element?.close();
    this.context.writer.remove(payloadOf(this.value), index);
  }
}

export class DequeView extends Container {
  /** By position, which counts on from `first` whatever is pushed or popped. */
  private readonly elements = new Map<number, Root>();
  private first = 0;

  close(): void {
    for (const element of this.elements.values()) {
      element.close();
    }
  }

  protected match(): void {
    const { memory } = this.context;
    const { elements, address } = this;
    const { size } = this.type.element;
    const inBlock = Math.max(Math.floor(DEQUE.blockBytes / size), DEQUE.fewestInBlock);
    const blocks = memory.word(address + DEQUE.blocks);
    const start = memory.word(address + DEQUE.start);
    const length = memory.word(address + DEQUE.length);
    const blockOf = (index: number) =>
      memory.word(blocks + 4 * Math.floor((start + index) / inBlock));
    const addressOf = (index: number) => blockOf(index) + ((start + index) % inBlock) * size;
    // It has been overwritten.
    if (length > 0 && ![0, length - 1].every((index) => memory.blocks.has(blockOf(index)))) {
      return;
    }
    const add = (position: number, index: number) =>
      elements.set(
        position,
        this.insert(this.type.element, addressOf(index), () => position - this.first),
      );
    const drop = (position: number) => {
      this.remove(elements.get(position), position - this.first);
      elements.delete(position);
    };
    const known = (index: number) => elements.get(this.first + index)?.address;

    const { popped, pushed } = changesAtFront(known, elements.size, addressOf, length);
    for (let count = 0; count < popped; count++, this.first++) {
      drop(this.first);
    }
    for (let index = pushed - 1; index >= 0; index--) {
      add(--this.first, index);
    }
    const isLastKept = (last: number) => last < length && known(last) === addressOf(last);
    while (elements.size > 0 && !isLastKept(elements.size - 1)) {
      drop(this.first + elements.size - 1);
    }
    while (elements.size < length) {
      add(this.first + elements.size, elements.size);
    }
  }
}

function changesAtFront(
  before: (index: number) => number | undefined,
  lengthBefore: number,
  now: (index: number) => number,
  length: number,
) {
  for (let count = 0; lengthBefore && length && count < Math.max(lengthBefore, length); count++) {
    if (before(count) === now(0)) {
      return { popped: count, pushed: 0 };
    }
    if (count < length && now(count) === before(0)) {
      return { popped: 0, pushed: count };
    }
  }
  return { popped: lengthBefore, pushed: 0 };
}

function alignmentOf(type: Type): number {
  if (type.kind === "array") {
    return type.element.size < 1 ? 4 : alignmentOf(type.element);
  }
  if (type.kind === "record" || type.kind === "tuple") {
    return Math.max(1, ...type.members.map((member) => alignmentOf(member.type)));
  }
  return type.kind === "scalar" ? type.size : 4;
}

const roundedUp = (offset: number, step: number): number => Math.ceil(offset / step) * step;

/** It ends at what is no node, or at one that it has met before. */
function nodesOf(memory: Memory, kind: ContainerType["kind"], address: number): Set<number> {
  const nodes = new Set<number>();
  const met = new Set<number>();
  const isNew = (node: number) => memory.blocks.has(node) && !met.has(node) && met.add(node);
  const visit = (node: number) => {
    if (isNew(node)) {
      visit(memory.word(node + TREE.left));
      nodes.add(node);
      visit(memory.word(node + TREE.right));
    }
  };
  if (kind === "tree") {
    visit(memory.word(address + TREE.root));
    return nodes;
  }
  const { first, next } = kind === "hash" ? HASH : LIST;
  // A list's last node leads back to the list itself.
  let node = memory.word(address + first);
  for (; node !== address && isNew(node); node = memory.word(node + next)) {
    nodes.add(node);
  }
  return nodes;
}

interface Entry {
  node: number;
  index: number;
  /** An element, or a key and its value. */
  parts: Root[];
}

/** Lists, sets and maps. */
export class NodesView extends Container {
  private readonly entries: Entry[] = [];

  close(): void {
    for (const part of this.entries.flatMap(({ parts }) => parts)) {
      part.close();
    }
  }

  protected match(): void {
    const { entries } = this;
    const nodes = nodesOf(this.context.memory, this.type.kind, this.address);
    for (let index = entries.length - 1; index >= 0; index--) {
      if (!nodes.has((entries[index] as Entry).node)) {
        this.drop(index);
      }
    }
    let index = 0;
    for (const node of nodes) {
      if (entries[index]?.node !== node) {
        const later = entries.findIndex((entry) => entry.node === node);
        if (later >= 0) {
          this.drop(later);
        }
        entries.splice(index, 0, this.add(node, index));
      }
      (entries[index] as Entry).index = index++;
    }
  }

  private add(node: number, index: number): Entry {
    const { kind, element, mapped } = this.type;
    const types = mapped ? [element, mapped] : [element];
    const { contents } = kind === "tree" ? TREE : kind === "hash" ? HASH : LIST;
    const start = node + roundedUp(contents, Math.max(...types.map(alignmentOf)));
    const entry: Entry = { node, index, parts: [] };
    entry.parts = types.map((type, part) => {
      const address = start + part * roundedUp(element.size, alignmentOf(type));
      return this.insert(type, address, () => entry.index * types.length + part);
    });
    return entry;
  }

  private drop(index: number): void {
    const [{ parts }] = this.entries.splice(index, 1) as [Entry];
    for (const part of parts) {
      this.remove(part, index * parts.length);
    }
  }
}
