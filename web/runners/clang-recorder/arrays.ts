// The types of arrays, and how much of a huge one is recorded.
import type { ArrayType, Type } from "./plan";

const MOST_ELEMENTS = 100_000;
const CUT_SIDE = 128;
const MOST_SEPARATE_BLANKS = 1000;

type Dimension = Pick<ArrayType, "count" | "countIn">;

/** `inner` may be an array itself. */
export function arrayOf(inner: Type, outer: Dimension[]): Type {
  if (inner.kind === "array") {
    return arrayOf(inner.element, [...outer, inner]);
  }
  if (inner.kind === "hidden") {
    return inner;
  }
  const total = (side: number) =>
    outer.reduce((product, { count }) => product * Math.min(count, side), 1);
  let side = outer.length === 1 || total(Infinity) <= MOST_ELEMENTS ? MOST_ELEMENTS : CUT_SIDE;
  while (total(side) > MOST_ELEMENTS) {
    side /= 2;
  }
  const sharesBlanks = inner.kind !== "scalar" && total(side) > MOST_SEPARATE_BLANKS;
  return outer.reduceRight(
    (element: Type, { count, countIn }): Type => ({
      kind: "array",
      name: element.name.replace(/(\[\d*\])*$/, `[${count || ""}]$&`),
      size: element.size < 1 ? 4 * Math.ceil(count / 32) : count * element.size,
      element,
      count,
      countIn,
      shown: Math.min(count, side),
      sharesBlanks: sharesBlanks && element === inner,
    }),
    inner,
  );
}

/** Gives a variable-length array the counts that it has now. */
export function withCounts(type: Type, counts: Map<string, number>): Type {
  if (type.kind !== "array" || type.size > 0) {
    return type;
  }
  const count = counts.get(type.countIn ?? "") ?? type.count;
  return arrayOf(withCounts(type.element, counts), [{ count }]);
}

export function isSameType(type: Type, wanted: Type): boolean {
  if (type.kind === "array" && wanted.kind === "array") {
    return (
      (type.count === wanted.count || !wanted.count) && isSameType(type.element, wanted.element)
    );
  }
  if (type.kind === "pointer" && wanted.kind === "pointer") {
    return isSameType(type.target, wanted.target);
  }
  return type === wanted;
}

export const innermost = (type: Type): Type =>
  type.kind === "array" ? innermost(type.element) : type;
