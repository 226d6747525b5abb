// Lists the functions that solver modules import, for the page's engine to export.
// Usage: node solver_imports.mjs OUTPUT SOLVER.wasm...
import { readFileSync, writeFileSync } from "node:fs";

const [output = "", ...solvers] = process.argv.slice(2);
const names = solvers.flatMap((path) =>
  WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(path))).flatMap(
    ({ module, name, kind }) => {
      if (module !== "env") {
        throw new Error(`${path} takes the address of ${name}. A solver can only call the engine.`);
      }
      return kind === "function" ? [`_${name}`] : [];
    },
  ),
);
writeFileSync(output, JSON.stringify([...new Set(names)].sort()));
