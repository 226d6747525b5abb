import "../styles/rules.css";
import type { App } from "../app/app";
import { byId, create } from "../app/dom";
import type { Example } from "../problems/problem";

const itemsOf = (phrase: string): HTMLElement[] =>
  phrase.split("\n").map((line) => create("li", line.startsWith(" ") ? "indented" : "", line));

function captioned(caption: string, text: string): HTMLElement {
  const block = create("pre", "", text.trimEnd());
  return create("figure", "", create("figcaption", "", caption), block);
}

function workedExample(app: App, { id, input, answer }: Example): HTMLElement[] {
  const play = create("a", "", app.say("worked_play"));
  play.href = `#e=${app.state.problem.id}.${id}`;
  // On a narrow screen the board is far above the rules.
  play.addEventListener("click", () => byId("board").scrollIntoView({ block: "nearest" }));
  return [
    create("h3", "", app.say("worked")),
    captioned(app.say("worked_input"), input),
    create("ol", "", ...itemsOf(app.phrase(`example.${id}.worked`))),
    captioned(app.say("rules_output"), answer),
    create("p", "", play),
  ];
}

export function connectRules(app: App): void {
  const [outputHeading, output] = [create("h3", ""), create("p", "")];
  const worked = create("div", "worked");
  byId("format").after(outputHeading, output, worked);

  app.watch(["problem", "language"], ({ problem }) => {
    byId("goal").textContent = app.phrase("goal");
    for (const part of ["rules", "format", "code", "technique"]) {
      byId(part).replaceChildren(...itemsOf(app.phrase(part)));
    }
    outputHeading.textContent = app.say("rules_output");
    output.textContent = app.phrase("output");
    const example = problem.examples.find(({ id }) => app.phrase(`example.${id}.worked`));
    worked.replaceChildren(...(example ? workedExample(app, example) : []));
    const original = byId<HTMLAnchorElement>("original");
    original.href = `https://www.acmicpc.net/problem/${problem.id}`;
    original.textContent = app.say("original", { problem: problem.id });
  });
}
