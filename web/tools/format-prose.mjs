// The rules card's description of a format, one line for each line of format.txt.

/** @typedef {import("../wasm/descriptions").FormatField} Field */
/** @typedef {import("../wasm/descriptions").FormatLine} Line */
/** @typedef {Record<string, string>} Phrases the problem's, over those of web/text/format.*.json */

/** @type {(phrases: Phrases, key: string, slots: Record<string, unknown>) => string} */
const say = (phrases, key, slots) =>
  String(phrases[`format.${key}`]).replace(/\{(\w+)\}/g, (_, name) => String(slots[name]));

/** Korean's topic particle depends on whether the last character, read aloud, ends in a consonant. */
const topicOf = (/** @type {string} */ value) => (/[013678LMNR.#]”?$/i.test(value) ? "은" : "는");

const typeset = (/** @type {string} */ text) =>
  text.replace(/(?<=[\w)])-/g, "−").replaceAll("*", "×");

/** A full stop or a comma would be taken for part of the sentence. */
const quoted = (/** @type {string} */ word) => (/^[.,:;]$/.test(word) ? `“${word}”` : word);

/** @type {(phrases: Phrases, min: string, max?: string) => string} */
const rangeOf = (phrases, min, max = min) =>
  min === max
    ? quoted(typeset(min))
    : say(phrases, "range", { min: typeset(min), max: typeset(max) });

/** @type {(phrases: Phrases, key: "and" | "or", parts: string[]) => string} */
const listOf = (phrases, key, parts) =>
  parts.length < 2
    ? parts.join()
    : say(phrases, key, { first: parts.slice(0, -1).join(", "), last: parts.at(-1) });

/**
 * The phrases "about.NAME.VALUE", which must explain every value if they explain any.
 * @type {(phrases: Phrases, field: Field) => string}
 */
function codesOf(phrases, { name, words, ranges = [] }) {
  const prefix = `about.${name}.`;
  const codes = Object.entries(phrases)
    .filter(([key]) => key.startsWith(prefix))
    .map(([key, meaning]) => {
      const [min = "", max = min] = key.slice(prefix.length).split("..");
      return { min, max, meaning };
    });
  const missing = (words ?? ranges.flatMap(({ min, max }) => [min, max])).find((value) =>
    codes.every(
      ({ min, max }) => value !== min && value !== max && !(+min < +value && +value < +max),
    ),
  );
  if (codes.length > 0 && missing !== undefined) {
    throw new Error(`The phrases ${prefix}* do not explain the value ${missing}`);
  }
  const parts = codes.map(({ min, max, meaning }) => {
    const value = rangeOf(phrases, min, max);
    return say(phrases, "code", { value, meaning }).replace("은/는", topicOf(value));
  });
  return parts.join(", ");
}

/** @type {(phrases: Phrases, field: Field) => string} */
function valuesOf(phrases, { words, ranges = [], step, least }) {
  const choices = words?.map(quoted) ?? ranges.map(({ min, max }) => rangeOf(phrases, min, max));
  const values = listOf(phrases, "or", choices);
  const kind = step === 2 ? (least % 2 ? "odd" : "even") : "stepped";
  return step > 1 ? say(phrases, kind, { values, step }) : values;
}

/** @type {(phrases: Phrases, field: Field) => string} */
function fieldText(phrases, field) {
  const { name, symbol } = field;
  const values = codesOf(phrases, field) || valuesOf(phrases, field);
  // A phrase with slots names one value of a list. The symbol already stands before the colon.
  const named = phrases[`field.${name}`]?.replace(new RegExp(` ${symbol}$`), "");
  const about = phrases[`about.${name}`] ?? (named?.includes("{") ? undefined : named);
  return about ? say(phrases, "field", { about, values }) : values;
}

/** @type {(phrases: Phrases, line: Line) => string} */
function headingOf(phrases, { lines, times, isPacked, fields }) {
  const hasSymbols = fields.every(({ symbol, name }) => symbol !== name || symbol.length === 1);
  const symbols = fields.map(({ symbol }) => symbol).join(" ");
  const slots = { symbols, lines: typeset(lines ?? ""), times: typeset(times ?? "") };
  if (!times) {
    return lines ? say(phrases, hasSymbols ? "list_of" : "list", slots) : symbols;
  }
  const unit = isPacked
    ? "letters"
    : fields.length > 1
      ? "items"
      : fields[0]?.words
        ? "words"
        : "numbers";
  return say(phrases, `${lines ? "grid" : "run"}_of_${unit}`, slots);
}

/**
 * The lines of a group are indented.
 * @type {(format: import("../wasm/descriptions").Format, phrases: Phrases) => string}
 */
export function formatProse({ lines }, phrases) {
  const described = lines.flatMap((line) => {
    const fields = line.fields.map((field) => fieldText(phrases, field));
    const text = `${headingOf(phrases, line)}: ${listOf(phrases, "and", fields)}`;
    return [
      ...(line.groups ? [say(phrases, "groups", { groups: typeset(line.groups) })] : []),
      line.isInGroup ? `  ${text}` : text,
    ];
  });
  return [...described, ...(phrases.guarantees ? [phrases.guarantees] : [])].join("\n");
}
