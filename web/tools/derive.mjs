// Writes build/layers/ID.ts, with a problem's types and its defaults, and ID.page.ts, which joins
// those to what its folder exports. `tsc` checks both.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { descriptionOf } from "./descriptions.mjs";
import { editableOf } from "./editable.mjs";
import { typeScriptOf } from "./layer-types.mjs";
import { corePath, problems, root, webPath } from "./problem-list.mjs";

/** @typedef {import("./problem-list.mjs").Listed} Listed */
/** @typedef {import("../problems/layers").LayerType} LayerType */

const folder = join(root, "build/layers");

/** @type {(path: string) => Record<string, string>} */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

const MARK_LOOKS = [
  { sign: "●", color: "blue" },
  { sign: "▲", color: "red" },
  { sign: "■", color: "brown" },
  { sign: "◆", color: "pink" },
  { sign: "✕", color: "ink" },
];
const SEARCH_OVER = { sign: "★", color: "strongGreen" };

/** @type {(layer?: LayerType) => string[]} */
const namesIn = (layer) => [
  ...Object.entries(layer?.members ?? {}).flatMap(([name, member]) => [name, ...namesIn(member)]),
  ...(layer?.item ? namesIn(layer.item) : []),
];

/** @type {(problem: Listed, description: ReturnType<typeof descriptionOf>) => string} */
function layersModule(problem, { format, setup, state, event, marks }) {
  const own = Object.keys(readJson(corePath(problem, "en.json")));
  /** @type {(prefix: string) => string[]} */
  const endings = (prefix) =>
    own.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  const names = [...namesIn(setup), ...namesIn(state)];
  const phrases = [...own, ...Object.keys(readJson(join(root, "core/text/en.json")))].filter(
    (key) => {
      const [kind = "", name = ""] = key.split(".");
      return ["state", "cell", "legend"].includes(kind)
        ? names.includes(name) || names.includes(`${name}s`)
        : names.includes(kind) && name !== "";
    },
  );
  const layers = { first: format.first, setup: setup.members, state: state.members, phrases };
  const ids = { type: /** @type {const} */ ("word"), words: endings("event.") };
  const looks = [...new Set([...endings("mark."), ...marks])].map((kind, index) => [
    kind,
    kind === "settled" ? SEARCH_OVER : MARK_LOOKS[index % MARK_LOOKS.length],
  ]);
  const cell = format.lines.find((line) => line.lines && line.times && !line.isInGroup)?.fields[0];
  const tool = cell?.least ? "{ ...CELLS_TOOL, erase: undefined }" : "CELLS_TOOL";
  return `// Derived by web/tools/derive.mjs from core/problems/${problem.folder}.
import { type Editable, placesIn, rowAndColumn, steppersOf } from "../../web/problems/default-editor";
import { inspectorOf } from "../../web/problems/default-inspector";
import { legendOf, sceneOf } from "../../web/problems/default-scene";
import { describerOf } from "../../web/problems/default-table";
${cell ? 'import { CELLS_TOOL } from "../../web/problems/builder";' : ""}
import type { Layers } from "../../web/problems/layers";
import type { FrameOf, Page as PageOf } from "../../web/problems/page";
import type { CellPair, Direction } from "../../web/scene/geometry";

export type { CellPair, Direction };

export interface Setup ${typeScriptOf(setup, `${problem.folder}: setup`)}

export interface State ${typeScriptOf(state, `${problem.folder}: state`)}

export interface Event ${typeScriptOf({ ...event, members: { ...event.members, id: ids } }, "event")}

export type Frame = FrameOf<State, Event>;
export type Page = PageOf<Setup, State, Event>;

export const LAYERS: Layers = ${JSON.stringify(layers)};
const EDITABLE: Editable = ${JSON.stringify(editableOf(format))};

/** Steppers for just these fields of the format. */
export const steppers = (...symbols: string[]): Page["dimensions"] => steppersOf(EDITABLE, symbols);

export const defaultScene: Page["scene"] = /* @__PURE__ */ sceneOf(LAYERS);
export const defaultLegend: Page["legend"] = /* @__PURE__ */ legendOf(LAYERS);
export const defaultMarks: Page["marks"] = ${JSON.stringify(Object.fromEntries(looks))};
export const defaultCodeLines: Page["codeLines"] = {};
export const defaultInspect: Page["inspect"] = /* @__PURE__ */ inspectorOf(LAYERS);
export const defaultDescribe: Page["describe"] = /* @__PURE__ */ describerOf(LAYERS);
export const defaultTools: Page["tools"] = /* @__PURE__ */ (() => [${cell ? tool : ""}])();
export const defaultDimensions: Page["dimensions"] = /* @__PURE__ */ steppersOf(EDITABLE);
export const defaultNameOf: Page["nameOf"] = rowAndColumn;
export const defaultPlacesOf: Page["placesOf"] = /* @__PURE__ */ placesIn(EDITABLE);
`;
}

