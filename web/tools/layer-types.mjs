// Merges the types that each step of a run shows into one, and writes that as TypeScript.

/** @typedef {import("../problems/layers").LayerType} LayerType */
/** @typedef {import("../wasm/descriptions").ShownType} ShownType */

const DIRECTIONS = ["north", "east", "south", "west"];
const DIAGONALS = ["northeast", "southeast", "southwest", "northwest"];

/**
 * Widens `known` by what one step shows.
 * @param {LayerType | undefined} known
 * @param {any} shown a ShownType
 * @param {any} value
 * @param {string} path for messages
 * @returns {LayerType}
 */
export function merged(known, shown, value, path) {
  const type = Array.isArray(shown) ? "list" : (shown.$ ?? "record");
  if (known && known.type !== type) {
    throw new Error(`${path} is shown as a ${known.type} and as a ${type}`);
  }
  /** @type {LayerType} */
  const layer = known ?? { type };
  if (type === "list") {
    for (const [index, item] of shown.entries()) {
      layer.item = merged(layer.item, item, value[index], `${path}[]`);
    }
  } else if (type === "record") {
    const members = layer.members ?? {};
    for (const name of new Set([...Object.keys(members), ...Object.keys(shown)])) {
      const before = members[name];
      const member = shown[name]
        ? merged(before, shown[name], value[name], `${path}.${name}`)
        : before;
      members[name] = /** @type {LayerType} */ (member);
      if (member && known && !(before && shown[name])) {
        member.optional = true;
      }
    }
    layer.members = members;
  } else if (type === "word") {
    layer.words = [...new Set([...(layer.words ?? []), ...shown.words])];
  } else if (type === "direction" && DIAGONALS.includes(value)) {
    layer.words = [...DIRECTIONS, ...DIAGONALS];
  } else if (type === "grid") {
    /** @type {number[]} */
    const cells = value.flat();
    layer.greatest = cells.reduce((most, cell) => Math.max(most, cell), layer.greatest ?? 0);
  }
  return layer;
}

const PLAIN_TYPES = {
  number: "number",
  flag: "boolean",
  word: "string",
  direction: "Direction",
  cell: "CellPair",
  sequence: "number[]",
  grid: "number[][]",
};

/** @type {(layer: LayerType, path: string, indent?: string) => string} */
export function typeScriptOf({ type, words, item, members = {} }, path, indent = "") {
  if (type === "list") {
    if (!item) {
      throw new Error(`${path} is empty at every step of every example, so it has no type`);
    }
    const text = typeScriptOf(item, `${path}[]`, indent);
    return item.words?.length ? `(${text})[]` : `${text}[]`;
  }
  if (type === "record") {
    const lines = Object.entries(members).map(([name, member]) => {
      const text = typeScriptOf(member, `${path}.${name}`, `${indent}  `);
      return `${indent}  ${name}${member.optional ? "?" : ""}: ${text};\n`;
    });
    return `{\n${lines.join("")}${indent}}`;
  }
  return words?.map((word) => JSON.stringify(word)).join(" | ") || PLAIN_TYPES[type];
}
