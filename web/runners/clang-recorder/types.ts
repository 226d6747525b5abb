// From the debugging information's types to those that the recorder reads.
import { KIND } from "../recording-writer";
import { arrayOf } from "./arrays";
import type { Fields, Metadata } from "./metadata";
import type { ContainerType, Member, PointerType, RecordType, ScalarType, Type } from "./plan";

const HIDDEN: Type = { kind: "hidden", name: "", size: 0 };
const BIT: Type = { kind: "scalar", name: "bool", size: 1 / 8, form: "bit" };

const FORMS: Record<string, ScalarType["form"]> = {
  DW_ATE_signed: "signed",
  DW_ATE_signed_char: "signed",
  DW_ATE_unsigned: "unsigned",
  DW_ATE_unsigned_char: "unsigned",
  DW_ATE_boolean: "boolean",
  DW_ATE_float: "fraction",
};

const CONTAINERS = new Map<string, [ContainerType["kind"], number]>([
  ["vector", ["vector", KIND.list]],
  ["deque", ["deque", KIND.queue]],
  ["list", ["list", KIND.list]],
  ["set", ["tree", KIND.set]],
  ["multiset", ["tree", KIND.set]],
  ["map", ["tree", KIND.map]],
  ["multimap", ["tree", KIND.map]],
  ["unordered_set", ["hash", KIND.set]],
  ["unordered_multiset", ["hash", KIND.set]],
  ["unordered_map", ["hash", KIND.map]],
  ["unordered_multimap", ["hash", KIND.map]],
]);
const ADAPTERS = ["queue", "stack", "priority_queue"];

const bytesOf = (bits = "0"): number => Number(bits) / 8;

export function pointerTo(target: Type, use: PointerType["use"], offset = 0): Type {
  const name = `${target.name}*`;
  return target.kind === "hidden"
    ? HIDDEN
    : { kind: "pointer", name, size: 4, target, use, offset };
}

export class Types {
  private readonly known = new Map<string, Type>();

  constructor(private readonly metadata: Metadata) {}

  /** `alias` names a struct that has no name of its own. */
  get(id = "", alias = "struct"): Type {
    if (!this.known.has(id)) {
      const type = this.read(this.metadata.get(id), alias);
      // Reading a type that contains itself has made it already.
      this.known.set(id, this.known.get(id) ?? type);
    }
    return this.known.get(id) as Type;
  }

  private read(node: Fields, alias: string): Type {
    const { name = "", baseType } = node;
    const size = bytesOf(node.size);
    if (node.node === "DIBasicType") {
      const form = name === "char" ? "character" : FORMS[node.encoding ?? ""];
      return form && size <= 8 ? { kind: "scalar", name, size, form } : HIDDEN;
    }
    switch (node.tag?.replace("DW_TAG_", "")) {
      case "typedef":
        return this.get(baseType, name);
      case "const_type":
      case "volatile_type":
      case "restrict_type":
        return this.get(baseType);
      case "enumeration_type":
        return { kind: "scalar", name, size, form: "signed" };
      case "pointer_type":
        return pointerTo(this.get(baseType), "other");
      case "reference_type":
      case "rvalue_reference_type":
        return pointerTo(this.get(baseType), "reference");
      case "array_type":
        return arrayOf(
          this.get(baseType),
          this.metadata
            .list(node.elements)
            .map(({ count }) => ({ count: Math.max(0, Number(count) || 0), countIn: count })),
        );
      case "class_type":
        // One with no name is a lambda.
        return name ? this.readClass(node, name) : HIDDEN;
      case "structure_type":
      case "union_type":
        return this.readClass(node, name || alias);
      default:
        return HIDDEN;
    }
  }

  private readClass(node: Fields, name: string): Type {
    const size = bytesOf(node.size);
    if (!this.metadata.isStudents(node)) {
      return this.readLibraryClass(node, name.replace(/<.*/, ""), size);
    }
    const type: RecordType = { kind: "record", name, size, members: [] };
    // A member may point to this very type.
    this.known.set(node.id ?? "", type);
    type.members = this.membersOf(node).filter((member) => member.type.kind !== "hidden");
    return type;
  }

  /** With those that it inherits, and those of its members that have no name. */
  private membersOf(node: Fields, start = 0): Member[] {
    return this.metadata.list(node.elements).flatMap(({ tag, name, baseType, offset, flags }) => {
      const isData = tag === "DW_TAG_member" || tag === "DW_TAG_inheritance";
      if (!isData || /Static|BitField|Artificial|Virtual/.test(flags ?? "")) {
        return [];
      }
      const at = start + bytesOf(offset);
      return name && name !== "__base_"
        ? [{ name, offset: at, type: this.get(baseType) }]
        : this.membersOf(this.withoutTypedefs(baseType), at);
    });
  }

  private withoutTypedefs(id?: string): Fields {
    const node = this.metadata.get(id);
    return node.tag === "DW_TAG_typedef" ? this.withoutTypedefs(node.baseType) : node;
  }

  private readLibraryClass(node: Fields, template: string, size: number): Type {
    const named = (parts: Type[]) => `${template}<${parts.map(({ name }) => name).join(", ")}>`;
    const parameters = this.metadata.list(node.templateParams);
    const parameter = (index: number) => this.get(parameters[index]?.type);
    if (node.name?.startsWith("basic_string<char,")) {
      return { kind: "string", name: "string", size: 12 };
    }
    if (template === "pair" || template === "tuple") {
      const members = this.membersOf(node);
      const name = named(members.map(({ type }) => type));
      return members.length > 0 ? { kind: "tuple", name, size, members } : HIDDEN;
    }
    if (template === "array") {
      return this.membersOf(node)[0]?.type ?? HIDDEN;
    }
    if (template === "bitset") {
      const count = Number(parameters[0]?.value?.split(" ")[1] ?? 0);
      return arrayOf(BIT, [{ count }]);
    }
    if (ADAPTERS.includes(template)) {
      const inner = parameter(1);
      const name = named([parameter(0)]);
      return "shownAs" in inner ? { ...inner, name, size, shownAs: KIND.queue } : HIDDEN;
    }
    const [kind, shownAs = KIND.list] = CONTAINERS.get(template) ?? [];
    if (!kind) {
      return HIDDEN;
    }
    const first = parameter(0);
    const mapped = shownAs === KIND.map ? parameter(1) : undefined;
    if (first.kind === "hidden" || mapped?.kind === "hidden") {
      return HIDDEN;
    }
    const element = kind === "vector" && first.name === "bool" ? BIT : first;
    return {
      kind,
      name: named(mapped ? [first, mapped] : [first]),
      size,
      shownAs,
      element,
      mapped,
    };
  }
}
