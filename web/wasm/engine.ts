// The page's own build of the core: an engine with no problem in it, and a module for each solver.
import { Core, type Exports, instantiate } from "./core";
import { gunzip } from "./gunzip";

interface EngineExports extends Exports {
  __indirect_function_table: WebAssembly.Table;
  snakedice_reserve(size: number): number;
  snakedice_declare(length: number): void;
  snakedice_attach(problem: number): void;
}

interface SolverExports {
  __wasm_apply_data_relocs?(): void;
  __wasm_call_ctors(): void;
  snakedice_problem(): number;
}

const SOLVER_STACK_BYTES = 1 << 20;

/** From the first subsection of "dylink.0", as WebAssembly's tool conventions lay it out. */
function sizesOf(solver: WebAssembly.Module): { memory: number; table: number } {
  const [section] = WebAssembly.Module.customSections(solver, "dylink.0");
  const numbers = [0];
  let scale = 1;
  for (const byte of new Uint8Array(section as ArrayBuffer)) {
    numbers.push((numbers.pop() ?? 0) + (byte % 128) * scale, ...(byte < 128 ? [0] : []));
    scale = byte < 128 ? 1 : scale * 128;
  }
  const [_type, _length, memory = 0, _alignment, table = 0] = numbers;
  return { memory, table };
}

export class Engine extends Core<EngineExports> {
  private readonly solverStack = new WebAssembly.Global(
    { value: "i32", mutable: true },
    this.wasm.snakedice_reserve(SOLVER_STACK_BYTES) + SOLVER_STACK_BYTES,
  );

  static async start(gzipped: BodyInit): Promise<Engine> {
    return new Engine(await instantiate<EngineExports>(await gunzip(gzipped)));
  }

  /** Links can then name the problem, and a reading can list it as `unloaded`. */
  declare(id: string, notation: string): void {
    this.wasm.snakedice_declare(this.request(`${id}\0${notation}`));
  }

  async attach(gzippedSolver: BodyInit): Promise<void> {
    const solver = await WebAssembly.compile(await gunzip(gzippedSolver));
    const { memory, table } = sizesOf(solver);
    const env = {
      ...(this.wasm as unknown as WebAssembly.ModuleImports),
      __memory_base: this.wasm.snakedice_reserve(memory),
      __table_base: this.wasm.__indirect_function_table.grow(table),
      __stack_pointer: this.solverStack,
    };
    const exports = (await WebAssembly.instantiate(solver, { env }))
      .exports as unknown as SolverExports;
    // Older linkers make this call from the constructors, and do not export it.
    exports.__wasm_apply_data_relocs?.();
    exports.__wasm_call_ctors();
    this.wasm.snakedice_attach(exports.snakedice_problem());
  }
}
