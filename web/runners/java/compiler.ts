// Turns a student's source into a WASI program: javac, then the workarounds, then TeaVM.
import type { Compiled, Source } from "../contract";
import { readArchive, writeArchive } from "./archive.mjs";
import { ClassFile, PUBLIC, STATIC } from "./class-file";
import { inLibrary, signatureOf } from "./edits";
import { Missing } from "./missing";
import { patched } from "./patch";
import { newPlan, type Plan } from "./plan";
import { importNatives, RECORDER, recordClasses } from "./record-classes";
import { recordSource } from "./record-source";
import { type Report, startToolchain, type Toolchain } from "./toolchain";
import { LAUNCHER, WORKAROUNDS } from "./workarounds";

export type Files = Record<"declarations" | "library" | "support", ArrayBuffer>;

export interface Program {
  bytes: Uint8Array<ArrayBuffer>;
  fileName: string;
  /** Of a program that records. */
  plan?: Plan;
}

const MAIN = "main([Ljava/lang/String;)V";
const MOST_REPORTS = 20;
const OF_RECORDER = /^(snakedice\/)?(ArrayParts|Heap|Recorder|Writes)\b/;

const signed = (bytes: Uint8Array) => new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
const sourceOf = (name: string) => `${inLibrary(name).replace(/.*\//, "")}.java`;
const isMain = (method: ClassFile["methods"][number]) =>
  signatureOf(method) === MAIN && (~method.flags & (PUBLIC | STATIC)) === 0;

export class Compiler {
  private reports: Report[] = [];
  private readonly support = new Map<string, Int8Array>();
  private readonly missing: Missing;
  /** They are compiled for the first program that records. */
  private readonly recorderSources: (readonly [string, string])[];

  private constructor(
    private readonly tools: Toolchain,
    files: Files,
  ) {
    tools.setSdk(signed(writeArchive(patched(new Uint8Array(files.declarations), "declarations"))));
    const library = patched(new Uint8Array(files.library), "library");
    tools.setTeaVMClasslib(signed(writeArchive(library)));
    for (const name of WORKAROUNDS.flatMap(({ expose }) => expose ?? [])) {
      const bytes = library.get(`${name}.class`) as Uint8Array;
      // Once for the declarations that name it, and once outside their module, which hides it.
      this.declare(name, bytes);
      tools.addClassFile(`${name}.class`, signed(bytes));
    }
    tools.onDiagnostic(({ severity, message, fileName, lineNumber }) => {
      if (severity === "error") {
        this.reports.push({ severity, message, fileName, lineNumber });
      }
    });
    const texts = [...readArchive(new Uint8Array(files.support))].map(
      ([name, bytes]) => [name, new TextDecoder().decode(bytes)] as const,
    );
    this.missing = new Missing(new Map(texts).get("missing.txt") ?? "");
    // The library classes come first, since the declarations that the rest use name them.
    const declared = WORKAROUNDS.flatMap(({ declare }) => declare ?? []);
    const isDeclared = (file: string) => declared.some((name) => sourceOf(name) === file);
    this.compileSupport(texts.filter(([file]) => isDeclared(file)));
    for (const name of declared) {
      const file = this.supportClass(inLibrary(name));
      tools.addClassFile(`${inLibrary(name)}.class`, signed(file.toBytes()));
      file.rename(inLibrary(name), name);
      this.declare(name, file.toBytes());
    }
    const rest = texts.filter(([file]) => file.endsWith(".java") && !isDeclared(file));
    this.compileSupport(rest.filter(([file]) => !OF_RECORDER.test(file)));
    this.recorderSources = rest.filter(([file]) => OF_RECORDER.test(file));
  }

  static async start(module: WebAssembly.Module, files: Files): Promise<Compiler> {
    return new Compiler(await startToolchain(module), files);
  }

  /** Throws if the toolchain crashes, after which this compiler is not to be used. */
  compile(source: Source): Compiled {
    const code = WORKAROUNDS.reduce((text, { rewrite }) => rewrite?.(text) ?? text, source.code);
    return source.records
      ? this.compileRecording(source, code)
      : (this.check({ ...source, code }) ?? this.link(source));
  }

  private compileRecording(source: Source, plainCode: string): Compiled {
    const path = `${RECORDER}.class`;
    if (!this.support.has(path)) {
      this.compileSupport(this.recorderSources);
      this.tools.addClassFile(path, this.support.get(path) as Int8Array);
      const file = this.supportClass(RECORDER);
      importNatives(file);
      this.support.set(path, signed(file.toBytes()));
    }
    const plan = newPlan();
    const code = recordSource(plainCode, plan);
    const compiled =
      plan.places.length === 0
        ? { errors: "The parser found no statement to record." }
        : (this.check({ ...source, code }) ?? this.link(source, plan));
    return "errors" in compiled
      ? { limitation: { kind: "runtime", detail: compiled.errors.split("\n")[0] ?? "" } }
      : compiled;
  }

