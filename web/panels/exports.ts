// Saving a picture, an animation or a replay file, and copying the code for an embedded player.
import type { App } from "../app";
import { copyText } from "../clipboard";
import type { StepRange } from "../core";
import { byId } from "../dom";
import { download } from "../download";
import type { Exporter, Film } from "../export/api";
import { escapeHtml } from "../export/escape";
import { loadPart } from "../parts";
import type { Replay } from "../replay";
import { paint } from "../scene/paint";
import { DARK, LIGHT } from "../scene/theme";
import { savedLink, shareBase } from "../site";

export type Tell = (status: string, text?: string) => void;

function headingOf(app: App): string {
  return app.state.title || `${app.state.problem.id} ${app.phrase("title")}`;
}

function filmOf(app: App, replay: Replay): Film {
  const { isDark, camera, speed } = app.state;
  const theme = isDark ? DARK : LIGHT;
  const { rows, cols } = replay.at(0).scene.grid;
  return {
    heading: headingOf(app),
    tallness: camera.zoom > 1 ? 1 : rows / cols,
    theme,
    paintBoard: (context, size, position) =>
      paint(context, { ...replay.momentAt(position), size, theme, camera }),
    sentenceAt: (step) => replay.at(step).frame.text,
    secondsInto: (step) => replay.at(step).scene.seconds / speed,
  };
}

/** Only letters and digits of a title reach a file's name. */
function fileName({ state }: App, ending: string): string {
  const words = state.title.match(/[\p{L}\p{N}]+/gu) ?? [];
  return ["snakedice", state.problem.id, ...words].join("-").slice(0, 60) + ending;
}

function chosenRange(app: App, tell: Tell): StepRange | null {
  const steps = app.state.replay?.solved.steps ?? 0;
  const from = byId<HTMLInputElement>("range-from").valueAsNumber;
  const to = byId<HTMLInputElement>("range-to").valueAsNumber;
  if (Number.isInteger(from) && Number.isInteger(to) && from >= 0 && from < to && to <= steps) {
    return { from, to };
  }
  tell(app.say("bad_range", { steps }));
  return null;
}

async function copyEmbedCode(app: App, tell: Tell): Promise<void> {
  const range = chosenRange(app, tell);
  if (range) {
    const embed = byId<HTMLInputElement>("range-loop").checked ? range : { from: 0, to: 0 };
    const { link } = app.core.writeLink(shareBase(), range.from, { title: app.state.title, embed });
    const code = `<iframe src="${escapeHtml(link)}" title="${escapeHtml(headingOf(app))}" width="480" height="600" style="max-width:100%;border:0" loading="lazy"></iframe>`;
    tell(app.say((await copyText(code)) ? "embed_copied" : "not_copied"), code);
  }
}

export function connectExports(app: App, tell: Tell): void {
  const progress = byId("export-progress");
  const bar = progress.querySelector("progress") as HTMLProgressElement;
  let job: AbortController | null = null;

  type Make = (exporter: Exporter, film: Film, signal: AbortSignal) => Promise<Blob> | Blob;
  const save = async (ending: string, make: Make): Promise<void> => {
    const { replay } = app.state;
    if (!replay || job) {
      return;
    }
    job = new AbortController();
    const { signal } = job;
    const name = fileName(app, ending);
    try {
      const exporter = await loadPart("export");
      signal.throwIfAborted();
      download(await make(exporter, filmOf(app, replay), signal), name);
      tell(app.say("saved", { name }));
    } catch {
      tell(app.say(signal.aborted ? "cancelled" : "export_failed"));
    }
    job = null;
    if (progress.contains(document.activeElement)) {
      byId("save-gif").focus();
    }
    progress.hidden = true;
  };

  const actions: Record<string, () => unknown> = {
    "save-png": () =>
      save(`-step-${app.state.step}.png`, (exporter, film) => exporter.png(film, app.state.step)),
    "save-html": () =>
      save(".html", (exporter) => {
        const { link } = app.core.writeLink("", app.state.step, { title: app.state.title });
        return exporter.html({
          title: headingOf(app),
          fragment: link,
          scripts: [
            globalThis.snakediceParts?.[`problem-${app.state.problem.name}`]?.script ?? [],
            `(${snakedicePage})();`,
          ].flat(),
        });
      }),
    "save-gif": () => {
      const range = chosenRange(app, tell);
      const loops = byId<HTMLInputElement>("range-loop").checked;
      const onProgress = (share: number) => Object.assign(bar, { value: share });
      return (
        range &&
        save(".gif", (exporter, film, signal) => {
          onProgress(0);
          progress.hidden = false;
          tell(app.say("making_gif"));
          return exporter.gif(film, { ...range, loops, signal, onProgress });
        })
      );
    },
    "copy-embed": () => copyEmbedCode(app, tell),
    "export-cancel": () => job?.abort(),
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener("click", action);
  }

  app.watch(["replay"], ({ replay }) => {
    // The core now holds another input, so the frames still to come would be of that one.
    job?.abort();
    const max = replay?.solved.steps ?? 0;
    Object.assign(byId("range-from"), { max, value: 0 });
    Object.assign(byId("range-to"), { max, value: max });
    // A replay file is one file, with no export code beside it.
    byId("share-more").hidden = !replay || savedLink() !== undefined;
  });
}
