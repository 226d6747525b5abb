// The problems that the user has brought. Their formats are in docs/formats.md.

import type { Role } from "../runners/contract";
import { type CodeDraft, codeDraftsOf, draftFrom, keepCodeDrafts } from "./code-drafts";
import { askToPersist } from "./local-storage";
import {
  forgetRecord,
  keepRecord,
  listIn,
  recordsAt,
  type Stored,
  survivesReload,
} from "./records";

const FORMAT = "snakedice-problem";
const VERSION = 1;
const ROLES = ["student", "reference", "generator"] as const;

export const MOST_OWN_TESTS = 100;
export const LONGEST_NAME = 60;

export interface OwnTest {
  input: string;
  /** Empty where the reference is to say. */
  expected: string;
  isFound: boolean;
}

export interface OwnProblem {
  name: string;
  /** What is in the two boxes. */
  input: string;
  expected: string;
  tests: OwnTest[];
  notation: string;
  /** The format follows the samples until the user edits it. */
  isProposed: boolean;
  seconds: number;
  /** How each value is drawn, by its text. */
  looks: [value: string, look: string][];
}

/** A problem with its programs, as a link or a file holds it. */
export type ProblemDocument = OwnProblem & Record<Role, CodeDraft>;

const textOf = (member: unknown): string => (typeof member === "string" ? member : "");

function problemFrom(stored: Stored): OwnProblem {
  const tests = listIn(stored.tests).map((test): OwnTest => {
    const { input, expected, isFound }: Stored = Object(test);
    return { input: textOf(input), expected: textOf(expected), isFound: isFound === true };
  });
  const notation = textOf(stored.notation);
  return {
    name: textOf(stored.name).slice(0, LONGEST_NAME),
    input: textOf(stored.input),
    expected: textOf(stored.expected),
    tests: tests.filter(({ input }) => input).slice(0, MOST_OWN_TESTS),
    notation,
    isProposed: typeof stored.isProposed === "boolean" ? stored.isProposed : !notation,
    seconds: Number.isInteger(stored.seconds) ? Number(stored.seconds) : 0,
    looks: listIn(stored.looks).map((pair) => [textOf(listIn(pair)[0]), textOf(listIn(pair)[1])]),
  };
}

export function documentFrom(stored: Stored): ProblemDocument {
  const [student, reference, generator] = ROLES.map((role) => draftFrom(stored[role]));
  return { ...problemFrom(stored), student, reference, generator } as ProblemDocument;
}

export function parseDocument(text: string): ProblemDocument | "damaged" | "newer" {
  let stored: Stored;
  try {
    stored = Object(JSON.parse(text));
  } catch {
    return "damaged";
  }
  if (stored.format !== FORMAT || typeof stored.version !== "number") {
    return "damaged";
  }
  return stored.version > VERSION ? "newer" : documentFrom(stored);
}

export function writeDocument(document: ProblemDocument, indent?: number): string {
  // What is empty reads back the same, and would only lengthen a link.
  const isEmpty = (member: unknown) =>
    member === "" || member === 0 || Object(member).length === 0 || Object(member).code === "";
  const members = Object.entries(document).filter(([, member]) => !isEmpty(member));
  return JSON.stringify(
    { format: FORMAT, version: VERSION, ...Object.fromEntries(members) },
    null,
    indent,
  );
}

/** The one that was changed last comes first. */
export function ownProblemIds(): string[] {
  return [...new Set(recordsAt("own").flatMap(({ ids }) => listIn(ids).map(textOf)))];
}

export const newProblemId = (): string => Math.random().toString(36).slice(2, 10);

/** The name under which code-drafts.ts keeps one of its programs. */
export const draftsKeyOf = (id: string, role: Role): string => `own.${id}.${role}`;

/** It is read afresh each time, because another tab may have changed it. */
export const ownProblem = (id: string): OwnProblem => problemFrom(recordsAt(`own.${id}`)[0] ?? {});

export function changeOwnProblem(id: string, changes: Partial<OwnProblem>): void {
  keepRecord(`own.${id}`, { ...problemFrom({ ...ownProblem(id), ...changes }) });
  keepRecord("own", { ids: [id, ...ownProblemIds().filter((other) => other !== id)] });
  askToPersist();
}

export const ownProblemSurvivesReload = (id: string): boolean => survivesReload(`own.${id}`);

export function documentOf(id: string): ProblemDocument {
  const programs = ROLES.map((role) => [role, codeDraftsOf(draftsKeyOf(id, role))[0]]);
  return { ...ownProblem(id), ...Object.fromEntries(programs) };
}

/** Whether opening `brought` would add nothing to `kept`. */
function covers(kept: ProblemDocument, brought: ProblemDocument): boolean {
  const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
  const settings = ["name", "notation", "seconds", "looks", "reference", "generator"] as const;
  const inputs = [kept.input, ...kept.tests.map(({ input }) => input)];
  return (
    settings.every((key) => same(kept[key], brought[key])) &&
    (!brought.student.code || same(kept.student, brought.student)) &&
    (!brought.input || inputs.includes(brought.input)) &&
    brought.tests.every((test) => kept.tests.some((other) => same(test, other)))
  );
}

/** It replaces nothing. Returns the id of a new problem, or of one that holds all of it already. */
export function addDocument(document: ProblemDocument): string {
  const known = ownProblemIds().find((id) => covers(documentOf(id), document));
  const id = known ?? newProblemId();
  if (!known) {
    changeOwnProblem(id, document);
    for (const role of ROLES.filter((each) => document[each].code)) {
      keepCodeDrafts(draftsKeyOf(id, role), [document[role]], []);
    }
  }
  return id;
}

export function removeOwnProblem(id: string): void {
  keepRecord("own", { ids: ownProblemIds().filter((other) => other !== id) });
  for (const key of [`own.${id}`, ...ROLES.map((role) => `code.${draftsKeyOf(id, role)}`)]) {
    forgetRecord(key);
  }
}

export function ownProblemsRecord(): Stored | null {
  const problems = ownProblemIds().map(documentOf);
  return problems.length > 0 ? { problems } : null;
}

export function mergeOwnProblems(record: Stored): { added: number; left: number } {
  const before = ownProblemIds().length;
  for (const stored of listIn(record.problems).reverse()) {
    addDocument(documentFrom(Object(stored)));
  }
  return { added: ownProblemIds().length - before, left: 0 };
}
