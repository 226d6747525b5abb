// Gathers a problem's folders into one object, a ProblemFolder of problems/problem.ts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { derive } from "./derive.mjs";
import { formatProse } from "./format-prose.mjs";
import { corePath, root } from "./problem-list.mjs";

/** @typedef {import("./problem-list.mjs").Listed} Listed */

/** @type {(path: string) => Record<string, string>} */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/**
 * The format's description takes the place of the phrases that it is made from.
 * @type {(problem: Listed, format: import("../wasm/descriptions").Format, language: string) => Record<string, string>}
 */
export function pagePhrasesOf(problem, format, language) {
  const own = readJson(corePath(problem, `${language}.json`));
  const common = [`core/text/${language}.json`, `web/text/format.${language}.json`];
  const all = Object.assign({}, ...common.map((path) => readJson(join(root, path))), own);
  const kept = Object.entries(own).filter(([key]) => !/^(about\.|guarantees$)/.test(key));
  return { ...Object.fromEntries(kept), format: formatProse(format, all) };
}

/**
 * Statements that define a constant with the problem's short name.
 * @type {(problem: Listed, languages: string[]) => string}
 */
export function gather(problem, languages) {
  const { name } = problem;
  const { page, format } = derive(problem);
  const phrases = Object.fromEntries(
    languages.map((language) => [language, pagePhrasesOf(problem, format, language)]),
  );
  return `
    import { page as ${name}Page } from ${JSON.stringify(page)};
    import ${name}Examples from ${JSON.stringify(corePath(problem, "examples.json"))};
    const ${name} = {
      ...${name}Page,
      examples: ${name}Examples,
      phrases: ${JSON.stringify(phrases)},
    };`;
}
