import { create } from "../../app/dom";
import type { Problem } from "../../problems/problem";
import type { Catalogue } from "./catalogue";

export function mistakeCards(catalogue: Catalogue, problem: Problem): HTMLElement[] {
  const phrases = catalogue.phrasesOf(problem);
  const links = catalogue.core.mistakes(problem.id).map(({ id }) =>
    Object.assign(create("a", "", phrases[`name.${id}`] ?? id), {
      href: `#p=${problem.id}&view=mistake&m=${id}`,
    }),
  );
  return [create("div", "mistake-links", ...links)];
}
