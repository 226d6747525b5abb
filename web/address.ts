// Keeps the address bar and the page in step, both ways.
import type { App, LinkFault } from "./app";

/** Kept with a history entry, because its link holds only the tidied form of a readable input. */
interface Entry {
  fragment: string;
  problem: string;
  text: string;
}

/** Safari throws after 100 history writes in 10 seconds, so a burst is followed by a trickle. */
const BURST_WRITES = 30;
const TRICKLE_MILLISECONDS = 250;
const LONGEST_TEXT_KEPT = 1 << 20;

function openAddress(app: App): void {
  const link = app.core.readLink(location.hash);
  const problem = app.findProblem(link.problem);
  const entry: Partial<Entry> | null = history.state;
  const isOurs = entry?.fragment === location.hash && entry.problem === problem?.id;

  if (problem && isOurs && typeof entry.text === "string") {
    app.open(problem, entry.text, { step: link.step });
  } else if (link.status === "empty") {
    app.openProblem(app.problems[0], { play: true });
  } else if (problem && link.status === "problem") {
    app.openProblem(problem, { play: true });
  } else if (problem && link.status === "input") {
    app.open(problem, link.input, { step: link.step });
  } else {
    const isSound = link.status === "problem" || link.status === "input";
    const linkFault = isSound ? "unknown" : (link.status as LinkFault);
    app.open(problem ?? app.state.problem, "", { linkFault });
  }
}

function currentEntry(app: App): Entry | null {
  const { problem, text, replay, step, linkFault } = app.state;
  if (linkFault) {
    return null;
  }
  const fragment = replay ? app.core.writeLink("", step).link : `#p=${problem.id}`;
  return { fragment, problem: problem.id, text: text.length <= LONGEST_TEXT_KEPT ? text : "" };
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
  let timer = 0;
  let visitsSeen = app.state.visits;
  let textSeen: string | undefined;

  const flush = (): void => {
    clearTimeout(timer);
    writeEntry(waiting, "replaceState");
    waiting = null;
  };

  const replaceSoon = (entry: Entry | null): void => {
    const now = performance.now();
    allowance = Math.min(BURST_WRITES, allowance + (now - lastWrite) / TRICKLE_MILLISECONDS);
    lastWrite = now;
    waiting = entry;
    clearTimeout(timer);
    if (allowance >= 1) {
      allowance--;
      flush();
    } else {
      timer = window.setTimeout(flush, TRICKLE_MILLISECONDS);
    }
  };

  // Also fires when a link is pasted into the address bar of the open page.
  addEventListener("popstate", () => {
    waiting = null;
    openAddress(app);
  });
  addEventListener("pagehide", flush);
  openAddress(app);

  app.watch(["problem", "text", "step", "playing", "visits", "linkFault"], (state) => {
    if (state.visits !== visitsSeen) {
      flush();
      writeEntry(currentEntry(app), "pushState");
    } else if (!state.playing || state.text !== textSeen) {
      replaceSoon(currentEntry(app));
    }
    visitsSeen = state.visits;
    textSeen = state.text;
  });
}
