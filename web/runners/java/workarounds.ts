// Every way in which the toolchain is brought closer to a JDK. Nearly all are changes to class
// files, made in the sandbox. tests/programs/quirks/java.mjs tests each one.

import type { Limits, Source } from "../contract";
import { withoutAnnotations } from "./annotations";
import { callStatic, editCode, newMethod, OP } from "./bytecode";
import { BRIDGE, PUBLIC } from "./class-file";
import {
  ADDITIONS,
  construct,
  type Edit,
  importFrom,
  intercept,
  prefix,
  putMethod,
  signatureOf,
  supply,
} from "./edits";
import { withoutMemoryMaximum } from "./memory-section";
import { makeRowByRow } from "./nested-arrays";

type Edits = Record<string, Edit>;

interface Workaround {
  reason: string;
  /** A change to the student's text, which keeps its lines, strings and comments. */
  rewrite?: (code: string) => string;
  /** Changes to what javac sees, by class. */
  declarations?: Edits;
  /** Changes to what TeaVM links. */
  library?: Edits;
  /** Changes to the two alike. */
  both?: Edits;
  /** A change to each of the student's classes. */
  student?: Edit;
  /** One of the .java files beside this one, linked `unless` the student's code matches. */
  link?: { name: string; unless?: RegExp; edit?: (source: Source) => Edit };
  /** A library class that only such a file supplies, for javac to see. */
  declare?: string;
  /** A change to the compiled program. */
  finish?: (module: Uint8Array) => Uint8Array<ArrayBuffer>;
  /** Functions for the program to import, each time it runs. */
  imports?: (limits: Limits) => WebAssembly.Imports;
}

const STRING = "Ljava/lang/String;";
const OBJECT = "Ljava/lang/Object;";
const RUNNABLE = "Ljava/lang/Runnable;";
const POINT = "Ljava/awt/Point;";
const HEAP = "org/teavm/backend/wasm/WasmHeap";
const NUMBERS = (type: string) =>
  supply(...["max", "min", "sum"].map((name) => `static ${name}(${type}${type})${type}`));

export const LAUNCHER = "snakedice/Launcher";

const forEach = (classes: string[], edit: Edit): Edits =>
  Object.fromEntries(classes.map((name) => [`java/${name}`, edit]));

const setToPowerOfTwo = (slot: number, power: number) => [
  OP.bipush,
  1,
  OP.bipush,
  power,
  OP.ishl,
  OP.istore,
  slot,
];

