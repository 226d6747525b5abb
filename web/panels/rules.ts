import type { App } from "../app";
import { byId, create } from "../dom";

export function connectRules(app: App): void {
  app.watch(["problem", "language"], ({ problem }) => {
    byId("goal").textContent = app.phrase("goal");
    for (const part of ["rules", "format", "code", "technique"]) {
      const lines = app.phrase(part).split("\n");
      byId(part).replaceChildren(...lines.map((line) => create("li", "", line)));
    }
    const original = byId<HTMLAnchorElement>("original");
    original.href = `https://www.acmicpc.net/problem/${problem.id}`;
    original.textContent = app.say("original", { problem: problem.id });
  });
}
