// From a student's source to a WebAssembly program.
import type { Compiled, Source } from "../contract";
import { isStackOverflow } from "../streams";
import { PADDING_MEGABYTES, type Program, RESERVED_MEGABYTES, STACK_MEGABYTES } from "./executable";
import { compileFailure, formatLimitation, linkFailure } from "./failures";
import {
  C,
  CHECKS,
  CPP,
  LIBRARIES,
  LINE_TABLES,
  objectOf,
  PRECOMPILED,
  SUPPORT,
  UNSYNCED_STREAMS,
} from "./flags.mjs";
import { withMatchingWidths } from "./format-widths";
import { adapted, repaired } from "./gcc-compat";
import { FileTooLarge, Llvm } from "./llvm.mjs";
import { missingInclude } from "./missing-includes";
import { withoutPrelude } from "./source-places";
import { filesIn } from "./tar.mjs";

const MEGABYTE = 2 ** 20;
const MOST_REPAIRS = 4;
const OBJECT = "program.o";
const EXECUTABLE = "program.wasm";
// g++ lets more pass than clang in a template that is never used.
const CHECK_ONLY = [
  "-fsyntax-only",
  "-fdelayed-template-parsing",
  "-fno-spell-checking",
  "-ferror-limit",
  "0",
];
const WRAPPED = ["malloc", "calloc", "realloc", "free", "fopen", "freopen"];
const SYNC_WITH_STDIO = "_ZNSt3__28ios_base15sync_with_stdioEb";

export class Compiler {
  private constructor(private readonly llvm: Llvm) {}

  static async load(files: Record<string, ArrayBuffer>): Promise<Compiler> {
    const { "llvm.wasm": tools, "system.tar": system, ...others } = files;
    const llvm = new Llvm(await WebAssembly.compile(tools as ArrayBuffer));
    for (const { path, contents } of filesIn(new Uint8Array(system as ArrayBuffer))) {
      llvm.write(path, contents);
    }
    for (const [path, contents] of Object.entries(others)) {
      llvm.write(path, new Uint8Array(contents));
    }
    return new Compiler(llvm);
  }

  async compile(source: Source): Promise<Compiled> {
    try {
      return await this.build(source);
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

  private async build(written: Source): Promise<Compiled> {
    const adaptation = { ...written, code: adapted(written) };
    const { source, succeeded, messages } = await this.translateWithRepairs(adaptation);
    if (!succeeded) {
      return compileFailure(messages, source);
    }
    const check = async (code: string) =>
      (await this.clang({ ...source, code }, CHECK_ONLY)).messages;
    const missing =
      source.language === "cpp" && (await missingInclude(source, written.code, check));
    return missing || this.linkWithMatchingWidths(source, messages);
  }

  private async translateWithRepairs(first: Source) {
    for (let source = first, repairs = 0; ; repairs++) {
      const { succeeded, messages } = await this.translate(source);
      const code = succeeded || repairs === MOST_REPAIRS ? source.code : repaired(source, messages);
      if (code === source.code) {
        return { source, succeeded, messages };
      }
      source = { ...source, code };
    }
  }

  private async linkWithMatchingWidths(
    source: Source,
    messages: string,
    repairsLeft = MOST_REPAIRS,
  ): Promise<Compiled> {
    const { code, mismatch } = withMatchingWidths(source, messages);
    if (!mismatch) {
      return this.link(source);
    }
    const mended = { ...source, code };
    const again =
      code !== source.code && repairsLeft > 0 ? await this.translate(mended) : undefined;
    return again?.succeeded
      ? this.linkWithMatchingWidths(mended, again.messages, repairsLeft - 1)
      : formatLimitation(mismatch, source);
  }

  private translate(source: Source) {
    // Clang takes any existing file for read-only.
    this.llvm.root.contents.delete(OBJECT);
    // With a temporary file, a compile that is cut short would leave it behind.
    return this.clang(source, ["-emit-obj", "-fno-temp-file", "-o", OBJECT]);
  }

  private clang({ language, code, fileName, megabytes }: Source, action: string[]) {
    this.llvm.write(fileName, code);
    const flags =
      language === "c"
        ? [...C, "-x", "c"]
        : [...CPP, "-include-pch", PRECOMPILED, "-fno-validate-pch", "-x", "c++"];
    return this.llvm.run(
      [...flags, ...CHECKS, ...LINE_TABLES, ...action, fileName],
      megabytes * MEGABYTE,
    );
  }

  private async link(source: Source): Promise<Compiled> {
    const { code, fileName, language } = source;
    const unsyncs = language === "cpp" && code.includes("sync_with_stdio");
    const { succeeded, messages } = await this.llvm.run([
      "wasm-ld",
      // Below the data, an overflowing stack leaves the memory instead of overwriting anything.
      "--stack-first",
      ...["-z", `stack-size=${STACK_MEGABYTES * MEGABYTE}`],
      `--initial-heap=${PADDING_MEGABYTES * MEGABYTE}`,
      `--max-memory=${(Math.ceil(source.megabytes) + RESERVED_MEGABYTES) * MEGABYTE}`,
      ...WRAPPED.map((name) => `--wrap=${name}`),
      // It has no wrapper, so a program with threads fails here instead of as it runs.
      "--wrap=pthread_create",
      // A call with the wrong signature is only a warning, but would trap.
      "--fatal-warnings",
      ...(unsyncs ? [`--wrap=${SYNC_WITH_STDIO}`, OBJECT, objectOf(UNSYNCED_STREAMS)] : [OBJECT]),
      ...[...SUPPORT.map(objectOf), ...LIBRARIES.map((path) => `usr/${path}`)],
      ...["-o", EXECUTABLE],
    ]);
    if (!succeeded) {
      return linkFailure(messages, source);
    }
    // The start-up code refers to it only weakly, so the linker reports no error.
    if (!/\bmain\b/.test(code)) {
      return { errors: "undefined reference to 'main'\n" };
    }
    const program: Program = {
      bytes: this.llvm.take(EXECUTABLE),
      fileName,
      code: withoutPrelude(code),
    };
    return { program };
  }
}
