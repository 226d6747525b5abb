// Saving a picture, an animation or a replay file, and copying the code for an embedded player.
import type { App } from "../../app/app";
import { copyText } from "../../app/clipboard";
import { byId } from "../../app/dom";
import { canDownload, download, fileNameOf } from "../../app/download";
import {
  ENGINE_CHUNK,
  languageChunk,
  loadChunk,
  noticeOf,
  problemChunk,
} from "../../app/lazy-chunks";
import { shareBase } from "../../app/site";
import { SPEEDS } from "../../app/state";
import type { Exporter, ExportSource } from "../../export/api";
import { EXPORT_CHUNK } from "../../export/api";
import { escapeHtml } from "../../export/escape";
import { paint } from "../../scene/paint";
import type { Replay } from "../../scene/replay";
import { DARK, LIGHT } from "../../scene/theme";
import type { StepRange } from "../../wasm/core";
import { type Status, showStatus } from "../share/status";
import { EXTRAS_CHUNK } from "./api";

const isChecked = (id: string): boolean => byId<HTMLInputElement>(id).checked;

function headingOf(app: App): string {
  return app.state.title || `${app.state.problem.id} ${app.phrase("title")}`;
}

function heightRatioOf(replay: Replay): number {
  const { rows, cols } = replay.at(0).scene.grid;
  return rows / cols;
}

function exportSourceOf(app: App, replay: Replay): ExportSource {
  const { isDark, camera, problem, shift } = app.state;
  const theme = isDark ? DARK : LIGHT;
  const speed = Number(byId<HTMLSelectElement>("gif-speed").value);
  const showsState = isChecked("share-state");
  const style = getComputedStyle(document.documentElement);
  const say = app.core.say.bind(app.core);
  return {
    heading: headingOf(app),
    heightRatio: camera.zoom > 1 ? 1 : heightRatioOf(replay),
    theme,
    paintBoard: (context, size, position) =>
      paint(context, { ...replay.momentAt(position), size, theme, camera, shift }),
    sentenceAt: (step) => replay.at(step).frame.text,
    showsState,
    widgetsAt: (step) =>
      showsState ? problem.lesson.inspect(replay.solved.setup, replay.at(step).frame, say) : [],
    emptyText: app.say("none"),
    pageColor: (name) => style.getPropertyValue(`--${name}`),
    secondsInto: (step) => replay.at(step).scene.seconds / speed,
  };
}

function chosenRange(app: App): StepRange | null {
  const steps = app.state.replay?.solved.steps ?? 0;
  const from = byId<HTMLInputElement>("range-from").valueAsNumber;
  const to = byId<HTMLInputElement>("range-to").valueAsNumber;
  if (Number.isInteger(from) && Number.isInteger(to) && from >= 0 && from < to && to <= steps) {
    return { from, to };
  }
  showStatus({ text: app.say("bad_range", { steps }) });
  return null;
}

/** In pixels. On a phone the frame narrows but stays as high, so its board is sized for one. */
const EMBED = { width: 480, board: 360, leastBoard: 160, controls: 200 };

async function copyEmbedCode(app: App): Promise<void> {
  const { replay, title } = app.state;
  const embed = chosenRange(app);
  if (!replay || !embed) {
    return;
  }
  const { link, local, tooLarge } = app.core.writeLink(shareBase(), embed.from, { title, embed });
  if (tooLarge) {
    return showStatus({ text: app.say("too_large_for_link"), copyable: "" });
  }
  const source = isChecked("range-loop") ? link : `${link}&loop=0`;
  const board = Math.max(EMBED.leastBoard, EMBED.board * Math.min(1, heightRatioOf(replay)));
  const height = EMBED.controls + 20 * Math.ceil(board / 20);
  const code = `<iframe src="${escapeHtml(source)}" title="${escapeHtml(headingOf(app))}" width="${EMBED.width}" height="${height}" style="max-width:100%;border:0" loading="lazy"></iframe>`;
  const caveats = [
    local ? "embed_is_local" : "embed_refused",
    ...(app.shift ? ["embed_numbering"] : []),
  ];
  showStatus({
    text: app.say((await copyText(code)) ? "embed_copied" : "not_copied"),
    copyable: code,
    caveat: caveats.map((id) => app.say(id)).join(" "),
  });
}

