// Keeps the address bar and the page in step, both ways.

import { lastDraftedProblem } from "../storage/drafts";
import { notePosition, positionOf, savePositions } from "../storage/positions";
import { type App, prefersReducedMotion } from "./app";
import { noticeOf } from "./lazy-chunks";
import { separateViewOf } from "./separate-views";
import { savedInput, savedLink } from "./site";
import type { Notice } from "./state";

/** Kept with a history entry, because its link holds only the tidied form of a readable input. */
interface Entry {
  id: string;
  fragment: string;
  problem: string;
  /** Absent if it is too long to keep. The draft then stands in. */
  text?: string;
  pick: number;
  linkedCode: string;
  linkedAddress: string;
}

/** Safari throws after 100 history writes in 30 seconds, so after a burst they are throttled. */
const BURST_WRITES = 30;
const THROTTLE_MILLISECONDS = 500;

/** A history write takes several milliseconds, which the frames of a long input or a drag need. */
const LONG_TEXT = 600;
const AFTER_A_FRAME_MILLISECONDS = 40;
const LONGEST_TEXT_KEPT = 2 << 20;

/** A saved replay carries its link inside it. */
const presentAddress = (): string => location.hash || (savedLink() ?? "");

function addressedProblem(app: App): string | null {
  const { status, problem } = app.core.readLink(presentAddress());
  return status === "empty" ? lastDraftedProblem() : problem;
}

/** If it cannot be had, the page still starts. Resolves to why not. */
export async function loadAddressedProblem(app: App): Promise<Notice | null> {
  const listing = app.registry.listed(addressedProblem(app));
  return listing ? app.registry.load(listing).then(() => null, noticeOf) : null;
}

function openAddress(app: App): void {
  const address = presentAddress();
  const link = app.core.readLink(address);
  const problem = app.registry.find(link.problem);
  const entry: Partial<Entry> | null = history.state;
  const saved = savedInput();
  const isOurs = entry?.fragment === location.hash && entry.problem === problem?.id;

  if (problem && isOurs && typeof entry.text === "string") {
    app.open(problem, entry.text, {
      step: positionOf(String(entry.id)) ?? link.step,
      pick: entry.pick,
      title: link.title,
      linkedCode: entry.linkedCode,
      linkedAddress: entry.linkedAddress,
    });
  } else if (problem && link.status === "problem" && saved?.problem === problem.id) {
    app.open(problem, saved.text, { step: saved.step, title: saved.title });
  } else if (link.status === "empty") {
    app.openProblem(app.registry.find(lastDraftedProblem()) ?? app.registry.first, { play: true });
  } else {
    app.update({ isProblemChosen: true });
    const linkFault = link.problem && !problem ? "unloaded" : app.openLink(address, {});
    if (linkFault) {
      app.open(problem ?? app.state.problem, "", { linkFault });
    }
  }

  const view = (["embed", "gallery", "judge"] as const).find((name) => name === link.view);
  const { replay, linkFault, text } = app.state;
  const to = Math.min(link.to, replay?.solved.steps ?? 0);
  const loop =
    view === "embed" && link.from < to ? { from: link.from, to, repeats: link.loops } : null;
  const { mistake, variant } = link;
  const input = link.status === "input" ? text : undefined;
  const compared = link.view === "mistake" && !linkFault ? { mistake, variant, input } : null;
  const isWatched = view !== "judge" && !compared;
  const playing = loop ? !prefersReducedMotion() : app.state.playing && isWatched;
  app.update({ view: view ?? "playground", loop, compared, playing });
  if (link.view && link.view !== "mistake" && !view) {
    app.update({ notice: { id: "no_such_view" } });
  }
}

