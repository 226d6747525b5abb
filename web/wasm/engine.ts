// The page's own build of the core: an engine with no problem in it, and the modules that join it.
import { Core, type Exports, instantiate } from "./core";
import { gunzip } from "./gunzip";

interface EngineExports extends Exports {
  __indirect_function_table: WebAssembly.Table;
  snakedice_reserve(size: number): number;
  snakedice_declare(length: number): void;
  snakedice_attach(problem: number): void;
}

interface ModuleExports {
  __wasm_apply_data_relocs?(): void;
  __wasm_call_ctors(): void;
}

const MODULE_STACK_BYTES = 1 << 20;

/** From the first subsection of "dylink.0", as WebAssembly's tool conventions lay it out. */
function sizesOf(module: WebAssembly.Module): { memory: number; table: number } {
  const [section] = WebAssembly.Module.customSections(module, "dylink.0");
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
  private readonly moduleStack = new WebAssembly.Global(
    { value: "i32", mutable: true },
    this.wasm.snakedice_reserve(MODULE_STACK_BYTES) + MODULE_STACK_BYTES,
  );

  static async start(gzipped: BodyInit): Promise<Engine> {
    return new Engine({ ...(await instantiate<EngineExports>(await gunzip(gzipped))) });
  }

  /** Links can then name the problem, and a reading can list it as `unloaded`. */
  declare(id: string, notation: string): void {
    this.wasm.snakedice_declare(this.request(`${id}\0${notation}`));
  }

  async attach(gzippedSolver: BodyInit): Promise<void> {
    const solver = await this.link<{ snakedice_problem(): number }>(gzippedSolver);
    this.wasm.snakedice_attach(solver.snakedice_problem());
  }

  /** `edit` and `generate` work only after this. */
  async attachEditing(gzipped: BodyInit): Promise<void> {
    const { snakedice_edit, snakedice_generate } = await this.link<Exports>(gzipped);
    Object.assign(this.wasm, { snakedice_edit, snakedice_generate });
  }

  private async link<Own>(gzipped: BodyInit): Promise<Own> {
    const module = await WebAssembly.compile(await gunzip(gzipped));
    const { memory, table } = sizesOf(module);
    const env = {
      ...(this.wasm as unknown as WebAssembly.ModuleImports),
      __memory_base: this.wasm.snakedice_reserve(memory),
      __table_base: this.wasm.__indirect_function_table.grow(table),
      __stack_pointer: this.moduleStack,
    };
    const exports = (await WebAssembly.instantiate(module, { env }))
      .exports as unknown as ModuleExports & Own;
    // Older linkers make this call from the constructors, and do not export it.
    exports.__wasm_apply_data_relocs?.();
    exports.__wasm_call_ctors();
    return exports;
  }
}
