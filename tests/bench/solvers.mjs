// The heavy solvers beside their textbook solutions, on the inputs that cost them most.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { newFolder, save } from "../support/programs.mjs";
import { loadJudgeCore, root } from "../support/project.mjs";
import { printRow } from "./table.mjs";

const TARGETS = { 17144: 20, 14502: 20, 15683: 10, 12100: 5 };
const CANDIDATES = 40;
const WASM_TARGET = 2;

/** The least microseconds that it takes to read the input and play it to its answer. */
function wasmMicroseconds(core, id, input) {
  const times = Array.from({ length: 20 }, () => {
    const start = performance.now();
    core.solve(id, input);
    return 1000 * (performance.now() - start);
  });
  return Math.min(...times);
}

export async function measureSolvers() {
  for (const [id, target] of Object.entries(TARGETS)) {
    const core = await loadJudgeCore();
    const folder = newFolder();
    const inputs = Array.from({ length: CANDIDATES }, (_, seed) => core.generate(id, "max", seed));
    const files = inputs.map((input, place) => save(`${place}.in`, input, folder));
    const lines = execFileSync(join(root, "build/native/tests/core/time_solvers"), [id, ...files]);
    const times = String(lines)
      .trim()
      .split("\n")
      .map((line) => line.split(" ").map(Number));
    const [ours, textbook] = [0, 1].map((side) => Math.max(...times.map((pair) => pair[side])));
    const figure = `${(ours / 1000).toFixed(2)} against ${(textbook / 1000).toFixed(1)} ms: ${(textbook / ours).toFixed(0)}×`;
    printRow(
      `Solving ${id}, against the textbook (${target}×)`,
      figure,
      (target * ours) / textbook,
    );
    const wasm = Math.max(...inputs.map((input) => wasmMicroseconds(core, id, input)));
    printRow(
      `Solving ${id} in wasm, against native (within 2×)`,
      `${(wasm / ours).toFixed(1)}× the time`,
      wasm / ours / WASM_TARGET,
    );
  }
}
