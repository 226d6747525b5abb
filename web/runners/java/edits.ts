// The kinds of change that the workarounds make to a class.
import { callStatic, editCode, newMethod, OP } from "./bytecode";
import { type ClassFile, type Member, u2 } from "./class-file";

/** `owner` is the class's name as a program knows it, such as java/lang/Long. */
export type Edit = (file: ClassFile, owner: string) => void;

export const ADDITIONS = "snakedice/Additions";

/** TeaVM keeps java/lang/Long as org/teavm/classlib/java/lang/TLong, and renames it as it links. */
export const inLibrary = (name: string) => name.replace(/^(java\/.*\/)/, "org/teavm/classlib/$1T");

export function signatureOf({ name, descriptor }: Member): string {
  return name + descriptor.replace(/org\/teavm\/classlib\/([a-z/]+)T/g, "$1");
}

export function putMethod(file: ClassFile, method: Member): void {
  const others = file.methods.filter((each) => signatureOf(each) !== signatureOf(method));
  file.methods = [...others, method];
}

/** Adds or replaces methods. Each calls its namesake in Additions.java, passing `this` first. */
export function supply(...signatures: string[]): Edit {
  return (file, owner) => {
    for (const signature of signatures) {
      const target = signature.startsWith("static ")
        ? signature.replace("static ", "")
        : signature.replace("(", `(L${owner};`);
      const call = callStatic(file, `${ADDITIONS}.${target}`);
      putMethod(
        file,
        newMethod(signature, (loads) => [...loads.flat(), ...call]),
      );
    }
  };
}

/** Adds a constructor that calls another, with the arguments that `choose` loads. */
export function construct(
  descriptor: string,
  other: string,
  choose: (loads: number[][], file: ClassFile) => number[],
): Edit {
  return (file, owner) => {
    const call = [OP.invokespecial, ...file.reference(`${owner}.<init>${other}`)];
    putMethod(
      file,
      newMethod(`<init>${descriptor}`, ([self = [], ...loads]) => [
        ...self,
        ...choose(loads, file),
        ...call,
      ]),
    );
  };
}

/** Runs some code at the start of the methods whose signature begins with `start`. */
export function prefix(start: string, code: (file: ClassFile) => number[]): Edit {
  return (file) => {
    for (const method of file.methods.filter((each) => signatureOf(each).startsWith(start))) {
      editCode(file, method, (bytes, at) => (at === 0 ? [...code(file), ...bytes] : bytes));
    }
  };
}

/** Calls a method of Additions.java instead of, or before, the instructions with these opcodes. */
export function intercept(how: "instead" | "before", methods: Record<number, string>): Edit {
  return (file) => {
    for (const method of file.methods) {
      editCode(file, method, (bytes) => {
        const target = methods[bytes[0] ?? OP.nop];
        const kept = !target || how === "before" ? bytes : [];
        return target ? [...callStatic(file, `${ADDITIONS}.${target}`), ...kept] : kept;
      });
    }
  };
}

/** Sets an attribute of the methods whose signature begins with `start`. */
function setAttribute(file: ClassFile, start: string, name: string, bytes: number[]): void {
  const methods = file.methods.filter((each) => signatureOf(each).startsWith(start));
  if (methods.length === 0) {
    throw new Error(`There is no method ${start}.`);
  }
  for (const method of methods) {
    const others = method.attributes.filter((each) => each.name !== name);
    method.attributes = [...others, { name, bytes }];
  }
}

/** Declares the checked exceptions of a method. */
export function throwing(start: string, ...exceptions: string[]): Edit {
  return (file) => {
    const types = exceptions.flatMap((name) => file.type(name));
    setAttribute(file, start, "Exceptions", [...u2(exceptions.length), ...types]);
  };
}

/** Declares the generic types of a method, in the notation of class files. */
export function generic(start: string, signature: string): Edit {
  return (file) => setAttribute(file, start, "Signature", file.text(signature));
}

/** Gives a method one of TeaVM's annotations, such as Import. */
export function annotate(signature: string, type: string, values: Record<string, string>): Edit {
  return (file) => {
    const pairs = Object.entries(values).map(([key, value]) => [
      ...file.text(key),
      "s".charCodeAt(0),
      ...file.text(value),
    ]);
    const annotation = [...file.text(`Lorg/teavm/interop/${type};`), ...u2(pairs.length)];
    const bytes = [...u2(1), ...annotation, ...pairs.flat()];
    setAttribute(file, signature, "RuntimeVisibleAnnotations", bytes);
  };
}

export function inTurn(...edits: Edit[]): Edit {
  return (file, owner) => {
    for (const edit of edits) {
      edit(file, owner);
    }
  };
}
