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
type Bag = Record<string | symbol, unknown>;
type Wrapper = { new (inner: unknown): object; prototype: Bag };

const STRING_BUILTINS = "wasm:js-string";
const INNER = Symbol("the Java object");

/** Gives nothing in a browser without WasmGC or the JavaScript string builtins. */
export async function compileToolchain(
  bytes: ArrayBuffer,
): Promise<WebAssembly.Module | undefined> {
  const compile: (bytes: ArrayBuffer, options: object) => Promise<WebAssembly.Module> =
    WebAssembly.compile;
  try {
    const module = await compile(bytes, { builtins: ["js-string"] });
    const isServed = WebAssembly.Module.imports(module).every(
      (wanted) => wanted.module !== STRING_BUILTINS,
    );
    return isServed ? module : undefined;
  } catch (error) {
    // WebKit compiles such a module, but throws a TypeError when asked for its imports.
    if (error instanceof WebAssembly.CompileError || error instanceof TypeError) {
      return undefined;
    }
    throw error;
  }
}

/** How TeaVM's code reaches JavaScript values, and exports its classes. */
function bridge(exported: (name: string) => Callable): WebAssembly.ModuleImports {
  const same = (value: unknown) => value;
  const scope = globalThis as Bag;
  const call = (target: Callable, ...values: unknown[]) => target(...values);
  const callMethod = (target: Bag | null, name: string, ...values: unknown[]) =>
    Reflect.apply((target ?? scope)[name] as Callable, target, values);
  const construct = (type: Callable, ...values: unknown[]) => Reflect.construct(type, values);
  const createFunction = (...parts: string[]) => new Function(...parts);
  const asMethod = (body: Callable) =>
    function (this: unknown, ...values: unknown[]) {
      return body(this, ...values);
    };
  return {
    stringBuiltinsSupported: () => true,
    wrapInt: same,
    unwrapInt: same,
    unwrapByte: same,
    wrapBoolean: Boolean,
    defineFunction: same,
    isUndefined: (value: unknown) => value === undefined,
    isPrimitive: (value: unknown, type: string) => typeof value === type,
    instanceOf: (value: unknown, type: Callable) => value instanceof type,
    global: (name: string) => scope[name],
    getProperty: (target: Bag | null, name: string) => (target ?? scope)[name],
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
    asFunction: (target: Bag, name: string) => (target[name] as Callable).bind(target),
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
    unwrapJavaObject: (wrapper: Bag) => wrapper[INNER],
    wrapObject: (value: Bag | null) =>
      value === null ? null : (value?.[INNER] ?? exported("teavm.jso.createWrapper")(value)),
  };
}

export async function startToolchain(module: WebAssembly.Module): Promise<Toolchain> {
  let exports: WebAssembly.Exports = {};
  const ignore = () => {};
  const instance = await WebAssembly.instantiate(module, {
    teavmJso: bridge((name) => exports[name] as Callable),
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
