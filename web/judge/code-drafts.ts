// The code for each problem, kept across visits. The format is in docs/formats.md.
import type { CodeLanguage } from "../runners/contract";
import { load, save } from "../storage";
import { LANGUAGE_NAMES } from "./languages";

export interface CodeDraft {
  code: string;
  /** Empty while it is detected. */
  language: CodeLanguage | "";
  /** What a file, a link or starter code last replaced. */
  displaced?: CodeDraft;
}

/** Stands in for storage that is blocked or full, until the page is closed. */
const unsaved = new Map<string, CodeDraft>();

function draftFrom(stored: Partial<CodeDraft> | null | undefined): CodeDraft {
  const language = LANGUAGE_NAMES.find((name) => name === stored?.language) ?? "";
  return { code: typeof stored?.code === "string" ? stored.code : "", language };
}

export function codeDraftOf(problem: string): CodeDraft {
  try {
    const stored = unsaved.get(problem) ?? JSON.parse(load(`code.${problem}`) ?? "{}");
    const displaced = draftFrom(stored.displaced);
    return { ...draftFrom(stored), displaced: displaced.code ? displaced : undefined };
  } catch {
    return draftFrom(null);
  }
}

/** Returns whether it will survive a reload. */
export function keepCodeDraft(problem: string, draft: CodeDraft): boolean {
  const displaced = draft.displaced && draftFrom(draft.displaced);
  const isKept = save(`code.${problem}`, JSON.stringify({ version: 1, ...draft, displaced }));
  if (isKept) {
    unsaved.delete(problem);
  } else {
    unsaved.set(problem, draft);
  }
  return isKept;
}
