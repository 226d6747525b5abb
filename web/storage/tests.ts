// The inputs that each problem's code is tested on first. The format is in docs/formats.md.

import { askToPersist } from "./local-storage";
import { keepRecord, listIn, recordsAt, type Stored, survivesReload } from "./records";

export const MOST_TESTS = 40;
export const LONGEST_TEST = 12_000;

export interface Test {
  input: string;
  /** The judge found it. Otherwise it is the student's own. */
  isFound: boolean;
}

function testsIn(record: Stored): Test[] {
  return listIn(record.tests).flatMap((stored) => {
    const { input, isFound }: Stored = Object(stored);
    return typeof input === "string" ? [{ input, isFound: isFound === true }] : [];
  });
}

const distinct = (tests: Test[]): Test[] => [
  ...new Map(tests.map((test) => [test.input, test])).values(),
];

/** The newest first. It is read afresh each time, because another tab may have changed it. */
export function testsOf(problem: string): Test[] {
  return distinct(recordsAt(`tests.${problem}`).flatMap(testsIn));
}

function keepTests(problem: string, tests: Test[]): void {
  keepRecord(`tests.${problem}`, { tests });
}

/** In a full list it replaces the oldest counterexample. Returns false if it cannot be added. */
export function addTest(problem: string, test: Test): boolean {
  const tests = testsOf(problem);
  if (tests.some(({ input }) => input === test.input)) {
    return true;
  }
  const replaced = tests.length < MOST_TESTS ? null : tests.filter(({ isFound }) => isFound).at(-1);
  if (replaced === undefined || test.input.length > LONGEST_TEST) {
    return false;
  }
  keepTests(problem, [test, ...tests.filter((other) => other !== replaced)]);
  askToPersist();
  return true;
}

export function removeTest(problem: string, removed: Test): void {
  keepTests(
    problem,
    testsOf(problem).filter(({ input }) => input !== removed.input),
  );
}

export function testsSurviveReload(problem: string): boolean {
  return survivesReload(`tests.${problem}`);
}

export function testsRecord(problem: string): Stored | null {
  const tests = testsOf(problem);
  return tests.length > 0 ? { tests } : null;
}

/** Adds a saved record's tests after the present ones, and drops none of those. */
export function mergeTests(problem: string, record: Stored): { added: number; left: number } {
  const present = testsOf(problem);
  const missing = distinct([...present, ...testsIn(record)]).slice(present.length);
  const added = missing
    .filter(({ input }) => input.length <= LONGEST_TEST)
    .slice(0, Math.max(MOST_TESTS - present.length, 0));
  if (added.length > 0) {
    keepTests(problem, [...present, ...added]);
  }
  return { added: added.length, left: missing.length - added.length };
}
