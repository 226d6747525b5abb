import type { App } from "../app";
import { byId } from "../dom";

function connectExamples(app: App): void {
  const picker = byId<HTMLSelectElement>("example");
  picker.addEventListener("change", () => {
    const example = app.state.problem.examples.find(({ id }) => id === picker.value);
    if (example) {
      app.chooseExample(example);
    }
  });

  app.watch(["problem", "language"], ({ problem }) => {
    const prompt = new Option(app.say("choose_example"), "");
    prompt.disabled = true;
    const options = problem.examples.map(({ id }) => new Option(app.phrase(`example.${id}`), id));
    picker.replaceChildren(prompt, ...options);
  });
  app.watch(["problem", "language", "text"], ({ problem, text }) => {
    const example = problem.examples.find(({ input }) => input === text);
    picker.value = example?.id ?? "";
    byId("example-point").textContent = example ? app.phrase(`example.${example.id}.point`) : "";
  });
}

export function connectInput(app: App): void {
  const box = byId<HTMLTextAreaElement>("input");
  box.addEventListener("input", (event) => {
    const isWhole = /^insertFrom(Paste|Drop)/.test((event as InputEvent).inputType ?? "");
    app.open(app.state.problem, box.value, { play: isWhole });
  });

  app.watch(["text"], ({ text }) => {
    if (box.value !== text) {
      box.value = text;
      box.scrollTo(0, 0);
    }
  });
  app.watch(["reading"], ({ reading }) => {
    box.setAttribute("aria-invalid", String(reading?.outcome === "unreadable"));
  });
  app.watch(["language"], () => {
    box.placeholder = app.say("input_placeholder");
  });
  connectExamples(app);
}
