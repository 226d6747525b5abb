// The buttons above the box.
import type { App } from "../app/app";
import { copyText } from "../app/clipboard";
import { byId } from "../app/dom";
import type { Size } from "../wasm/core";
import { withExtras } from "./extras/loader";

const SIZES: Size[] = ["tiny", "mid", "max"];
const TOAST_MILLISECONDS = 2500;

let toastTimer = 0;

function toast(text: string): void {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => byId("toast").replaceChildren(), TOAST_MILLISECONDS);
}

function connectRandom(app: App): void {
  const sizePicker = byId<HTMLSelectElement>("random-size");
  const generate = (): void => {
    const { problem } = app.state;
    const seed = Math.floor(Math.random() * 1_000_000);
    app.open(problem, app.core.generate(problem.id, sizePicker.value as Size, seed), {
      play: true,
    });
    byId("input").scrollTo(0, 0);
    toast(app.say("random_seed", { seed }));
  };
  byId("random").addEventListener("click", () => withExtras(app, generate));
  sizePicker.addEventListener("change", () => withExtras(app, generate));
  app.watch(["language"], () => {
    const chosen = sizePicker.value || "mid";
    sizePicker.replaceChildren(...SIZES.map((size) => new Option(app.say(`size_${size}`), size)));
    sizePicker.value = chosen;
  });
}

export function connectInputTools(app: App): void {
  const [copy, undo, redo] = ["copy-tidy", "undo", "redo"].map(byId) as [
    HTMLButtonElement,
    HTMLButtonElement,
    HTMLButtonElement,
  ];
  copy.addEventListener("click", async () => {
    toast(app.say((await copyText(app.core.tidy())) ? "tidy_copied" : "not_copied"));
  });
  undo.addEventListener("click", () => app.moveInHistory("undo"));
  redo.addEventListener("click", () => app.moveInHistory("redo"));
  app.watch(["reading", "text", "problem"], ({ replay, text }) => {
    byId<HTMLButtonElement>("clear").disabled = text === "";
    copy.disabled = !replay;
    undo.disabled = !app.canUndo;
    redo.disabled = !app.history?.canRedo;
  });
  byId("clear").addEventListener("click", () => {
    app.open(app.state.problem, "");
    // A phone's keyboard would cover the Paste button's result.
    if (matchMedia("(pointer: fine)").matches) {
      byId("input").focus();
    }
  });
  byId("more-tools").addEventListener("click", () =>
    app.update({ isInputExpanded: !app.state.isInputExpanded }),
  );
  app.watch(["isInputExpanded"], ({ isInputExpanded }) => {
    document.body.classList.toggle("input-expanded", isInputExpanded);
    byId("more-tools").setAttribute("aria-expanded", String(isInputExpanded));
  });
  connectRandom(app);
}
