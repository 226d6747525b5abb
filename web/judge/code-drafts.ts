// The code for each problem, kept across visits. The format is in docs/formats.md.
import { keepRecord, listIn, recordsAt, type Stored, survivesReload } from "../records";
import type { CodeLanguage } from "../runners/contract";
import { LANGUAGE_NAMES } from "./languages";

const MOST_DISPLACED = 5;

export interface CodeDraft {
  code: string;
  /** Empty while it is detected. */
  language: CodeLanguage | "";
}

/** The editor's code, then what a file, a link, starter code or another tab put aside. */
export type CodeDrafts = [CodeDraft, ...CodeDraft[]];

function draftFrom(stored: unknown): CodeDraft {
  const { code, language }: Stored = Object(stored);
  return {
    code: typeof code === "string" ? code : "",
    language: LANGUAGE_NAMES.find((name) => name === language) ?? "",
  };
}

const holds = (drafts: CodeDraft[], { code }: CodeDraft): boolean =>
  drafts.some((each) => each.code === code);

function tidied(present: CodeDraft, others: CodeDraft[]): CodeDrafts {
  const distinct = others.filter(
    (draft, index) => /\S/.test(draft.code) && !holds([present, ...others.slice(0, index)], draft),
  );
  return [present, ...distinct.slice(0, MOST_DISPLACED)];
}

export function codeDraftsOf(problem: string): CodeDrafts {
  const [present, ...others] = recordsAt(`code.${problem}`).flatMap((record) => [
    record,
    record.displaced,
    ...listIn(record.earlier),
  ]);
  return tidied(draftFrom(present), others.map(draftFrom));
}

/**
 * `seen` is what this tab last read or kept. Code that another tab has written since is put aside,
 * in place of the code that it was typed over. Returns what was kept.
 */
export function keepCodeDrafts(problem: string, own: CodeDrafts, seen: CodeDraft[]): CodeDrafts {
  const stored = codeDraftsOf(problem);
  const isTypedOver = (draft: CodeDraft) => holds(seen.slice(1), draft) && !holds(stored, draft);
  const drafts = tidied(own[0], [
    ...stored.filter((draft) => !holds(seen, draft)),
    ...own.slice(1).filter((draft) => !isTypedOver(draft)),
  ]);
  const [present, displaced, ...earlier] = drafts;
  keepRecord(`code.${problem}`, { ...present, displaced, earlier });
  return drafts;
}

export function codeSurvivesReload(problem: string): boolean {
  return survivesReload(`code.${problem}`);
}
