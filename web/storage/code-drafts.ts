// The code for each problem, kept across visits. The format is in docs/formats.md.

import type { CodeLanguage } from "../runners/contract";
import { LANGUAGE_NAMES } from "../runners/languages";
import { askToPersist } from "./local-storage";
import { keepRecord, listIn, recordsAt, type Stored, survivesReload } from "./records";

const MOST_DISPLACED = 11;

export interface CodeDraft {
  code: string;
  /** Empty while it is detected. */
  language: CodeLanguage | "";
}

/** The editor's code, then what a file, a link, starter code or another tab put aside. */
export type CodeDrafts = [CodeDraft, ...CodeDraft[]];

export function draftFrom(stored: unknown): CodeDraft {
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

function draftsIn(record: Stored): CodeDraft[] {
  return [record, record.displaced, ...listIn(record.earlier)].map(draftFrom);
}

function recordOf([present, displaced, ...earlier]: CodeDrafts): Stored {
  return { ...present, displaced, earlier };
}

export function codeDraftsOf(problem: string): CodeDrafts {
  const [present, ...others] = recordsAt(`code.${problem}`).flatMap(draftsIn);
  return tidied(draftFrom(present), others);
}

const written = (drafts: CodeDraft[]): CodeDraft[] => drafts.filter(({ code }) => /\S/.test(code));

export function codeRecord(problem: string): Stored | null {
  const drafts = codeDraftsOf(problem);
  return written(drafts).length > 0 ? recordOf(drafts) : null;
}

/** Adds a saved record's code after the present code, and drops none of that. */
export function mergeCode(problem: string, record: Stored): { added: number; left: number } {
  const present = written(codeDraftsOf(problem));
  const missing = written(draftsIn(record)).filter((draft) => !holds(present, draft));
  const [first, ...others] = [...present, ...missing];
  const drafts = tidied(draftFrom(first), others);
  const added = written(drafts).length - present.length;
  if (added > 0) {
    keepRecord(`code.${problem}`, recordOf(drafts));
  }
  return { added, left: missing.filter((draft) => !holds(drafts, draft)).length };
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
  keepRecord(`code.${problem}`, recordOf(drafts));
  askToPersist();
  return drafts;
}

export function codeSurvivesReload(problem: string): boolean {
  return survivesReload(`code.${problem}`);
}
