// Finds where a function of the student's must report a line.
import { attachment, callIn, DESTRUCTOR, labelIn } from "./instructions";
import type { Fields, Metadata } from "./metadata";
import type { Plan, Point } from "./plan";
import { placeOf, SITES_OF_STATEMENT, type Statement, type Statements, siteIn } from "./statements";

const JUMPS = ["break", "continue", "goto", "return"];
const LAST_PART = SITES_OF_STATEMENT - 1;

interface Loop {
  /** Indexes of the label that begins each pass, and of the last jump back to it. */
  first: number;
  last: number;
  start: Fields;
  end: Fields;
}

export const placeOfLocation = ({ line, column }: Fields): number =>
  placeOf(Number(line), Number(column ?? 0));

/** Outer loops come first. */
export function loopsIn(body: string[], metadata: Metadata): Loop[] {
  const labels = new Map(body.map((line, index) => [labelIn(line), index]));
  const loops = new Map<number, Loop>();
  body.forEach((line, last) => {
    const [start, end] = metadata
      .list(attachment(line, "llvm.loop"))
      .filter(({ node }) => node === "DILocation");
    if (start && end) {
      const targets = [...line.matchAll(/label %([^,]+)/g)].map(([, name]) => labels.get(name));
      const first = Math.min(...targets.map((target) => target ?? last));
      loops.set(first, { first, last, start, end });
    }
  });
  return [...loops.values()].sort((one, other) => one.first - other.first);
}

/** Clean-ups and the branches between statements carry locations too, but are no part of them. */
function runsIn(line: string, { word }: Statement): boolean {
  if (word === "{" || word === "}" || line.includes("!nosanitize") || line.includes(" = phi ")) {
    return false;
  }
  if (line.startsWith("  br ")) {
    return JUMPS.includes(word);
  }
  return !line.startsWith("  ]") && !DESTRUCTOR.test(callIn(line)?.callee ?? "");
}

function locationOf(line: string, metadata: Metadata): Fields {
  const [, variable, location] = /#dbg_declare\(.*?, (!\d+), .*, (!\d+)\)$/.exec(line) ?? [];
  return metadata.get(metadata.get(variable).arg ? "" : (location ?? attachment(line, "dbg")));
}

/** Gives the points by the index of the line that they come before, and adds to `planned`. */
export function pointsIn(
  body: string[],
  metadata: Metadata,
  statements: Statements,
  planned: Plan["loops"],
): Map<number, Point[]> {
  const statementAt = (location: Fields) => statements.around(placeOfLocation(location));
  const points = new Map<number, Point[]>();
  const add = (index: number, site: number, location: Fields, isHead = false) =>
    points.set(index, [
      ...(points.get(index) ?? []),
      { site, scopes: metadata.scopesAround(location), isHead },
    ]);
  const loops = loopsIn(body, metadata);
  const loopsAround = (index: number) =>
    loops.filter(({ first, last }) => first <= index && index <= last);
  // A macro can begin several loops at one place.
  const loopsOf = (statement: Statement, index: number) =>
    loopsAround(index).filter(({ start }) => statementAt(start) === statement);
  for (const { first, start, end } of loops) {
    const [statement, closing] = [statementAt(start), statementAt(end)];
    if (statement && closing) {
      const part = Math.min(2 * loopsOf(statement, first).length - 1, LAST_PART - 1);
      const head = siteIn(statement, part);
      add(first + 1, head, start, true);
      if (!planned.some((loop) => loop.head === head)) {
        planned.push({ head, end: siteIn(closing, LAST_PART) });
      }
      const step = body.findIndex(
        (line, index) => line.startsWith("for.inc") && loopsAround(index).at(-1)?.first === first,
      );
      if (step >= 0) {
        add(step + 1, siteIn(statement, part + 1), start);
      }
    }
  }
  let present: Statement | undefined;
  body.forEach((line, index) => {
    // A check of a pointer or an index splits a block, but nothing else leads into its parts.
    if (labelIn(line) && !/^(?:cont|handler\.\w+?)\d*:/.test(line)) {
      present = undefined;
    }
    const location = locationOf(line, metadata);
    const statement = location.line && statementAt(location);
    if (statement && statement !== present && runsIn(line, statement)) {
      present = statement;
      if (loopsOf(statement, index).length === 0) {
        add(index, siteIn(statement), location);
      }
    }
  });
  return points;
}
