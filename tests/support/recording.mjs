// A plain reading of docs/recording-format.md, to test the recorders and the core's decoder against.
const KINDS = ["list", "tuple", "queue", "set", "map", "record"];

/**
 * Calls `visit` before each statement, and returns the same for the end: { line, column, stack,
 * loops, results, changes, isFull, value(name) }. A list is an array, a record an object, and a map an array of entries.
 */
export function replay(words, visit = () => {}) {
  const texts = [""];
  const objects = [{ name: "", fields: new Map() }];
  const stack = [objects[0]];
  const loops = [];
  const results = [];
  const now = { line: 0, column: 0, stack, loops, results, isFull: false, changes: 0 };
  const decode = (tag, payload) =>
    [
      () => undefined,
      () => null,
      () => payload,
      () => Boolean(payload),
      () => String.fromCodePoint(payload),
      () => texts[payload],
      () => objects[payload],
      () => ({ other: texts[payload] }),
    ][tag]();
  function plain(value, depth = 0) {
    if (!value?.fields || depth > 6) {
      return value;
    }
    const inner = (each) => plain(each, depth + 1);
    if (value.kind === "record") {
      return Object.fromEntries([...value.fields].map(([name, each]) => [name, inner(each)]));
    }
    const elements = value.elements.map(inner);
    return value.kind === "map"
      ? elements.flatMap((key, index) => (index % 2 ? [] : [[key, elements[index + 1]]]))
      : elements;
  }
  now.value = (name) =>
    plain(stack.findLast(({ fields }) => fields.get(name) !== undefined)?.fields.get(name));
  const siteOf = (word) => ({ line: (word >>> 4) & 0xffff, column: word >>> 20 });
  for (let at = 0; at < words.length; ) {
    const [event, operand] = [words[at] & 15, words[at] >>> 4];
    const [first, second, third] = words.subarray(at + 1, at + 4);
    const value = event >= 5 && event <= 9 ? decode(operand & 15, third) : undefined;
    [
      () => visit(Object.assign(now, siteOf(words[at]))),
      () => stack.push(objects[objects.push({ name: texts[operand], fields: new Map() }) - 1]),
      () => stack.pop(),
      () => texts.push(String.fromCodePoint(...words.subarray(at + 1, at + 1 + operand))),
      () => loops.push({ head: siteOf(words[at]), end: siteOf(first) }),
      () => {
        const elements = Array(second).fill(value);
        objects.push({ kind: KINDS[operand >> 4], elements, fields: new Map() });
      },
      () => objects[first].elements.splice(second, 1, value),
      () => objects[first].elements.splice(second, 0, value),
      () => objects[first].elements.splice(second, 1),
      () => objects[first].fields.set(texts[second], value),
      () => Object.assign(now, { isFull: true }),
      () => results.push([stack.at(-1).name, first]),
    ][event]();
    now.changes += event >= 5 && event <= 9;
    at += [1, 1, 1, 1 + operand, 2, 4, 4, 4, 3, 4, 1, 2][event];
  }
  return now;
}
