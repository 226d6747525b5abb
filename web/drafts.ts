// What the user wrote for each problem, kept across visits. The format is in docs/formats.md.
import { load, save } from "./storage";

const MOST_DRAFTS = 6;
const LONGEST_DRAFT = 200_000;

/** Stands in for storage that is blocked or full, until the page is closed. */
const unsaved = new Map<string, string[]>();

/** The newest first. */
export function draftsOf(problem: string): string[] {
  try {
    const texts: unknown =
      unsaved.get(problem) ?? JSON.parse(load(`drafts.${problem}`) ?? "{}").texts;
    return Array.isArray(texts) ? texts.filter((text) => typeof text === "string") : [];
  } catch {
    return [];
  }
}

/**
 * `text` replaces the draft that it was typed over. Written over anything else, such as a link,
 * it becomes the newest draft, and the others stay.
 */
export function keepDraft(problem: string, text: string, replaces: string | null): void {
  if (text.length > LONGEST_DRAFT) {
    return;
  }
  const others = draftsOf(problem).filter((draft) => draft !== replaces && draft !== text);
  const texts = (/\S/.test(text) ? [text, ...others] : others).slice(0, MOST_DRAFTS);
  if (save(`drafts.${problem}`, JSON.stringify({ version: 1, texts }))) {
    unsaved.delete(problem);
  } else {
    unsaved.set(problem, texts);
  }
  save("problem", problem);
}

export function lastDraftedProblem(): string | null {
  return load("problem");
}
