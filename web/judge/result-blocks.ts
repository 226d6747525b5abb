// The remarks, inputs and outputs that a result shows, with what differs marked.
import { create } from "../app/dom";
import type { Remark } from "../wasm/judge-core";
import type { Result } from "./job";
import type { Catalogue } from "./mistakes/catalogue";

export const MOST_SHOWN = 20_000;

export const withId = <Type extends HTMLElement>(id: string, element: Type): Type =>
  Object.assign(element, { id });

export function block(label: string, ...content: (Node | string)[]): HTMLElement {
  const text = Object.assign(create("pre", "", ...content), { tabIndex: 0 });
  text.setAttribute("role", "group");
  text.setAttribute("aria-label", label);
  return create("div", "block", create("h3", "", label), text);
}

export function counterexampleOf(
  catalogue: Catalogue,
  input: string,
  { isTest }: Result,
): HTMLElement {
  const label = catalogue.say(isTest ? "result.test" : "result.counterexample");
  const element = block(label, input);
  withId("counterexample", element.lastElementChild as HTMLElement);
  return element;
}

export function nearestOf(
  catalogue: Catalogue,
  { input, changes }: NonNullable<Result["nearest"]>,
): HTMLElement {
  let end = 0;
  const parts = changes.flatMap(({ offset, length }) => {
    const before = input.slice(end, offset);
    end = offset + length;
    return [before, create("mark", "", input.slice(offset, end))];
  });
  const label = catalogue.say("result.nearest");
  return withId("nearest", block(label, ...parts, input.slice(end)));
}

export function setAsideOf(
  catalogue: Catalogue,
  { program, input = "", errors }: NonNullable<Result["setAside"]>,
  isOpen: boolean,
): HTMLElement {
  const blocks = [
    block(catalogue.say(program === "generator" ? "free.seed" : "free.input"), input),
    ...(errors ? [block(catalogue.say("result.errors"), errors)] : []),
  ];
  const summary = create("summary", "", catalogue.say(`given.${program}`));
  const details = create("details", "help", summary, create("div", "outputs", ...blocks));
  return Object.assign(details, { id: "set-aside", open: isOpen });
}

export function outputsOf(catalogue: Catalogue, result: Result): HTMLElement[] {
  const { expected = "", answer } = result;
  const { actual = "", difference } = answer ?? result;
  const marked = (output: string): (Node | string)[] => {
    const text = output.slice(0, MOST_SHOWN);
    const value = [...text.matchAll(/[^ \t-\r]+/g)][difference ?? -1];
    const nothing = catalogue.say("value.none");
    if (!value) {
      return difference === undefined
        ? [text || create("em", "", nothing)]
        : [text.trim() && text, create("mark", "", create("em", "", nothing))];
    }
    const end = value.index + value[0].length;
    return [text.slice(0, value.index), create("mark", "", value[0]), text.slice(end)];
  };
  const label = result.isOfReference ? "free.reference.output" : "result.actual";
  const outputs = [
    ...(result.expected === undefined
      ? []
      : [
          withId(
            "expected",
            block(
              catalogue.say(result.isOfReference ? "free.expected" : "result.expected"),
              ...marked(expected),
            ),
          ),
        ]),
    withId("actual", block(catalogue.say(answer ? "result.answer" : label), ...marked(actual))),
  ];
  requestAnimationFrame(() => {
    for (const mark of outputs.flatMap((each) => [...each.querySelectorAll("mark")])) {
      mark.parentElement?.scrollTo(0, mark.offsetTop - 48);
    }
  });
  return outputs;
}

/** The remarks that warn of nothing. */
const REMARK_STYLES: Record<string, string> = {
  cut_short: "aside",
  answer_passes: "fact",
  answer_fails: "fact",
  right_until_then: "fact",
  no_answer_yet: "fact",
  pass_rests_on: "aside",
  failure_rests_on: "aside",
  not_shrunk: "aside",
};

export function remarkOf({ id, text }: Remark): HTMLElement {
  const remark = create("p", REMARK_STYLES[id] ?? "remark", text);
  remark.dataset.remark = id;
  return remark;
}
