// Asks judge.wasm what a problem's format is, and what its examples show.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { merged } from "./layer-types.mjs";
import { corePath, root } from "./problem-list.mjs";

/** @typedef {import("../problems/layers").LayerType} LayerType */

/** @returns {Promise<import("../wasm/judge-core").JudgeCore>} */
async function loadCore() {
  const contents = 'export * from "./judge-core"; export { instantiate } from "./core";';
  const stdin = { contents, resolveDir: join(root, "web/wasm") };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, format: "esm" });
  const source = encodeURIComponent(outputFiles[0]?.text ?? "");
  const { JudgeCore, instantiate } = await import(`data:text/javascript,${source}`);
  return new JudgeCore(await instantiate(readFileSync(join(root, "build/wasm/judge.wasm"))));
}

const core = await loadCore();

/** An event's slots are numbers or words, and the core does not list the words. */
const slotTypesOf = (/** @type {object} */ event) =>
  Object.fromEntries(
    Object.entries(event).map(([name, value]) => [
      name,
      { $: typeof value === "number" ? "number" : "word", words: [] },
    ]),
  );

/** @param {import("./problem-list.mjs").Listed} problem */
export function descriptionOf(problem) {
  /** @type {{ id: string, input: string }[]} */
  const examples = JSON.parse(readFileSync(corePath(problem, "examples.json"), "utf8"));
  /** @type {LayerType | undefined} */
  let shown;
  /** @type {Set<string>} */
  const marks = new Set();
  for (const { id, input } of examples) {
    const solved = core.open(problem.id, input);
    if (solved.outcome === "unreadable") {
      throw new Error(`${problem.folder}: the example "${id}" is unreadable`);
    }
    for (const { kind } of solved.marks) {
      marks.add(kind);
    }
    for (let step = 0; step <= solved.steps; step++) {
      const { state, event } = core.seek(step);
      const types = { setup: {}, ...core.layerTypes(step), event: slotTypesOf(event) };
      shown = merged(shown, types, { setup: solved.setup, state, event }, problem.folder);
    }
  }
  const { setup, state, event } = /** @type {Record<"setup" | "state" | "event", LayerType>} */ (
    shown?.members ?? {}
  );
  return { format: core.format(problem.id), setup, state, event, marks: [...marks] };
}
