// What the Share panel does in the judge's view: its link has the verdict, and the code if asked.
import type { App } from "../app/app";
import { byId, create } from "../app/dom";
import { shareBase } from "../app/site";
import { ClaimCore } from "../wasm/claim-core";
import type { Catalogue } from "./mistakes/catalogue";
import type { Workbench } from "./workbench";

/** In characters. Packed, more might not fit a link at all. */
const LONGEST_SHARED_CODE = 16_000;

export function connectSharing(app: App, catalogue: Catalogue, workbench: Workbench): void {
  const withCode = Object.assign(create("input", ""), { id: "share-code", type: "checkbox" });
  const words = create("span", "");
  byId("share-caveat").before(create("label", "field-row judge-only", withCode, words));
  withCode.addEventListener("change", () => byId("share-copy").click());

  // It captures, so that the box is set before the panel writes its link.
  byId("share").addEventListener(
    "click",
    () => {
      const { replay, code } = app.state;
      withCode.disabled = !replay || !code || code.length > LONGEST_SHARED_CODE;
      withCode.checked = workbench.isAsking && !withCode.disabled;
    },
    { capture: true },
  );
  app.watch(["language"], () => {
    words.textContent = catalogue.say("share.code");
  });

  app.writeJudgeLink = () => {
    const { problem, step, title } = app.state;
    const code = withCode.checked ? app.state.code : "";
    const plain = app.core.writeLink(shareBase(), step, { title, code });
    if (plain.tooLarge) {
      return plain;
    }
    const input = app.core.tidy();
    const { result } = workbench.runner;
    const about = result?.input === input ? result : undefined;
    const verdict = about?.verdict === "unsupported" ? undefined : about?.verdict;
    const inCode = code && {
      language: workbench.card.facts.language,
      line: about?.line,
      ...workbench.recording.place,
    };
    const { core } = catalogue;
    core.open(problem.id, input);
    const output = (about?.answer ?? about)?.actual;
    const written = core.as(ClaimCore).addClaim(plain.link, { verdict, ...inCode }, output);
    const key = `share.copied${code ? "_code" : ""}${verdict ? "_verdict" : ""}`;
    return { ...written, whenCopied: catalogue.say(key) };
  };
}