function currentEntry(app: App): Entry | null {
  const { problem, text, pick, replay, step, title, linkFault, view, compared, linkedCode } =
    app.state;
  if (linkFault || compared || view === "embed" || view === "gallery") {
    return null;
  }
  const id = String(Math.random());
  const written = replay && app.core.writeLink("", step, { title });
  if (written?.tooLarge) {
    notePosition(id, step);
  }
  const link = written?.link || `#p=${problem.id}`;
  return {
    id,
    fragment: view === "judge" ? `${link}&view=judge` : link,
    problem: problem.id,
    pick,
    linkedCode,
    linkedAddress: app.state.linkedAddress,
    text: text.length <= LONGEST_TEXT_KEPT ? text : undefined,
  };
}

function writeEntry(entry: Entry | null, method: "pushState" | "replaceState"): void {
  if (entry) {
    history[method](entry, "", entry.fragment);
  }
}

export function connectAddress(app: App): void {
  let allowance = BURST_WRITES;
  let lastWrite = performance.now();
  let waiting: Entry | null = null;
  let latest: Entry | null = null;
  let timer = 0;
  let visitsSeen = app.state.visits;
  let readingSeen: unknown;
  let jumpsSeen = 0;
  let moves = 0;
  // An address that is half opened must not be written back.
  let isOpening = false;

  const flush = (): void => {
    clearTimeout(timer);
    writeEntry(waiting, "replaceState");
    waiting = null;
  };

  const replaceSoon = (entry: Entry | null, isBusy: boolean): void => {
    if (!entry) {
      latest = null;
      return;
    }
    const now = performance.now();
    allowance = Math.min(BURST_WRITES, allowance + (now - lastWrite) / THROTTLE_MILLISECONDS);
    lastWrite = now;
    waiting = latest = entry;
    clearTimeout(timer);
    if (allowance >= 1) {
      allowance--;
      if (isBusy) {
        timer = window.setTimeout(flush, AFTER_A_FRAME_MILLISECONDS);
      } else {
        flush();
      }
    } else {
      timer = window.setTimeout(flush, THROTTLE_MILLISECONDS);
    }
  };

  // Also fires when a link is pasted into the address bar of the open page.
  addEventListener("popstate", () => {
    waiting = latest = null;
    isOpening = true;
    if (separateViewOf(location.hash)) {
      return;
    }
    const [finishOpening, move] = [app.beginOpening(), ++moves];
    void loadAddressedProblem(app).then((notice) => {
      // A later address has its own turn.
      if (move !== moves) {
        return;
      }
      finishOpening(() => openAddress(app));
      // A plain failure to load is already reported, as the link's fault.
      if (notice && notice.id !== "part_not_loaded") {
        app.update({ notice });
      }
      isOpening = false;
      replaceSoon(currentEntry(app), false);
    });
  });
  addEventListener("pagehide", () => {
    flush();
    savePositions();
  });
  // Once it is edited, a link's code is a draft.
  app.watch(["code"], ({ code, linkedCode }) => {
    if (linkedCode && code && code !== linkedCode) {
      app.update({ linkedCode: "" });
      replaceSoon(currentEntry(app), false);
    }
  });
  openAddress(app);

  app.watch(
    [
      "problem",
      "text",
      "pick",
      "step",
      "playing",
      "visits",
      "linkFault",
      "title",
      "view",
      "compared",
    ],
    (state) => {
      if (state.visits !== visitsSeen) {
        flush();
        latest = currentEntry(app);
        writeEntry(latest, "pushState");
      } else if (!isOpening && (!state.playing || state.reading !== readingSeen)) {
        const isDragged =
          state.jumps !== jumpsSeen && performance.now() - lastWrite < AFTER_A_FRAME_MILLISECONDS;
        const isLong = state.text.length > LONG_TEXT;
        replaceSoon(currentEntry(app), state.reading === readingSeen ? isDragged : isLong);
      } else if (latest && state.playing) {
        notePosition(latest.id, state.step);
      }
      visitsSeen = state.visits;
      readingSeen = state.reading;
      jumpsSeen = state.jumps;
    },
  );
}
