// One list of the problem's examples and the user's drafts.
import type { App } from "../app";
import { byId } from "../dom";
import { draftsOf } from "../drafts";

interface Choice {
  id: string;
  label: string;
  input: string;
}

function choicesOf(app: App): Choice[] {
  const { problem } = app.state;
  const drafts = draftsOf(problem.id).map((input, index) => {
    const start = `${input
      .trim()
      .slice(0, 14)
      .replace(/\s*\n\s*/g, " / ")}…`;
    const label = index === 0 ? app.say("draft") : app.say("earlier_draft", { start });
    return { id: `draft ${index}`, label, input };
  });
  const examples = problem.examples.map(({ id, input }) => ({
    id,
    label: app.phrase(`example.${id}`),
    input,
  }));
  return [...examples, ...drafts];
}

export function connectExamples(app: App): void {
  const picker = byId<HTMLSelectElement>("example");
  let choices: Choice[] = [];
  let listed = "";

  picker.addEventListener("change", () => {
    const choice = choices.find(({ id }) => id === picker.value);
    if (choice) {
      app.open(app.state.problem, choice.input, { play: true, isVisit: true });
    }
  });

  app.watch(["problem", "language", "text"], ({ text }) => {
    choices = choicesOf(app);
    const labels = choices.map(({ label }) => label).join();
    if (labels !== listed) {
      listed = labels;
      const prompt = new Option(app.say("choose_example"), "");
      prompt.disabled = true;
      picker.replaceChildren(prompt, ...choices.map(({ label, id }) => new Option(label, id)));
    }
    // While the newest draft is being written, the list goes on offering the examples.
    const shown = choices.find(({ id, input }) => input === text && id !== "draft 0");
    picker.value = shown?.id ?? "";
    byId("example-point").textContent = app.phrase(`example.${shown?.id}.point`);
  });
}
