// Starts the compiler, a WasmGC module that comes with no loader.

export interface Report {
  severity: string;
  message: string;
  fileName: string | null;
  lineNumber: number;
}

export interface Toolchain {
  /** What javac sees. Both setters add to what is there. */
  setSdk(archive: Int8Array): void;
  /** What TeaVM links. */
  setTeaVMClasslib(archive: Int8Array): void;
  onDiagnostic(listener: (report: Report) => void): void;
  addSourceFile(name: string, code: string): void;
  /** Puts a class on javac's class path. */
  addClassFile(name: string, contents: Int8Array): void;
  clearSourceFiles(): void;
  compile(): boolean;
  listOutputFiles(): string[];
  getOutputFile(name: string): Int8Array;
  addOutputClassFile(name: string, contents: Int8Array): void;
  clearOutputFiles(): void;
  generateWebAssembly(
    options: Record<"mainClass" | "outputName" | "optimization", string>,
  ): boolean;
  getWebAssemblyOutputFile(name: string): Int8Array<ArrayBuffer>;
}

type Callable = (...values: unknown[]) => unknown;
type AnyObject = Record<string | symbol, unknown>;
type Wrapper = { new (inner: unknown): object; prototype: AnyObject };

/** Imports the builtin "cast" with a wrong type, which only a browser that knows it refuses. */
const MISUSED_BUILTIN = Uint8Array.from(
  "\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x02\x17\x01\x0ewasm:js-string\x04cast\0\0",
  (character) => character.charCodeAt(0),
);
const INNER = Symbol("the Java object");

/** In their absence, TeaVM's code goes a character at a time, and needs only these. */
const STRING_POLYFILLS = {
  fromCharCode: (code: number) => String.fromCharCode(code),
  concat: (first: string, second: string) => first + second,
  charCodeAt: (text: string, index: number) => text.charCodeAt(index),
  length: (text: string) => text.length,
  substring: (text: string, start: number, end: number) => text.substring(start, end),
  fromCharCodeArray: () => "",
  intoCharCodeArray: () => 0,
};

const WITH_BUILTINS = { builtins: ["js-string"] };
type WithOptions<Result> = (bytes: BufferSource, options: object) => Result;

/** Gives nothing in a browser without WasmGC. */
export function compileToolchain(bytes: ArrayBuffer): Promise<WebAssembly.Module | undefined> {
  const compile: WithOptions<Promise<WebAssembly.Module>> = WebAssembly.compile;
  return compile(bytes, WITH_BUILTINS).catch((error) => {
    if (error instanceof WebAssembly.CompileError) {
      return undefined;
    }
    throw error;
  });
}

/** How TeaVM's code reaches JavaScript values, and exports its classes. */
function bridge(exported: (name: string) => Callable): WebAssembly.ModuleImports {
  const validate: WithOptions<boolean> = WebAssembly.validate;
  const hasBuiltins = !validate(MISUSED_BUILTIN, WITH_BUILTINS);
  const same = (value: unknown) => value;
  const scope = globalThis as AnyObject;
  const call = (target: Callable, ...values: unknown[]) => target(...values);
  const callMethod = (target: AnyObject | null, name: string, ...values: unknown[]) =>
    Reflect.apply((target ?? scope)[name] as Callable, target, values);
  const construct = (type: Callable, ...values: unknown[]) => Reflect.construct(type, values);
  const createFunction = (...parts: string[]) => new Function(...parts);
  const asMethod = (body: Callable) =>
    function (this: unknown, ...values: unknown[]) {
      return body(this, ...values);
    };
  return {
    stringBuiltinsSupported: () => hasBuiltins,
    wrapInt: same,
    unwrapInt: same,
    unwrapByte: same,
    wrapBoolean: Boolean,
    defineFunction: same,
    isUndefined: (value: unknown) => value === undefined,
    isPrimitive: (value: unknown, type: string) => typeof value === type,
    instanceOf: (value: unknown, type: Callable) => value instanceof type,
    global: (name: string) => scope[name],
    getProperty: (target: AnyObject | null, name: string) => (target ?? scope)[name],
    setProperty: Reflect.set,
    callFunction0: call,
    callFunction1: call,
    callMethod0: callMethod,
    callMethod1: callMethod,
    callMethod2: callMethod,
    callMethod3: callMethod,
    construct0: construct,
    construct1: construct,
    construct3: construct,
    createFunction0: createFunction,
    createFunction1: createFunction,
    asFunction: (target: AnyObject, name: string) => (target[name] as Callable).bind(target),
    functionAsObject: (body: Callable, name: string) => ({ [name]: body }),
    createClass: (_name: string, parent: Wrapper | null) =>
      class extends (parent ?? Object) {
        [INNER]: unknown;
        constructor(inner: unknown) {
          super(undefined);
          this[INNER] = inner;
        }
      },
    defineMethod: (type: Wrapper, name: string, body: Callable) =>
      Reflect.set(type.prototype, name, asMethod(body)),
    defineStaticMethod: Reflect.set,
    defineProperty: (type: Wrapper, name: string, getter: Callable) =>
      Reflect.defineProperty(type.prototype, name, { get: asMethod(getter) }),
    javaObjectToJS: (inner: unknown, type: Wrapper) => (inner === null ? null : new type(inner)),
    unwrapJavaObject: (wrapper: AnyObject) => wrapper[INNER],
    wrapObject: (value: AnyObject | null) =>
      value === null ? null : (value?.[INNER] ?? exported("teavm.jso.createWrapper")(value)),
  };
}

export async function startToolchain(module: WebAssembly.Module): Promise<Toolchain> {
  let exports: WebAssembly.Exports = {};
  const ignore = () => {};
  const instance = await WebAssembly.instantiate(module, {
    teavmJso: bridge((name) => exports[name] as Callable),
    "wasm:js-string": STRING_POLYFILLS,
    teavmMath: { ceil: Math.ceil },
    teavmDate: { currentTimeMillis: Date.now },
    teavmConsole: { putcharStdout: ignore, putcharStderr: ignore },
    teavm: {
      linearMemory: () => (exports["teavm.memory"] as WebAssembly.Memory).buffer,
      notifyHeapResized: ignore,
      takeStackTrace: () => ({ getStack: () => [] }),
      decorateException: ignore,
      createWeakRef: (value: object) => new WeakRef(value),
      deref: (reference: WeakRef<object>) => reference.deref() ?? null,
    },
  });
  exports = instance.exports;
  return (exports.createCompiler as WebAssembly.Global).value();
}
