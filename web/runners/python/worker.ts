import type { Runner } from "../contract";
import { serveRpc } from "../rpc-server";
import { Interpreter, type Program } from "./interpreter";

/** Compiling these is most of the wait for the first program that imports them. */
const USUAL_IMPORTS = "import bisect, collections, copy, functools, heapq, itertools, math";

let interpreter: Interpreter;

const runner: Runner = {
  async load(files) {
    interpreter = await Interpreter.start(
      new TextDecoder().decode(files["glue.js"]),
      files["python.wasm"] as ArrayBuffer,
      files.library as ArrayBuffer,
    );
  },

  async warmUp() {
    interpreter.precompileImports(USUAL_IMPORTS);
  },

  async compile({ fileName, code, records }) {
    const program: Program = { fileName, code, records };
    const { ending, errors, line, limitation } = interpreter.compile(program);
    if (limitation) {
      return { limitation };
    }
    return ending === "accepted" ? { program } : { errors, line };
  },

  async prepare(program) {
    interpreter.prepare(program as Program);
  },

  async run(input, limits) {
    return interpreter.run(input, limits);
  },
};

serveRpc(runner);
