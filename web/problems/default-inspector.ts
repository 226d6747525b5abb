// The inspector of a problem that has none of its own: each layer that has a phrase "state.NAME".
import type { CellPair } from "../scene/geometry";
import { type Layer, type Layers, layersOf, phraseAmong } from "./layers";
import { cellText, chips, facts, type Say, shortened, signOf, type Widget } from "./lesson";

const FACTS_IN_A_ROW = 3;
const MOST_CHIPS = 12;
const MOST_CHIPS_OF_ITEMS = 6;

/** A word is shown as the phrase "NAME.WORD", if there is one. */
export function textOf(layers: Layers, layer: Layer, say: Say): string {
  const { name, type, value, item, members } = layer;
  const word = phraseAmong(layers, `${name}.${value}`);
  if (value === undefined || word) {
    return word ? say(word) : "–";
  }
  switch (type) {
    case "flag":
      return say(value ? "state.yes" : "state.no");
    case "direction":
      return say(`direction.${value}`);
    case "cell":
      return cellText(value as CellPair, say);
    case "sequence":
    case "list":
      return (value as unknown[])
        .map((each) => textOf(layers, { type: "number", ...item, name, value: each }, say))
        .join(" ");
    case "record":
      return layersOf(members, value as object)
        .filter((member) => member.name !== "id" && member.type !== "flag")
        .map((member) => briefTextOf(layers, member, say))
        .join(" · ");
    default:
      return String(value);
  }
}

const briefTextOf = (layers: Layers, layer: Layer, say: Say): string =>
  layer.type === "direction" ? signOf(layer.value as string) : textOf(layers, layer, say);

function chipsOf(layers: Layers, layer: Layer, say: Say): Widget {
  const { name, value, item = { type: "number" }, members } = layer;
  if (members) {
    const tagged = layersOf(members, value as object).map((member) => {
      const tag = phraseAmong(layers, `${name}.${member.name}`, `state.${member.name}`);
      return { tag: tag ? say(tag) : member.name, text: textOf(layers, member, say) };
    });
    return chips(say, name, tagged, 2);
  }
  const most = item.members ? MOST_CHIPS_OF_ITEMS : MOST_CHIPS;
  const shown = shortened((value ?? []) as unknown[], most, (each) => ({
    text: briefTextOf(layers, { ...item, name, value: each }, say),
  }));
  return chips(say, name, shown, 2);
}

export function inspectorOf(layers: Layers) {
  return (_: unknown, { state }: { state: object }, say: Say): Widget[] => {
    const named = layersOf(layers.state, state).filter(
      ({ name, type, item }) =>
        (item?.type ?? type) !== "grid" && phraseAmong(layers, `state.${name}`),
    );
    const lists = named.filter(({ type }) => ["sequence", "list", "record"].includes(type));
    const singles = named
      .filter((layer) => !lists.includes(layer))
      .map((layer) => [layer.name, textOf(layers, layer, say)]);
    const rows = Array.from({ length: Math.ceil(singles.length / FACTS_IN_A_ROW) }, (_, row) =>
      singles.slice(row * FACTS_IN_A_ROW, (row + 1) * FACTS_IN_A_ROW),
    );
    return [
      ...rows.map((row) => facts(say, Object.fromEntries(row))),
      ...lists.map((layer) => chipsOf(layers, layer, say)),
    ];
  };
}
