// Gathers a problem's folders into one object, a ProblemFolder of problems/problem.ts.
import { derive } from "./derive.mjs";
import { corePath } from "./problem-list.mjs";

/**
 * Statements that define a constant with the problem's short name.
 * @type {(problem: import("./problem-list.mjs").Listed) => string}
 */
export function gather(problem) {
  const { name } = problem;
  /** @type {(file: string) => string} */
  const core = (file) => JSON.stringify(corePath(problem, file));
  const { page } = derive(problem);
  return `
    import { page as ${name}Page } from ${JSON.stringify(page)};
    import ${name}Examples from ${core("examples.json")};
    import ${name}English from ${core("en.json")};
    import ${name}Korean from ${core("ko.json")};
    const ${name} = {
      ...${name}Page,
      examples: ${name}Examples,
      phrases: { en: ${name}English, ko: ${name}Korean },
    };`;
}