function dataAddressOf(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => {
    reader.onload = () => resolve(reader.result as string);
  });
}

async function deliver(app: App, blob: Blob, name: string): Promise<Status> {
  if (canDownload()) {
    download(blob, name);
    return { text: app.say("saved", { name }) };
  }
  // The app that saves a pressed picture cannot read a blob: address, which only this page knows.
  return blob.type.startsWith("image/")
    ? { text: app.say("press_to_save"), picture: await dataAddressOf(blob) }
    : { text: app.say("cannot_download") };
}

export function connectExports(app: App, pageScript: string): void {
  const speedPicker = byId<HTMLSelectElement>("gif-speed");
  const progress = byId("export-progress");
  const bar = progress.querySelector("progress") as HTMLProgressElement;
  let job: AbortController | null = null;

  type Make = (
    exporter: Exporter,
    source: ExportSource,
    signal: AbortSignal,
  ) => Promise<Blob> | Blob;
  const save = async (ending: string, make: Make): Promise<void> => {
    const { replay } = app.state;
    if (!replay || job) {
      return;
    }
    job = new AbortController();
    const { signal } = job;
    const name = fileNameOf([app.state.problem.id, app.state.title], ending);
    try {
      const exporter = await loadChunk(EXPORT_CHUNK);
      signal.throwIfAborted();
      showStatus(
        await deliver(app, await make(exporter, exportSourceOf(app, replay), signal), name),
      );
    } catch (error) {
      const isOutdated = noticeOf(error).id === "new_release";
      const cause = isOutdated ? "new_release" : "export_failed";
      showStatus({ text: app.say(signal.aborted ? "cancelled" : cause), offersReload: isOutdated });
    }
    job = null;
    if (progress.contains(document.activeElement)) {
      byId("save-gif").focus();
    }
    progress.hidden = true;
  };

  const actions: Record<string, () => unknown> = {
    "save-png": () =>
      save(`-step-${app.state.step}.png`, (exporter, source) =>
        exporter.png(source, app.state.step),
      ),
    "save-html": () =>
      save(".html", async (exporter) => {
        const languages = [languageChunk("en"), languageChunk("ko")];
        await Promise.all(languages.map(loadChunk));
        const { problem, step, title } = app.state;
        const { link, tooLarge } = app.core.writeLink("", step, { title });
        return exporter.html({
          title: headingOf(app),
          fragment: tooLarge ? `#p=${problem.id}` : link,
          input: tooLarge ? { problem: problem.id, text: app.core.tidy(), step, title } : null,
          firstIndex: app.state.firstIndex,
          scripts: [ENGINE_CHUNK, ...languages, EXTRAS_CHUNK, problemChunk(problem.name)]
            .flatMap((name) => globalThis.snakediceScripts?.[name] ?? [])
            .concat(pageScript),
        });
      }),
    "save-gif": () => {
      const range = chosenRange(app);
      const loops = isChecked("range-loop");
      const onProgress = (share: number) => Object.assign(bar, { value: share });
      return (
        range &&
        save(".gif", (exporter, source, signal) => {
          onProgress(0);
          progress.hidden = false;
          showStatus({ text: app.say("making_gif") });
          return exporter.gif(source, { ...range, loops, signal, onProgress });
        })
      );
    },
    "copy-embed": () => copyEmbedCode(app),
    "export-cancel": () => job?.abort(),
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).addEventListener("click", action);
  }

  speedPicker.append(...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed))));
  app.watch(["speed"], ({ speed }) => {
    speedPicker.value = String(speed);
  });
  // The frames still to come would have the other theme's colours.
  app.watch(["isDark"], () => job?.abort());
  app.watch(["replay"], ({ replay }) => {
    // The core now holds another input, so the frames still to come would be of that one.
    job?.abort();
    const max = replay?.solved.steps ?? 0;
    Object.assign(byId("range-from"), { max, value: 0 });
    Object.assign(byId("range-to"), { max, value: max });
  });
}
