// Gathers a problem's folders into one object, a ProblemFolder of problems/problem.ts.
import { corePath, webPath } from "./problem-list.mjs";

/**
 * Statements that define a constant with the problem's short name.
 * @type {(problem: import("./problem-list.mjs").Listed) => string}
 */
export function gather(problem) {
  const { name } = problem;
  /** @type {(file: string) => string} */
  const core = (file) => JSON.stringify(corePath(problem, file));
  /** @type {(file: string) => string} */
  const web = (file) => JSON.stringify(webPath(problem, file));
  return `
    import * as ${name}Scene from ${web("scene.ts")};
    import * as ${name}Builder from ${web("builder.ts")};
    import * as ${name}Lesson from ${web("lesson.ts")};
    import ${name}Examples from ${core("examples.json")};
    import ${name}English from ${core("en.json")};
    import ${name}Korean from ${core("ko.json")};
    const ${name} = {
      scene: ${name}Scene.scene,
      builder: ${name}Builder,
      lesson: ${name}Lesson,
      examples: ${name}Examples,
      phrases: { en: ${name}English, ko: ${name}Korean },
    };`;
}
