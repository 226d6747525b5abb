// The built project, as the Node tests, the browser tests and the benchmark reach it.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const tool = join(root, "build/native/snakedice");
export const shared = join(root, "../shared");
export const isFull = Boolean(process.env.SNAKEDICE_FULL);
export const needsShared = { skip: !existsSync(shared) && "../shared is absent" };

export const readJson = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));
export const lines = (slashed) => `${slashed.replaceAll("/", "\n")}\n`;
export const sweepSize = (quick) => (isFull ? 10 * quick : quick);

export function snakedice(args, input = "", env = {}) {
  const options = { input, encoding: "utf8", env: { LC_ALL: "C", ...env }, maxBuffer: 1 << 28 };
  return spawnSync(tool, args.map(String), options);
}

const folders = readdirSync(join(root, "core/problems"));

/** Those of the build. `folder` is the name of each one's folders in core, web and tests. */
export const problems = JSON.parse(snakedice(["list", "--json"]).stdout).problems.map((entry) => {
  const folder = folders.find((name) => name.startsWith(`${entry.id}-`));
  return { ...entry, folder, examples: readJson(`core/problems/${folder}/examples.json`) };
});

export async function importSource(path) {
  const options = { entryPoints: [join(root, path)], bundle: true, write: false, format: "esm" };
  const { outputFiles } = await build(options);
  return import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`
  );
}

export async function loadCore(problem, language = "en") {
  const { Core } = await importSource("web/wasm/core.ts");
  const core = await Core.load(readFileSync(join(root, "build/wasm/snakedice.wasm")));
  const owners = ["core/text", `core/problems/${problem.folder}`];
  core.setPhrases(
    Object.assign({}, ...owners.map((each) => readJson(`${each}/${language}.json`))),
  );
  return core;
}

export async function loadJudgeCore() {
  const { JudgeCore } = await importSource("web/wasm/judge-core.ts");
  const { instantiate } = await importSource("web/wasm/core.ts");
  return new JudgeCore(await instantiate(readFileSync(join(root, "build/wasm/judge.wasm"))));
}

/** For the slow checks: a plain run takes the first three, and one that loads on demand. */
export const sampledProblems = isFull ? problems : problems.slice(0, 4);
