// The parts of the page that load only when they are first needed.

import type { Exporter } from "../export/api";
import type { Catalogue } from "../judge/mistakes/catalogue";
import type { ProblemFolder } from "../problems/problem";
import { isOutdated, keepOffline } from "../storage/offline";
import type { App } from "./app";
import { savedLink } from "./site";

export interface Parts {
  export: Exporter;
  /** Calling it again gives the same catalogue. */
  mistakes(app: App): Promise<Catalogue>;
  judge(app: App, catalogue: Catalogue): void;
  /** `script` is the text that it came as, for a saved replay to hold. */
  [problem: `problem-${string}`]: ProblemFolder & { script: string };
}

declare global {
  var snakediceParts: Partial<Parts> | undefined;
}

/** The ids of the sentences that say why a part did not load. */
type LoadNotice = "part_not_loaded" | "new_release" | "not_in_replay";

export class LoadError extends Error {
  constructor(readonly notice: LoadNotice) {
    super(`A part of the page did not load: ${notice}`);
  }
}

/** What to tell the user when `loadPart` has rejected with `error`. */
export function noticeOf(error: unknown): { id: LoadNotice } {
  return { id: error instanceof LoadError ? error.notice : "part_not_loaded" };
}

/**
 * The page names the files, so that no script's own name depends on another's contents. One that
 * is asked for is kept for offline use.
 */
export function fileOf(name: keyof Parts | "sandbox"): string {
  const file =
    document.querySelector<HTMLMetaElement>(`meta[name=snakedice-${name}]`)?.content ?? "";
  keepOffline(file);
  return file;
}

export function offerPart<Name extends keyof Parts>(name: Name, part: Parts[Name]): void {
  globalThis.snakediceParts = { [name]: part, ...globalThis.snakediceParts };
}

/** By a script element, because file:// allows no other way. A failed load can be tried again. */
export async function loadPart<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
  if (!globalThis.snakediceParts?.[name]) {
    if (savedLink() !== undefined) {
      throw new LoadError("not_in_replay");
    }
    const script = Object.assign(document.createElement("script"), { src: fileOf(name) });
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
    script.remove();
  }
  // Something else may have loaded in its place, such as a network's sign-in page.
  const part = globalThis.snakediceParts?.[name];
  if (!part) {
    throw new LoadError((await isOutdated()) ? "new_release" : "part_not_loaded");
  }
  if (name === "judge") {
    // Naming the sandbox keeps it now. By the first run it may be gone from the host.
    fileOf("sandbox");
  }
  return part as Parts[Name];
}

export async function loadCatalogue(app: App): Promise<Catalogue> {
  return (await loadPart("mistakes"))(app);
}
