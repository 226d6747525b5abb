// From a student's source to a WebAssembly program.
import type { Compiled, Source } from "../contract";
import { isStackOverflow } from "../streams";
import { PADDING_MEGABYTES, type Program, RESERVED_MEGABYTES, STACK_MEGABYTES } from "./executable";
import { compileFailure, formatLimitation, linkFailure } from "./failures";
import { C, CPP, LIBRARIES, LINE_TABLES, PRECOMPILED, SUPPORT } from "./flags.mjs";
import { adapted, repaired } from "./gcc-compat";
import { FileTooLarge, Llvm } from "./llvm.mjs";
import { filesIn } from "./tar.mjs";

const MEGABYTE = 2 ** 20;
const MOST_REPAIRS = 4;
const OBJECT = "program.o";
const EXECUTABLE = "program.wasm";

export class Compiler {
  private constructor(private readonly llvm: Llvm) {}

  static async load(files: Record<string, ArrayBuffer>): Promise<Compiler> {
    const { "llvm.wasm": tools, "usr.tar": system, ...others } = files;
    const llvm = new Llvm(await WebAssembly.compile(tools as ArrayBuffer));
    for (const { path, contents } of filesIn(new Uint8Array(system as ArrayBuffer))) {
      llvm.write(`usr/${path}`, contents);
    }
    for (const [path, contents] of Object.entries(others)) {
      llvm.write(path, new Uint8Array(contents));
    }
    return new Compiler(llvm);
  }

  async compile(source: Source): Promise<Compiled> {
    try {
      return await this.build({ ...source, code: adapted(source) });
    } catch (error) {
      // A judge counts only the part of a large array that is in use, which cannot be told here.
      if (error instanceof FileTooLarge) {
        return { limitation: { kind: "memory", detail: "" } };
      }
      if (error instanceof WebAssembly.RuntimeError || isStackOverflow(error)) {
        return { limitation: { kind: "runtime", detail: `clang: ${(error as Error).message}` } };
      }
      throw error;
    }
  }

  private async build(source: Source, repairsLeft = MOST_REPAIRS): Promise<Compiled> {
    const { succeeded, messages } = await this.translate(source);
    if (succeeded) {
      return formatLimitation(messages, source) ?? this.link(source);
    }
    const code = repaired(source, messages);
    return code !== source.code && repairsLeft > 0
      ? this.build({ ...source, code }, repairsLeft - 1)
      : compileFailure(messages, source);
  }

  private translate({ language, code, fileName, megabytes }: Source) {
    this.llvm.write(fileName, code);
    // Clang takes any existing file for read-only.
    this.llvm.root.contents.delete(OBJECT);
    const flags =
      language === "c"
        ? [...C, "-x", "c"]
        : [...CPP, "-include-pch", PRECOMPILED, "-fno-validate-pch", "-x", "c++"];
    // With a temporary file, a compile that is cut short would leave it behind.
    const output = ["-emit-obj", "-fno-temp-file", "-o", OBJECT];
    return this.llvm.run([...flags, ...LINE_TABLES, ...output, fileName], megabytes * MEGABYTE);
  }

  private async link(source: Source): Promise<Compiled> {
    const { succeeded, messages } = await this.llvm.run([
      "wasm-ld",
      // Below the data, an overflowing stack leaves the memory instead of overwriting anything.
      "--stack-first",
      ...["-z", `stack-size=${STACK_MEGABYTES * MEGABYTE}`],
      `--initial-heap=${PADDING_MEGABYTES * MEGABYTE}`,
      `--max-memory=${(Math.ceil(source.megabytes) + RESERVED_MEGABYTES) * MEGABYTE}`,
      ...["--wrap=malloc", "--wrap=calloc", "--wrap=realloc"],
      // It has no wrapper, so a program with threads fails here instead of as it runs.
      "--wrap=pthread_create",
      // A call with the wrong signature is only a warning, but would trap.
      "--fatal-warnings",
      ...[OBJECT, SUPPORT, ...LIBRARIES.map((path) => `usr/${path}`)],
      ...["-o", EXECUTABLE],
    ]);
    if (!succeeded) {
      return linkFailure(messages, source);
    }
    // The start-up code refers to it only weakly, so the linker reports no error.
    if (!/\bmain\b/.test(source.code)) {
      return { errors: "undefined reference to 'main'\n" };
    }
    const program: Program = { bytes: this.llvm.take(EXECUTABLE), fileName: source.fileName };
    return { program };
  }
}
