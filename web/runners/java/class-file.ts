// Reads a .class file, edits its methods, and writes it again (JVM specification, chapter 4).

export const PUBLIC = 0x1;
export const STATIC = 0x8;
export const BRIDGE = 0x40;
export const NATIVE = 0x100;
const INTERFACE = 0x200;
export const SYNTHETIC = 0x1000;
export const ENUM = 0x4000;

export interface Attribute {
  name: string;
  bytes: number[];
}

export interface Member {
  flags: number;
  name: string;
  descriptor: string;
  attributes: Attribute[];
}

const [TEXT, LONG, DOUBLE, CLASS, FIELD, METHOD, NAME_AND_TYPE] = [1, 5, 6, 7, 9, 10, 12];
const [INTERFACE_METHOD, METHOD_HANDLE] = [11, 15];
/** The size of each kind of constant, by tag. */
const CONSTANT_BYTES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];

export const u2 = (value: number) => [(value >> 8) & 255, value & 255];
export const u4 = (value: number) => [...u2(value >> 16), ...u2(value)];

export class Cursor {
  at = 0;

  constructor(private readonly bytes: number[]) {}

  take(count: number): number[] {
    this.at += count;
    return this.bytes.slice(this.at - count, this.at);
  }

  number(size: number): number {
    return this.take(size).reduce((value, byte) => (value << 8) | byte, 0);
  }

  list<Item>(read: () => Item): Item[] {
    return Array.from({ length: this.number(2) }, read);
  }
}

export class ClassFile {
  methods: Member[];
  interfaces: number[][];
  readonly fields: Member[];
  private readonly attributes: Attribute[];
  private readonly version: number[];
  private readonly heading: number[];
  private readonly constants: number[][] = [[]];
  /** With one character a byte, so that any name is written back as it was. */
  private readonly texts: string[] = [];

  constructor(bytes: Uint8Array | Int8Array) {
    const cursor = new Cursor(Array.from(bytes, (byte) => byte & 255));
    this.version = cursor.take(8);
    for (const count = cursor.number(2); this.constants.length < count; ) {
      const tag = cursor.number(1);
      if (tag === TEXT) {
        this.setText(this.constants.length, String.fromCharCode(...cursor.take(cursor.number(2))));
      } else {
        this.constants.push([tag, ...cursor.take(CONSTANT_BYTES[tag] ?? 0)]);
      }
      if (tag === LONG || tag === DOUBLE) {
        this.constants.push([]);
      }
    }
    this.heading = cursor.take(6);
    this.interfaces = cursor.list(() => cursor.take(2));
    this.fields = this.readMembers(cursor);
    this.methods = this.readMembers(cursor);
    this.attributes = this.readAttributes(cursor);
  }

  get isInterface(): boolean {
    return (new Cursor(this.heading).number(2) & INTERFACE) !== 0;
  }

  /** The class that it extends. */
  get parent(): string {
    return this.typeAt(new Cursor(this.heading.slice(4)).number(2));
  }

  readAttributes(cursor: Cursor): Attribute[] {
    return cursor.list(() => ({
      name: this.readText(cursor),
      bytes: cursor.take(cursor.number(4)),
    }));
  }

  writeAttributes(attributes: Attribute[]): number[] {
    const written = attributes.flatMap(({ name, bytes }) =>
      this.text(name).concat(u4(bytes.length), bytes),
    );
    return u2(attributes.length).concat(written);
  }

  /** The two bytes by which a text is named. */
  text(text: string): number[] {
    const index = this.texts.indexOf(text);
    return index < 0 ? this.setText(this.constants.length, text) : u2(index);
  }

  /** The same for a class. */
  type(name: string): number[] {
    return this.add([CLASS, ...this.text(name)]);
  }

  /** The same for a method or a field, such as java/lang/Math.max(JJ)J or java/awt/Point.x:I. */
  reference(member: string): number[] {
    const [owner = "", name = "", descriptor = ""] = member.split(/[.:]|(?=\()/);
    const signature = this.add([NAME_AND_TYPE, ...this.text(name), ...this.text(descriptor)]);
    const type = this.type(String.fromCharCode(...new TextEncoder().encode(owner)));
    return this.add([member.includes(":") ? FIELD : METHOD, ...type, ...signature]);
  }

  typeAt(index: number): string {
    return this.readText(new Cursor(this.constants[index]?.slice(1) ?? []));
  }

  /** What an instruction names, in the form that `reference` takes. */
  memberAt(instruction: number[]): string {
    return this.describe(this.constants[new Cursor(instruction.slice(1)).number(2)] ?? []);
  }

  /** The methods that it calls or refers to. */
  usedMethods(): string[] {
    const used = this.constants.filter(([tag]) => tag === METHOD || tag === INTERFACE_METHOD);
    return used.map((constant) => this.describe(constant));
  }

  /** What its lambdas and method references call. */
  methodHandles(): string[] {
    const handles = this.constants.filter(([tag]) => tag === METHOD_HANDLE);
    return handles.map((handle) => this.memberAt(handle.slice(1)));
  }

  /** Wherever it is mentioned. */
  rename(from: string, to: string): void {
    this.texts.forEach((text, index) => {
      this.setText(index, text.replaceAll(from, to));
    });
    for (const member of [...this.fields, ...this.methods]) {
      member.descriptor = member.descriptor.replaceAll(from, to);
    }
  }

  toBytes(): Uint8Array {
    // The body first, since writing it may add constants.
    const body = this.heading.concat(
      u2(this.interfaces.length),
      this.interfaces.flat(),
      this.writeMembers(this.fields),
      this.writeMembers(this.methods),
      this.writeAttributes(this.attributes),
    );
    return new Uint8Array(
      this.version.concat(u2(this.constants.length), this.constants.flat(), body),
    );
  }

  private describe([tag, ...parts]: number[]): string {
    const cursor = new Cursor(parts);
    const owner = this.typeAt(cursor.number(2));
    const signature = new Cursor(this.constants[cursor.number(2)]?.slice(1) ?? []);
    const name = this.readText(signature);
    return `${owner}.${name}${tag === FIELD ? ":" : ""}${this.readText(signature)}`;
  }

  private readText(cursor: Cursor): string {
    return this.texts[cursor.number(2)] ?? "";
  }

  private readMembers(cursor: Cursor): Member[] {
    return cursor.list(() => ({
      flags: cursor.number(2),
      name: this.readText(cursor),
      descriptor: this.readText(cursor),
      attributes: this.readAttributes(cursor),
    }));
  }

  private writeMembers(members: Member[]): number[] {
    const written = members.flatMap(({ flags, name, descriptor, attributes }) =>
      u2(flags).concat(this.text(name), this.text(descriptor), this.writeAttributes(attributes)),
    );
    return u2(members.length).concat(written);
  }

  private add(constant: number[]): number[] {
    return u2(this.constants.push(constant) - 1);
  }

  private setText(index: number, text: string): number[] {
    const bytes = Array.from(text, (letter) => letter.charCodeAt(0));
    this.texts[index] = text;
    this.constants[index] = [TEXT, ...u2(bytes.length), ...bytes];
    return u2(index);
  }
}
