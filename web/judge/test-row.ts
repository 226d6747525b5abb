// One row of a list of tests.
import { button, create } from "../app/dom";
import type { Result } from "./job";
import type { Catalogue } from "./mistakes/catalogue";

export const RUN_TESTS_KEY = "F9";
const MOST_SHOWN = 120;
const SIGNS = { untried: "–", passes: "✓", fails: "✕" };

export type RowVerdict = Result["verdict"] | "ruled_out";

interface Row {
  input: string;
  verdict?: RowVerdict;
  open(): void;
  remove(): void;
}

const inOneLine = (text: string): string =>
  text.trim().slice(0, MOST_SHOWN).replaceAll("\n", " / ");

export function testRow(catalogue: Catalogue, row: Row): HTMLElement {
  const { verdict } = row;
  const isJudged = verdict !== undefined && verdict !== "unsupported" && verdict !== "ruled_out";
  const judged = verdict === "accepted" ? "passes" : "fails";
  const state = isJudged ? judged : "untried";
  const words = catalogue.say(
    state === "fails" ? `verdict.${verdict}` : `tests.${verdict ?? "untried"}`,
  );
  const sign = create("span", "test-sign", SIGNS[state]);
  sign.setAttribute("aria-hidden", "true");
  const open = button(inOneLine(row.input), row.open);
  Object.assign(open, { className: "test-input", title: catalogue.say("tests.open") });
  const remove = button("×", row.remove, catalogue.say("tests.remove"));
  remove.className = "test-remove";
  const element = create("li", "", sign, open, create("span", "test-state", words), remove);
  element.dataset.state = state;
  return element;
}