  private compileSupport(files: (readonly [string, string])[]): void {
    if (!this.javac(files)) {
      throw new Error(this.describe(this.reports));
    }
    for (const path of this.tools.listOutputFiles()) {
      this.support.set(path, this.tools.getOutputFile(path));
    }
  }

  private declare(name: string, bytes: Uint8Array): void {
    this.tools.setSdk(signed(writeArchive(new Map([[`${name}.class`, bytes]]))));
  }

  private supportClass(name: string): ClassFile {
    return new ClassFile(this.support.get(`${name}.class`) as Int8Array);
  }

  private javac(files: (readonly [string, string])[]): boolean {
    this.reports = [];
    this.tools.clearSourceFiles();
    this.tools.clearOutputFiles();
    for (const [name, code] of files) {
      this.tools.addSourceFile(name, code);
    }
    return this.tools.compile();
  }

  /** Runs javac, and returns undefined if it succeeds. */
  private check({ fileName, code }: Source): Compiled | undefined {
    if (this.javac([[fileName, code]])) {
      return undefined;
    }
    const lines = code.split(/\r\n?|\n/);
    const lacks = this.reports.map((report) =>
      this.missing.causeOf(report.message, code, lines[report.lineNumber - 1] ?? ""),
    );
    const [detail] = lacks;
    if (!detail) {
      const own = this.reports.filter((_, index) => !lacks[index]);
      if (!own[0]) {
        throw new Error("javac failed without saying why");
      }
      return { errors: this.describe(own, lines), line: own[0].lineNumber || undefined };
    }
    // An editor often leaves imports that nothing uses, such as javax.swing's.
    for (const { lineNumber } of this.reports.filter((_, index) => lacks[index])) {
      lines[lineNumber - 1] = lines[lineNumber - 1]?.replace(/^\s*import [^;]+;\s*$/, "") ?? "";
    }
    return this.javac([[fileName, lines.join("\n")]])
      ? undefined
      : { limitation: { kind: "library", detail } };
  }

  private link(source: Source, plan?: Plan): Compiled {
    const { tools } = this;
    const put = (path: string, file: ClassFile) =>
      tools.addOutputClassFile(path, signed(file.toBytes()));
    const classes = new Map(
      Array.from(tools.listOutputFiles(), (path) => [
        path.replace(/\.class$/, ""),
        new ClassFile(tools.getOutputFile(path)),
      ]),
    );
    if (plan) {
      recordClasses(classes, plan, source.mainClass);
      for (const [path, bytes] of [...this.support].filter(([path]) => OF_RECORDER.test(path))) {
        tools.addOutputClassFile(path, bytes);
      }
    }
    let hasMain = false;
    for (const [name, file] of classes) {
      hasMain ||= file.methods.some(isMain);
      for (const { student } of WORKAROUNDS) {
        student?.(file, name);
      }
      put(`${name}.class`, file);
    }
    if (!hasMain) {
      const advice = "please define the main method as: public static void main(String[] args)";
      return { errors: `Main method not found in class ${source.mainClass}, ${advice}\n` };
    }
    for (const { link } of WORKAROUNDS) {
      if (link && !link.unless?.test(source.code)) {
        const file = this.supportClass(link.name);
        link.edit?.(source)(file, link.name);
        put(`${link.name}.class`, file);
        for (const [path, bytes] of this.support) {
          if (path.startsWith(`${link.name}$`)) {
            tools.addOutputClassFile(path, bytes);
          }
        }
      }
    }
    // "release" inlines methods, which puts false frames in stack traces.
    const mainClass = LAUNCHER.replaceAll("/", ".");
    if (
      !tools.generateWebAssembly({
        mainClass,
        outputName: "a.wasm",
        optimization: "debug",
      })
    ) {
      const detail = this.reports[0]?.message ?? "TeaVM failed without saying why";
      return { limitation: { kind: /not found/.test(detail) ? "library" : "runtime", detail } };
    }
    const bytes = WORKAROUNDS.reduce(
      (module, { finish }) => finish?.(module) ?? module,
      new Uint8Array(tools.getWebAssemblyOutputFile("a.wasm")),
    );
    return { program: { bytes, fileName: source.fileName, plan } satisfies Program };
  }

  /** In the form that javac prints. */
  private describe(reports: Report[], lines: string[] = []): string {
    const described = reports.slice(0, MOST_REPORTS).map(({ fileName, lineNumber, message }) => {
      const [first, ...rest] = message.split("\n");
      const heading = `${fileName}:${lineNumber}: error: ${first}`;
      return `${[heading, lines[lineNumber - 1] ?? "", ...rest].join("\n")}\n`;
    });
    return described.join("");
  }
}
