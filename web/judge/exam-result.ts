// The end of a mock exam: each problem's code is judged in full.
import type { App } from "../app/app";
import { addDialog } from "../app/dialog";
import { button, create } from "../app/dom";
import type { Listing } from "../problems/problem";
import { codeDraftsOf } from "../storage/code-drafts";
import type { Exam } from "../storage/exam";
import { noteStatus } from "../storage/progress";
import { isPass, type Job } from "./job";
import { type JudgeParts, judgePlainly } from "./plain-judging";
import { remarkOf } from "./result-blocks";

interface Ending extends JudgeParts {
  app: App;
  /** Opens the problem, and judges its code there. */
  look(id: string): void;
}

async function judgeInto(
  ending: Ending,
  listing: Listing,
  words: HTMLElement,
  signal: AbortSignal,
) {
  const { app, catalogue } = ending;
  const [{ code, language }] = codeDraftsOf(listing.id);
  const facts = catalogue.core.inspect(listing.id, code, language);
  if (!/\S/.test(code) || code.length > facts.longestCode) {
    words.textContent = catalogue.say(code.trim() ? "result.too_long" : "exam.no_code");
    return;
  }
  const onWork: Job["onWork"] = (work) => words.replaceChildren(work);
  const problem = await app.registry.load(listing);
  const result = await judgePlainly(ending, problem, { code, facts, signal, onWork });
  const { verdict, text, remarks = [] } = result;
  noteStatus(listing.id, isPass(result) ? "passed" : "tried");
  words.textContent = text;
  words.dataset.verdict = verdict;
  words.classList.toggle("in-doubt", Boolean(result.isInDoubt));
  if (verdict === "accepted") {
    words.after(...remarks.map(remarkOf));
  } else {
    words.after(button(catalogue.say("exam.look"), () => ending.look(listing.id)));
  }
}

export async function showExamResult(parts: Ending, exam: Exam): Promise<void> {
  const { app, catalogue } = parts;
  const controller = new AbortController();
  const rows = exam.problems
    .flatMap((id) => app.registry.listed(id) ?? [])
    .map((listing) => ({ listing, words: create("p", "", catalogue.say("exam.waiting")) }));
  const title = Object.assign(create("h2", "", catalogue.say("exam.result")), { id: "exam-title" });
  const dialog = addDialog(
    "exam-result",
    title,
    button(app.say("close"), () => close()),
    ...rows.map(({ listing, words }) =>
      create("section", "", create("h3", "", app.titleOf(listing)), words),
    ),
  );
  const close = (): void => {
    if (!controller.signal.aborted) {
      controller.abort();
      parts.builder.abandon();
      dialog.remove();
    }
  };
  const look = (id: string): void => {
    close();
    parts.look(id);
  };
  dialog.addEventListener("close", close);
  dialog.showModal();
  for (const { listing, words } of rows) {
    if (!controller.signal.aborted) {
      await judgeInto({ ...parts, look }, listing, words, controller.signal).catch(() => {
        words.textContent = catalogue.say("result.failed");
      });
    }
  }
}