const LESSON = ["legend", "marks", "inspect", "describe"];
const BUILDER = ["tools", "dimensions", "nameOf", "placesOf"];
const PARTS = ["scene", "codeLines", "linesPrinted", ...LESSON, ...BUILDER];

/** @type {(problem: Listed) => Map<string, string>} the file that defines each part */
function ownParts(problem) {
  const place = webPath(problem, "");
  const files = existsSync(place) ? readdirSync(place).filter((file) => file.endsWith(".ts")) : [];
  const parts = new Map();
  for (const file of files) {
    const source = readFileSync(join(place, file), "utf8");
    for (const [, name = ""] of source.matchAll(/^export (?:const|function) (\w+)/gm)) {
      if (parts.has(name)) {
        throw new Error(`${problem.folder}: both ${parts.get(name)} and ${file} export ${name}`);
      }
      if (PARTS.includes(name)) {
        parts.set(name, file.replace(/\.ts$/, ""));
      }
    }
  }
  return parts;
}

/** @type {(problem: Listed) => string} */
function pageModule(problem) {
  const own = ownParts(problem);
  const imports = PARTS.map((part) => {
    if (own.has(part)) {
      return `import { ${part} } from "../../web/problems/${problem.folder}/${own.get(part)}";`;
    }
    // The default legend explains only the default scene.
    if (part === "linesPrinted" || (part === "legend" && own.has("scene"))) {
      return part === "legend"
        ? 'const legend: Page["legend"] = [];'
        : "const linesPrinted = undefined;";
    }
    const name = `default${part.replace(/./, (first) => first.toUpperCase())}`;
    return `import { ${name} as ${part} } from "./${problem.id}";`;
  });
  return `// Joined by web/tools/derive.mjs from web/problems/${problem.folder} and the defaults.
import { litLines } from "../../web/problems/page";
import type { Event, Page, State } from "./${problem.id}";
${imports.join("\n")}

export const page = {
  scene,
  lesson: { ${LESSON.join(", ")}, linesPrinted, codeLines: litLines<State, Event>(codeLines) },
  builder: { ${BUILDER.join(", ")} },
} satisfies { scene: Page["scene"]; lesson: Partial<Page>; builder: Partial<Page> };
`;
}

/** Several builds may run at once, so a file that is right is left alone. */
function write(/** @type {string} */ name, /** @type {string} */ text) {
  const path = join(folder, name);
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    writeFileSync(path, text);
  }
  return path;
}

/**
 * @param {Listed} problem
 * @returns the problem's format, and the path of the module that exports its `page`
 */
export function derive(problem) {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) {
    if (!problems.some(({ id }) => name.startsWith(`${id}.`))) {
      rmSync(join(folder, name), { force: true });
    }
  }
  const description = descriptionOf(problem);
  write(`${problem.id}.ts`, layersModule(problem, description));
  return { format: description.format, page: write(`${problem.id}.page.ts`, pageModule(problem)) };
}
