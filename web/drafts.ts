// What the user wrote for each problem, kept across visits. The format is in docs/formats.md.
import { keepRecord, listIn, recordsAt, survivesReload } from "./records";
import { load, save } from "./storage";

const MOST_DRAFTS = 6;
const LONGEST_DRAFT = 200_000;

/** The newest first. */
export function draftsOf(problem: string): string[] {
  const texts = recordsAt(`drafts.${problem}`).flatMap((record) => listIn(record.texts));
  return [...new Set(texts.filter((text) => typeof text === "string"))];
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
  keepRecord(`drafts.${problem}`, { texts });
  save("problem", problem);
}

/** Whether `text` is a draft that only this tab holds. */
export function isUnsavedDraft(problem: string, text: string): boolean {
  return !survivesReload(`drafts.${problem}`) && draftsOf(problem)[0] === text;
}

export function lastDraftedProblem(): string | null {
  return load("problem");
}