export const WORKAROUNDS: Workaround[] = [
  {
    reason: "Any annotation, such as @Override or @SuppressWarnings, crashes javac.",
    rewrite: withoutAnnotations,
  },
  {
    reason:
      "getClass, getMessage, clone and others are declared with a 0 after the name, and " +
      "StringBuilder.append(Object) is declared twice, which makes it ambiguous.",
    declarations: forEach(
      [
        ...["Object", "Throwable", "StringBuilder", "AbstractStringBuilder", "StringBuffer"].map(
          (name) => `lang/${name}`,
        ),
        ...["ArrayList", "BitSet", "EnumMap", "HashMap", "HashSet", "TreeSet"].map(
          (name) => `util/${name}`,
        ),
      ],
      (file, owner) => {
        const isRepeated = (name: string) => owner.endsWith("Throwable") && name === "getClass0";
        for (const method of file.methods.splice(0).filter(({ name }) => !isRepeated(name))) {
          putMethod(file, { ...method, name: method.name.replace(/0$/, "") });
        }
      },
    ),
  },
  {
    reason: "BufferedReader.ready is declared without IOException, so catching that is refused.",
    declarations: {
      "java/io/BufferedReader": (file) => {
        file.methods = file.methods.filter(({ name }) => name !== "ready");
      },
    },
  },
  {
    reason: "Iterator.remove has no default, so an iterator without it is refused.",
    both: { "java/util/Iterator": supply("remove()V") },
  },
  {
    reason: "Supplied methods need bodies, and only an annotation can name an import.",
    link: {
      name: ADDITIONS,
      edit: () =>
        importFrom({
          "exit(I)V": ["wasi_snapshot_preview1", "proc_exit"],
          "heapBytes()I": ["snakedice", "heapBytes"],
        }),
    },
  },
  {
    reason: "An uncaught exception is reported without its name, so main is wrapped.",
    link: {
      name: LAUNCHER,
      edit:
        ({ mainClass }) =>
        (file) => {
          const main = callStatic(file, `${mainClass.replaceAll(".", "/")}.main([${STRING})V`);
          putMethod(
            file,
            newMethod(`static callMain([${STRING})V`, (loads) => [...loads.flat(), ...main]),
          );
        },
    },
  },
  {
    reason: "The library's Scanner takes seconds to compile. It stays for the rarer methods.",
    link: {
      name: "org/teavm/classlib/java/util/TScanner",
      unless:
        /\b(use(Delimiter|Locale|Radix)|find(InLine|WithinHorizon|All)|skip|tokens|match|reset|File|(next|hasNext)(Big\w+|Boolean|Byte|Short|Float))\s*\(|\.(next|hasNext)(Int|Long)?\(\s*[^\s)]/,
    },
  },
  {
    reason: "There is no StringJoiner.",
    link: { name: "org/teavm/classlib/java/util/TStringJoiner" },
    declare: "java/util/StringJoiner",
  },
  {
    reason: "There is no System.exit.",
    both: {
      "java/lang/System": supply("static exit(I)V"),
      "java/lang/Runtime": supply("exit(I)V"),
    },
  },
  {
    reason: "Formatter throws on %n, and spends an argument on %%.",
    library: {
      "java/util/Formatter": prefix("format(Ljava/util/Locale;", (file) => [
        ...[OP.aload, 2],
        ...callStatic(file, `${ADDITIONS}.patchFormat(${STRING})${STRING}`),
        ...[OP.astore, 2],
      ]),
    },
  },
  {
    reason: "PrintStream lacks overloads; without them a char[] is printed as an address.",
    both: { "java/io/PrintStream": supply("print(Z)V", "print(F)V", "println([C)V") },
  },
  {
    reason: "Some everyday methods are missing.",
    both: {
      "java/lang/Long": NUMBERS("J"),
      "java/lang/Double": NUMBERS("D"),
      "java/lang/Character": supply(`static toString(I)${STRING}`),
    },
  },
  {
    reason: "LinkedList and ArrayDeque cannot be cloned.",
    both: {
      "java/util/LinkedList": supply(`clone()${OBJECT}`),
      "java/util/ArrayDeque": (file, owner) => {
        const inherited = `clone()${OBJECT}`;
        for (const method of file.methods.filter((each) => signatureOf(each) === inherited)) {
          method.flags = PUBLIC | BRIDGE;
        }
        supply("clone()Ljava/util/ArrayDeque;")(file, owner);
      },
    },
  },
  {
    reason: "Point has only x and y; without equals, a snake never finds its own body in a list.",
    both: {
      "java/awt/Point": (file, owner) => {
        construct("()V", "(II)V", () => [OP.bipush, 0, OP.bipush, 0])(file, owner);
        construct(`(${POINT})V`, "(II)V", ([point = []]) =>
          ["x", "y"].flatMap((axis) => [
            ...point,
            ...callStatic(file, `${ADDITIONS}.${axis}(${POINT})I`),
          ]),
        )(file, owner);
        supply(
          `equals(${OBJECT})Z`,
          "hashCode()I",
          `toString()${STRING}`,
          "getX()D",
          "getY()D",
          "move(II)V",
          "setLocation(II)V",
          "translate(II)V",
        )(file, owner);
      },
    },
  },
  {
    reason: "A thread cannot be given a stack size, and never runs. Here start runs it to its end.",
    both: {
      "java/lang/Thread": (file, owner) => {
        construct(`(${OBJECT}${RUNNABLE}${STRING}J)V`, `(${RUNNABLE}${STRING})V`, (loads) =>
          loads.slice(1, 3).flat(),
        )(file, owner);
      },
    },
    library: { "java/lang/Thread": supply("start()V", "join()V") },
  },
  {
    reason: "Dividing by zero traps, with no line and no way to catch it.",
    student: intercept("instead", {
      [OP.idiv]: "divide(II)I",
      [OP.ldiv]: "divide(JJ)J",
      [OP.irem]: "remainder(II)I",
      [OP.lrem]: "remainder(JJ)J",
    }),
  },
  {
    reason: "A collection that comes while an array of arrays is being made frees that array.",
    student: makeRowByRow,
  },
  {
    reason: "The size of a new array is not checked, for being negative or for overflow.",
    student: intercept("before", {
      [OP.newarray]: "arraySize(I)I",
      [OP.anewarray]: "arraySize(I)I",
    }),
  },
  {
    reason: "The collector's own stack has 256 KB and no check, so recursion overwrites the heap.",
    library: { [HEAP]: prefix("initHeap(", () => setToPowerOfTwo(3, 23)) },
  },
  {
    reason: "The heap starts at 2 MB and ends at 128 MB, whatever the problem allows.",
    library: {
      [HEAP]: prefix("initHeap(", (file) => [
        ...setToPowerOfTwo(1, 24),
        ...callStatic(file, `${ADDITIONS}.heapBytes()I`),
        ...[OP.istore, 2],
      ]),
    },
    finish: withoutMemoryMaximum,
    imports: ({ megabytes }) => ({
      snakedice: { heapBytes: () => Math.min(megabytes, 1024) * 2 ** 20 },
    }),
  },
  {
    reason: "The collector's queue is too short for a long list, and it reports a full memory.",
    library: {
      [HEAP]: prefix("calculateStorageSize(", () => [
        OP.iload,
        0,
        OP.bipush,
        3,
        OP.idiv,
        OP.ireturn,
      ]),
    },
  },
  {
    reason: "The collector starts its list of static fields one early, and so misses the last.",
    library: {
      "org/teavm/runtime/GC": (file) => {
        const readers = /^(markFromStaticFields|updatePointersFromStaticRoots)$/;
        const countReadAt = 5;
        for (const method of file.methods.filter(({ name }) => readers.test(name))) {
          editCode(file, method, (bytes, at) =>
            at === countReadAt ? [...bytes, OP.bipush, 1, OP.iadd] : bytes,
          );
        }
      },
    },
  },
];
