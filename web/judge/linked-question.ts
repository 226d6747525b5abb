// What a link says of a program. It is shown as the sender's word, until the code is run.
import type { App } from "../app/app";
import { button, create } from "../app/dom";
import { type Claim, ClaimCore } from "../wasm/claim-core";
import type { Catalogue } from "./mistakes/catalogue";

export interface Question extends Claim {
  /** As the editor would hold it. It is empty if the link has none. */
  code: string;
}

interface Actions {
  run(): void;
  goToLine(line: number): void;
  showStep(step: number): void;
}

/** Of the link that brought the input in the box. Null if it says nothing of a run. */
export function linkedQuestion(app: App, { core }: Catalogue): Question | null {
  const { linkedAddress, problem, text } = app.state;
  if (!linkedAddress || core.open(problem.id, text).outcome === "unreadable") {
    return null;
  }
  const code = core.readLink(linkedAddress).code.replace(/\r\n?/g, "\n");
  return { ...core.as(ClaimCore).readClaim(linkedAddress), code };
}

export const claimsSomething = (question: Question | null): question is Question =>
  (question?.verdict ?? question?.line) !== undefined;

function verdictWords(catalogue: Catalogue, question: Question): string {
  const { verdict, difference, expected, printed } = question;
  if (difference === undefined) {
    const key = verdict === "accepted" ? "result.matches" : `verdict.${verdict}`;
    return verdict ? catalogue.say(key) : "";
  }
  const nothing = catalogue.say("value.none");
  const slots = { expected: expected || nothing, got: printed || nothing, place: difference + 1 };
  return catalogue.say(difference > 0 ? "claim.later_value" : "claim.value", slots);
}

function placeOf(catalogue: Catalogue, { code, line, step }: Question, actions: Actions): Node[] {
  if (line === undefined) {
    return [];
  }
  const key = step === undefined ? "claim.line" : "claim.differs";
  const words = create("p", "", catalogue.say(key, { line, step: step ?? 0 }));
  const text = code ? code.split("\n")[line - 1]?.trim() : undefined;
  if (text === undefined) {
    return [words];
  }
  const quoted = button("", () => actions.goToLine(line));
  quoted.className = "quoted-line";
  quoted.append(create("b", "", String(line)), create("code", "", text));
  return [words, quoted];
}

export function questionCard(catalogue: Catalogue, question: Question, actions: Actions): Node {
  const { code, step } = question;
  const run = button(catalogue.say(code ? "claim.run" : "claim.run_mine"), actions.run);
  const buttons = [Object.assign(run, { id: "claim-run", className: "primary" })];
  if (step !== undefined) {
    buttons.push(
      button(catalogue.say("result.watch_step", { step }), () => actions.showStep(step)),
    );
  }
  const card = create(
    "div",
    "findings",
    create("p", "claimed", verdictWords(catalogue, question)),
    ...placeOf(catalogue, question, actions),
    create("div", "result-actions", ...buttons),
    create("p", "aside", catalogue.say(code ? "claim.caveat" : "claim.caveat_no_code")),
  );
  return Object.assign(card, { id: "claim" });
}
