import type { Page } from "#layers/20058";
import { type Chip, chips, facts, shortened } from "../lesson";

const MOST_CHIPS = 7;

export const marks: Page["marks"] = { emptied: { sign: "▾", color: "red" } };

export const codeLines: Page["codeLines"] = ({ state }) =>
  state.turn ? [2, 3, 4] : state.melting ? [5, 6] : state.lumps ? [7, 8] : [1];

export const inspect: Page["inspect"] = ({ levels }, { state }, say) => {
  const { spell, total, icy, lumps } = state;
  const coming = levels
    .slice(Math.max(0, spell - 1))
    .slice(0, MOST_CHIPS)
    .map(
      (level, place): Chip => ({
        text: String(level),
        ...(spell > 0 && place === 0 && { tag: say("state.now"), look: "current" }),
      }),
    );
  const bySize = [...(lumps?.list ?? [])].sort((first, second) => second.size - first.size);
  const sizes = shortened(bySize, MOST_CHIPS, ({ size, chosen }) => ({
    text: String(size),
    ...(chosen && { tag: "✓", look: "current" }),
  }));
  return [
    facts(say, { spell: `${spell}/${levels.length}`, total, icy }),
    lumps ? chips(say, "lumps", sizes, 1) : chips(say, "levels", coming, 1),
  ];
};

export const describe: Page["describe"] = (_, { state }, { row, col }, say) => {
  const valueIn = (grid?: number[][]) => grid?.[row - 1]?.[col - 1] ?? 0;
  const lump = state.lumps?.list[valueIn(state.lumps.numbers) - 1];
  return [
    say("cell.ice", { amount: valueIn(state.ice) }),
    valueIn(state.melting?.lost) > 0 && say("cell.melted"),
    lump && say("cell.lump", { size: lump.size }),
    lump?.chosen && say("legend.largest"),
  ];
};
