// Adds the calls that need types to the classes of a recorded program. Its bytecode shows every
// write to an element, a field or a static field, whatever expression made it.
import { callStatic, editCode, newMethod, OP, parameterTypes, pushShort, Spill } from "./bytecode";
import { type ClassFile, ENUM, type Member, NATIVE, STATIC, SYNTHETIC } from "./class-file";
import { annotate, putMethod, signatureOf } from "./edits";
import { nameIn, type Plan } from "./plan";
import { afterLibraryCall, hidesWrites, WRITES } from "./record-library";

export const RECORDER = "snakedice/Recorder";
const OBJECT = "Ljava/lang/Object;";
const LIST_FIELDS = "list$fields(I)V";
/** In the order of the instructions that store an element. */
const ELEMENT_TYPES = ["I", "J", "F", "D", OBJECT, "I", "I", "I"];
const UNSHOWN_TYPE = /^Ljava\/(io\/|util\/(Scanner|StringTokenizer)|lang\/StringBu)/;

const isShown = ({ flags, descriptor }: Member) =>
  (flags & (SYNTHETIC | ENUM)) === 0 && !UNSHOWN_TYPE.test(descriptor);
/** A ClassFile has one character for each byte of a name. */
const decoded = (name: string) =>
  new TextDecoder().decode(Uint8Array.from(name, (letter) => letter.charCodeAt(0)));

/** Gives the recorder the value that is on the stack. */
function push(file: ClassFile, type: string): number[] {
  const pushed = type.length > 1 ? OBJECT : type.replace(/[BS]/, "I");
  return callStatic(file, `${RECORDER}.push(${pushed})V`);
}

/** Whether these three come before a store of a constant in an array's initialiser. */
const areOfInitialiser = ([array, ...constants]: number[]) =>
  array === OP.dup && constants.every((op) => op >= OP.aconst_null && op <= OP.ldc2_w);

class ClassRecorder {
  constructor(
    private readonly classes: Map<string, ClassFile>,
    private readonly plan: Plan,
    private readonly mainClass: string,
  ) {}

  record(): void {
    const members = [...this.classes.values()].flatMap((file) => file.usedMethods());
    const usesIterators = members.some((member) => /Iterator\.remove\(/.test(member));
    for (const [owner, file] of this.classes) {
      for (const method of file.methods) {
        this.recordMethod(file, owner, method, usesIterators);
      }
    }
    for (const [owner] of [...this.classes].filter(([name]) => this.hasFields(name))) {
      this.addFieldList(owner);
    }
  }

  private parentOf(owner: string): string {
    return decoded(this.classes.get(owner)?.parent ?? "");
  }

  /** The class and those that it extends, up to the first that is the library's. */
  private lineage(owner: string): string[] {
    return this.classes.has(owner) ? [owner, ...this.lineage(this.parentOf(owner))] : [owner];
  }

  /** `new ArrayList<>() {{ add(1); }}` is recorded as a list, and an interface not at all. */
  private hasFields(owner: string): boolean {
    const file = this.classes.get(owner);
    const isCollection =
      this.parentOf(owner).startsWith("java/util/") &&
      file?.methods.every(({ name }) => name.startsWith("<"));
    return file !== undefined && !file.isInterface && !isCollection;
  }

  /** A static field has its class's name before it only if another has the same name. */
  private globalName(owner: string, name: string): number {
    const isTaken = [...this.classes].some(
      ([other, { fields }]) =>
        other !== owner && fields.some((each) => each.name === name && each.flags & STATIC),
    );
    const start = isTaken && owner !== this.mainClass ? `${owner.replace(/.*[/$]/, "")}.` : "";
    return nameIn(this.plan, start + decoded(name));
  }

  private setGlobal(file: ClassFile, owner: string, { name, descriptor }: Member): number[] {
    return [
      ...[OP.getstatic, ...file.reference(`${owner}.${name}:${descriptor}`)],
      ...push(file, descriptor),
      ...pushShort(this.globalName(owner, name)),
      ...callStatic(file, `${RECORDER}.setGlobal(I)V`),
    ];
  }

  private setField(file: ClassFile, name: string, value: number[], object: number[]): number[] {
    const named = pushShort(nameIn(this.plan, decoded(name)));
    return [...value, ...object, ...named, ...callStatic(file, `${RECORDER}.setField(II)V`)];
  }

