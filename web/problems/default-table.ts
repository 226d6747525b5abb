// What a screen reader hears for a cell, for a problem that does not say so itself.
import { type Point, samePoint, toPoint } from "../scene/geometry";
import type { Slots } from "../wasm/core";
import { textOf } from "./default-inspector";
import { layoutOf, phrasesFor } from "./default-layout";
import { type Layers, phraseAmong } from "./layers";
import type { Say } from "./lesson";

/** The members of an item are the slots of its phrase "cell.NAME". */
export function describerOf(layers: Layers) {
  return (setup: object, { state }: { state: object }, at: Point, say: Say): string[] => {
    const { blocks, pieces } = layoutOf(layers, setup, state);
    const values = blocks.flatMap(({ name, number, values, at: { row, col } }) => {
      const value = name ? values[at.row - row]?.[at.col - col] : undefined;
      const word = phraseAmong(layers, `${name}.${value}`);
      const title = phraseAmong(layers, `state.${name}`);
      const prefix = [title ? say(title) : name, number].join(" ").trim();
      const text = word ? say(word) : String(value);
      return value === undefined ? [] : [blocks.length > 1 ? `${prefix}: ${text}` : text];
    });
    const standing = pieces.flatMap(({ name, items, members }) => {
      const key = phraseAmong(layers, ...phrasesFor(name));
      const here = items.filter(({ cell }) => samePoint(toPoint(cell), at));
      return here.flatMap((item) => {
        const slots: Slots = Object.fromEntries(
          members.map((each) => [
            each.name,
            textOf(layers, { ...each, value: item[each.name] }, say),
          ]),
        );
        return key ? [say(key, slots)] : [];
      });
    });
    return [...values, ...standing];
  };
}
