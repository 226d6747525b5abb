// Calls judge_driver.py through CPython's C interface. Nothing is freed: a snapshot will be put back.
import type { Diagnostic, Ending, Limitation } from "../contract";
import type { Emscripten, Pointer } from "./emscripten";

export interface Outcome extends Diagnostic {
  ending: Ending;
  status: number;
  limitation?: Limitation;
}

export class Driver {
  private readonly module: Pointer;

  constructor(private readonly python: Emscripten) {
    python._Py_InitializeEx(0);
    python.HEAP32[python._Py_EMSCRIPTEN_SIGNAL_HANDLING / 4] = 1;
    this.module = this.checked(
      python._PyImport_ImportModule(python.stringToNewUTF8("judge_driver")),
    );
  }

  compile(fileName: string): Outcome {
    const name = this.python._PyUnicode_FromString(this.python.stringToNewUTF8(fileName));
    return this.outcome(this.call("compile_program", name));
  }

  /** Makes the compiled program record. The list of its words has this address in every run. */
  addRecorder(): Pointer {
    return this.call("add_recorder");
  }

  /** Of a program that has ended by itself. */
  recordedLength(): number {
    return this.python._PyLong_AsLong(this.call("recorded_length"));
  }

  /** It runs no Python and allocates nothing there, so it also serves for an abandoned program. */
  integersOf(list: Pointer, length: number): Int32Array {
    const { _PyList_GetItem: itemOf, _PyLong_AsLong: valueOfInteger } = this.python;
    const integers = new Int32Array(length);
    for (let index = 0; index < length; index++) {
      integers[index] = valueOfInteger(itemOf(list, index));
    }
    return integers;
  }

  importAhead(): void {
    this.call("import_ahead");
  }

  /** Makes the program recurse through built-in functions that are written in Python. */
  deepen(): void {
    this.call("deepen");
  }

  run(): Outcome {
    const { python } = this;
    const program = this.call("begin");
    const [code, globals] = [0, 1].map((index) => python._PyTuple_GetItem(program, index));
    // Started from here, it has no frame of ours under it to count against the recursion limit.
    python._PyEval_EvalCode(code as Pointer, globals as Pointer, globals as Pointer);
    return this.outcome(this.call("finish", python._PyErr_GetRaisedException()));
  }

  /** For a program that has just been abandoned at a tick or in a wait. */
  describeTimeout(): Outcome {
    this.python._PyGILState_Ensure(); // A sleeping program has released the GIL.
    return this.outcome(this.call("describe_timeout"));
  }

  private call(name: string, value?: Pointer): Pointer {
    const { python } = this;
    const callable = python._PyObject_GetAttrString(this.module, python.stringToNewUTF8(name));
    return this.checked(
      value ? python._PyObject_CallOneArg(callable, value) : python._PyObject_CallNoArgs(callable),
    );
  }

  private checked(result: Pointer): Pointer {
    if (!result) {
      throw new Error(
        this.text(this.python._PyObject_Repr(this.python._PyErr_GetRaisedException())),
      );
    }
    return result;
  }

  private text(object: Pointer): string {
    return this.python.UTF8ToString(this.python._PyUnicode_AsUTF8(object));
  }

  /** Reads what `outcome` of judge_report.py gives. */
  private outcome(tuple: Pointer): Outcome {
    const field = (index: number) => this.text(this.python._PyTuple_GetItem(tuple, index));
    const [line, kind] = [Number(field(3)), field(4) as Limitation["kind"] | ""];
    return {
      ending: field(0) as Ending,
      status: Number(field(1)),
      errors: field(2),
      ...(line > 0 && { line }),
      ...(kind && { limitation: { kind, detail: field(5) } }),
    };
  }
}
