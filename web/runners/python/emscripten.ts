// The parts of Pyodide's Emscripten module that the runner uses.

export type Pointer = number;

export interface FileSystem {
  streams: (object | null)[];
  ignorePermissions: boolean;
  trackingDelegate: { onWriteToFile?(path: string, bytes: number): void };
  chdir(path: string): void;
  chmod(path: string, mode: number): void;
  close(stream: object): void;
  isDir(mode: number): boolean;
  lstat(path: string): { mode: number };
  makedev(major: number, minor: number): number;
  mkdev(path: string, device: number): void;
  mkdirTree(path: string): void;
  open(path: string, flags: "r" | "w"): object;
  readdir(path: string): string[];
  registerDevice(
    device: number,
    operations: { write(stream: object, heap: Int8Array, start: number, length: number): number },
  ): void;
  rmdir(path: string): void;
  unlink(path: string): void;
  writeFile(path: string, contents: string | Uint8Array, options?: { canOwn: boolean }): void;
}

export interface Emscripten {
  FS: FileSystem;
  ENV: Record<string, string>;
  HEAPU8: Uint8Array;
  HEAP32: Int32Array;
  UTF8ToString(text: Pointer): string;
  stringToNewUTF8(text: string): Pointer;
  stackSave(): Pointer;
  stackRestore(top: Pointer): void;
  ___stack_low: Pointer;
  _sbrk(growth: number): Pointer;
  _Py_EMSCRIPTEN_SIGNAL_HANDLING: Pointer;
  _Py_InitializeEx(handlesSignals: number): void;
  _PyErr_GetRaisedException(): Pointer;
  _PyEval_EvalCode(code: Pointer, globals: Pointer, locals: Pointer): Pointer;
  _PyGILState_Ensure(): number;
  _PyImport_ImportModule(name: Pointer): Pointer;
  _PyList_GetItem(list: Pointer, index: number): Pointer;
  _PyList_Size(list: Pointer): number;
  _PyLong_AsLong(integer: Pointer): number;
  _PyObject_CallNoArgs(callable: Pointer): Pointer;
  _PyObject_CallOneArg(callable: Pointer, value: Pointer): Pointer;
  _PyObject_GetAttrString(object: Pointer, name: Pointer): Pointer;
  _PyObject_Repr(object: Pointer): Pointer;
  _PyTuple_GetItem(tuple: Pointer, index: number): Pointer;
  _PyUnicode_AsUTF8(text: Pointer): Pointer;
  _PyUnicode_FromString(text: Pointer): Pointer;
}

/** Each is called from inside the interpreter, and may throw to abandon the program. */
export interface Hooks {
  onTick(): void;
  onGrowth(heapEnd: Pointer): void;
  onExit(status: number): never;
}

type Imports = Record<string, (value: number) => unknown>;

function attach(imports: Imports, hooks: Hooks): void {
  const { emscripten_resize_heap: resize, emscripten_get_now: now } = imports;
  const replacements: Imports = {
    // CPython asks this for signals every few dozen jumps and calls.
    _Py_CheckEmscriptenSignals_Helper: () => {
      hooks.onTick();
      return 0;
    },
    // Sleeping, and waiting for a lock, spin on this clock.
    emscripten_get_now: () => {
      hooks.onTick();
      return now?.(0);
    },
    emscripten_resize_heap: (heapEnd) => {
      hooks.onGrowth(heapEnd >>> 0);
      return resize?.(heapEnd);
    },
    exit: hooks.onExit,
    proc_exit: hooks.onExit,
  };
  for (const [name, replacement] of Object.entries(replacements)) {
    // Emscripten's linker reads a signature from the function's properties.
    imports[name] = Object.assign(replacement, imports[name]);
  }
}

export function instantiate(glue: string, wasm: ArrayBuffer, hooks: Hooks): Promise<Emscripten> {
  return new Promise((resolve, reject) => {
    const settings = {
      noInitialRun: true,
      preRun: [],
      thisProgram: "python3",
      API: { config: {}, runtimeEnv: { IN_BROWSER: true, IN_BROWSER_WEB_WORKER: true } },
      instantiateWasm(
        imports: { env: Imports },
        receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
      ) {
        attach(imports.env, hooks);
        WebAssembly.instantiate(wasm, imports)
          .then(({ instance, module }) => receive(instance, module))
          .catch(reject);
      },
    };
    new Function(glue)()(settings).then(resolve, reject);
  });
}