  private addFieldList(owner: string): void {
    const [file, parent] = [this.classes.get(owner) as ClassFile, this.parentOf(owner)];
    const shown = file.fields.filter((field) => isShown(field) && !(field.flags & STATIC));
    const method = newMethod(LIST_FIELDS, ([self = [], object = []]) => [
      ...(this.hasFields(parent)
        ? [...self, ...object, OP.invokespecial, ...file.reference(`${parent}.${LIST_FIELDS}`)]
        : []),
      ...shown.flatMap(({ name, descriptor }) => {
        const read = [...self, OP.getfield, ...file.reference(`${owner}.${name}:${descriptor}`)];
        return this.setField(file, name, [...read, ...push(file, descriptor)], object);
      }),
    ]);
    putMethod(file, method);
    file.interfaces.push(file.type(`${RECORDER}$Fields`));
  }

  private fieldWrite(file: ClassFile, bytes: number[], spill: Spill): number[] {
    const [named = "", name = "", descriptor = ""] = file.memberAt(bytes).split(/[.:]/);
    const fieldOf = (owner: string) =>
      this.classes.get(owner)?.fields.find((field) => field.name === name);
    const owner = this.lineage(decoded(named)).find(fieldOf) ?? named;
    const field = fieldOf(owner);
    if (field ? !isShown(field) : owner !== "java/awt/Point") {
      return bytes;
    }
    if (field && bytes[0] === OP.putstatic) {
      return [...bytes, ...this.setGlobal(file, owner, field)];
    }
    const [kept, [object = [], value = []]] = spill.keep([OBJECT, descriptor]);
    const number = [...object, ...callStatic(file, `${WRITES}.numberOf(${OBJECT})I`)];
    const pushed = [...value, ...push(file, descriptor)];
    return [...kept, ...bytes, ...this.setField(file, name, pushed, number)];
  }

  private recordMethod(file: ClassFile, owner: string, method: Member, usesIterators: boolean) {
    const spill = new Spill(method);
    const mayHideWrites = file.methodHandles().some(hidesWrites);
    const recent = [0, 0, 0];
    let isEntered = false;
    const edit = (bytes: number[]): number[] => {
      const [op = OP.nop] = bytes;
      if (op >= OP.iastore && op <= OP.sastore && !areOfInitialiser(recent.slice(-3))) {
        const types = [OBJECT, "I", ELEMENT_TYPES[op - OP.iastore] as string];
        const [kept, [array = [], index = []]] = spill.keep(types);
        const report = callStatic(file, `${WRITES}.element(${OBJECT}I)V`);
        return [...kept, ...bytes, ...array, ...index, ...report];
      }
      if (op === OP.putfield || op === OP.putstatic) {
        return this.fieldWrite(file, bytes, spill);
      }
      if (op >= OP.ireturn && op <= OP.return && isEntered) {
        const result = method.descriptor.endsWith(")I")
          ? [OP.dup, ...callStatic(file, `${RECORDER}.result(I)V`)]
          : [];
        return [...result, ...callStatic(file, `${RECORDER}.leave()V`), ...bytes];
      }
      if (op < OP.invokevirtual || op > OP.invokeinterface) {
        return bytes;
      }
      const [named = "", signature] = file.memberAt(bytes).split(".");
      const member = `${this.lineage(decoded(named)).at(-1)}.${signature}`;
      isEntered ||= member === `${RECORDER}.enter(I)I`;
      const isStatic = op === OP.invokestatic;
      return afterLibraryCall(file, bytes, spill, {
        member,
        isStatic,
        usesIterators,
        mayHideWrites,
      });
    };
    const statics = file.fields.filter((field) => isShown(field) && field.flags & STATIC);
    editCode(file, method, (bytes, at) => {
      const edited = edit(bytes);
      recent.push(bytes[0] as number);
      return at === 0 && method.name === "<clinit>"
        ? [...statics.flatMap((field) => this.setGlobal(file, owner, field)), ...edited]
        : edited;
    });
    spill.reserve();
  }
}

/** Makes imports of Recorder.java's native methods. */
export function importNatives(file: ClassFile): void {
  for (const method of file.methods.filter(({ flags }) => flags & NATIVE)) {
    const name = method.name === "push" ? `push${parameterTypes(method.descriptor)}` : method.name;
    annotate(signatureOf(method), "Import", { module: "recorder", name })(file, RECORDER);
  }
}

/** `classes` are by name, such as pack/Main$Node. */
export function recordClasses(
  classes: Map<string, ClassFile>,
  plan: Plan,
  mainClass: string,
): void {
  new ClassRecorder(classes, plan, mainClass.replaceAll(".", "/")).record();
}
