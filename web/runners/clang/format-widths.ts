// x86-64 passes each integer in a register of its own, so printf takes %d for a long long and %lld
// for an int. Here an argument of the wrong width garbles itself or the next, so it gets a cast.
import type { Source } from "../contract";
import { type ClangMessage, parseMessages } from "./diagnostics";
import { WIDEN } from "./flags.mjs";
import { indexAt } from "./source-places";

const MISMATCH =
  /^(?:format specifies type|field \w+ should have type) (.+?),? but (?:the )?argument has (.+)/;
const SPECIFIER = /^(%[-+ #*.\d]*)(?:ll?|[zt])([diuxXo])/;
const ONLY_SPECIFIER = /[(,]\s*"[^"%]*%[^"%]*"\s*,\s*$/;

/** The student's own `long` has been widened, so one that is left is a size_t or the like. */
type Width = "int" | "size" | "long long";

interface Replacement {
  from: number;
  to: number;
  text: string;
}

function widthOf(type: string): Width {
  if (type.includes("long long")) {
    return "long long";
  }
  return /\blong\b/.test(type) ? "size" : "int";
}

function withLength(code: string, from: number, length: string): Replacement | undefined {
  const [whole, start, letter] = SPECIFIER.exec(code.slice(from)) ?? [];
  return whole ? { from, to: from + whole.length, text: start + length + letter } : undefined;
}

/** None if the mismatch is harmless, or as harmful on a judge. A gap if it cannot be mended. */
function replacementsFor(warning: ClangMessage, code: string): (Replacement | undefined)[] {
  const types = MISMATCH.exec(warning.message)?.slice(1) ?? [];
  const [wantedType = "", givenType = ""] = types.map((type) => type.split("(aka ").at(-1));
  const [wanted, given] = [widthOf(wantedType), widthOf(givenType)];
  const isScan = wantedType.includes("*");
  const isInteger = !/double|float|char \*|void \*/.test(wantedType + givenType);
  const isHarmless = isScan
    ? wanted === "int" || given === "int"
    : wanted === "int" && given === "size";
  if (wanted === given || isHarmless || !isInteger || isScan !== givenType.includes("*")) {
    return [];
  }
  // The argument and its specifier show apart only inside the macro, if any, that holds the call.
  const spans =
    warning.ranges
      .map((level) => level.map((range) => range.map((place) => indexAt(code, ...place))))
      .map((level) => level.sort(([one = 0], [other = 0]) => one - other))
      .find((level) => level[0]?.[0] !== level.at(-1)?.[0]) ?? [];
  const [specifierAt = 0] = spans[0] ?? [];
  const [from = 0, to = 0] = spans.at(-1) ?? [];
  const before = code.slice(0, from);
  if (!/,[\s\\]*$/.test(before)) {
    return [undefined];
  }
  if (isScan) {
    return [withLength(code, specifierAt, given === "size" ? "l" : "ll")];
  }
  const through = (cast: string) => ({ from, to, text: `${cast}(${code.slice(from, to)})` });
  if (wanted === "int") {
    // The low half comes first, so that saves a second compile.
    return ONLY_SPECIFIER.test(before) ? [] : [through("(signed)")];
  }
  return [...(wanted === "size" ? [withLength(code, specifierAt, "ll")] : []), through(WIDEN)];
}

/** The code, mended as far as it can be, and the first mismatch that matters. */
export function withMatchingWidths(
  { code, fileName }: Source,
  messages: string,
): { code: string; mismatch?: ClangMessage } {
  const mismatches = parseMessages(messages, "warning", fileName)
    .map((warning) => ({ warning, replacements: replacementsFor(warning, code) }))
    .filter(({ replacements }) => replacements.length > 0);
  const fromLast = mismatches
    .flatMap(({ replacements }) => replacements.filter((each) => each !== undefined))
    .sort((one, other) => other.from - one.from);
  let mended = code;
  let doneFrom = code.length;
  for (const { from, to, text } of fromLast) {
    // A template or a macro may show the same mismatch several times.
    if (to <= doneFrom) {
      mended = mended.slice(0, from) + text + mended.slice(to);
      doneFrom = from;
    }
  }
  return { code: mended, mismatch: mismatches[0]?.warning };
}
