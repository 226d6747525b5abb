// The buttons above the box, and dropping a file on the page.
import type { App } from "../app";
import { copyText } from "../clipboard";
import type { Size } from "../core";
import { byId } from "../dom";

const SIZES: Size[] = ["tiny", "mid", "max"];
const TOAST_MILLISECONDS = 2500;

let toastTimer = 0;

function toast(text: string): void {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => byId("toast").replaceChildren(), TOAST_MILLISECONDS);
}

async function openFile(app: App, file: File): Promise<void> {
  const refuse = (id: string) => app.update({ notice: { id, slots: { name: file.name } } });
  if (file.size >= app.core.capacity) {
    return refuse("file_too_long");
  }
  const bytes = await file.arrayBuffer().catch(() => null);
  const text = bytes && app.core.decode(new Uint8Array(bytes));
  if (text === null || text.includes("\0")) {
    return refuse("file_unreadable");
  }
  // A textarea makes every line break "\n", and the core's offsets must match it.
  app.open(app.state.problem, text.replace(/\r\n?/g, "\n"), { play: true, authored: "new" });
}

function connectFiles(app: App): void {
  const chooser = byId<HTMLInputElement>("input-file");
  const take = (file: File | undefined) => file && void openFile(app, file);
  byId("open-file").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    take(chooser.files?.[0]);
    chooser.value = "";
  });
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (event.dataTransfer?.types.includes("Files")) {
        event.preventDefault();
        byId("editor").classList.toggle("dropping", type === "dragover");
        take(type === "drop" ? event.dataTransfer.files[0] : undefined);
      }
    });
  }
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
  byId("random").addEventListener("click", generate);
  sizePicker.addEventListener("change", generate);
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
  undo.addEventListener("click", () => app.travel("undo"));
  redo.addEventListener("click", () => app.travel("redo"));
  app.watch(["reading", "text", "problem"], ({ replay }) => {
    copy.disabled = !replay;
    undo.disabled = !app.history?.canUndo;
    redo.disabled = !app.history?.canRedo;
  });
  connectFiles(app);
  connectRandom(app);
}
