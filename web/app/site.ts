// Where the page is running from: a host, this computer, or a saved replay file.

import { startServiceWorker } from "../storage/offline";

/** The link inside a saved replay, or undefined on the site itself. */
export function savedLink(): string | undefined {
  return document.querySelector<HTMLMetaElement>("meta[name=snakedice-link]")?.content;
}

/** What a saved replay holds in place of an input that is too large for a link. */
export interface SavedInput {
  problem: string;
  text: string;
  step: number;
  title: string;
}

export function savedInput(): SavedInput | null {
  const saved = document.querySelector<HTMLMetaElement>("meta[name=snakedice-input]");
  return JSON.parse(saved?.content ?? "null");
}

/** What a saved replay's author counted rows and columns from, if they chose. */
export function savedFirstIndex(): 0 | 1 | undefined {
  const saved = document.querySelector<HTMLMetaElement>("meta[name=snakedice-first-index]");
  return ([0, 1] as const).find((first) => String(first) === saved?.content);
}

/** The page that shared links open. */
export function shareBase(): string {
  return PUBLIC_URL || location.href.replace(/[?#].*/s, "");
}

/** A replay file can link only to the site, and only if the build was told where that is. */
export function canShareLinks(): boolean {
  return savedLink() === undefined || PUBLIC_URL !== "";
}

/** An embedded player stores nothing: the blog's reader did not ask for the site. */
export async function workOffline(isEmbedded: boolean): Promise<void> {
  if (location.protocol !== "file:" && savedLink() === undefined && !isEmbedded) {
    try {
      await startServiceWorker();
    } catch {
      // Plain http has no service workers, and blocked storage refuses one.
    }
  }
}
