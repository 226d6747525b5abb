import type { Page } from "#layers/20057";
import { samePoint, toPoint } from "../../scene/geometry";
import { type Chip, chips, facts, signOf } from "../lesson";
import { shareName } from "./drawings";

export const marks: Page["marks"] = { spilled: { sign: "▾", color: "red" } };

export const codeLines: Page["codeLines"] = ({ step, state, event }) =>
  step === 0
    ? [1]
    : [
        ...(event.turned ? [2, 3] : []),
        ...(state.lifted > 0 ? [4, 5, 6, 7, 8, 9] : [4]),
        ...(event.spilled ? [10] : []),
        ...(event.id === "finished" ? [11] : []),
      ];

export const inspect: Page["inspect"] = (_, { state }, say) => {
  const { heading, walked, leg, lifted, lost } = state;
  const shares = state.shares.map(
    (share): Chip => ({
      text: String(share.amount),
      tag: share.lost ? `${shareName(share)} ${say("state.off")}` : shareName(share),
      look: share.lost ? "bad" : undefined,
    }),
  );
  return [
    facts(say, { leg: `${signOf(heading)} ${walked}/${leg}`, lifted, lost }),
    chips(say, "shares", shares, 3),
  ];
};

export const describe: Page["describe"] = (_, { state }, at, say) => {
  const [top, left] = state.origin;
  const share = state.shares.find(({ cell }) => samePoint(toPoint(cell), at));
  return [
    String(state.sand[at.row - top]?.[at.col - left]),
    samePoint(toPoint(state.tornado), at) && say("cell.tornado"),
    share && say("cell.gained", { amount: share.amount }),
  ];
};
