import type { Page } from "#layers/21609";
import { CELLS_TOOL, tapping } from "../builder";
import { BLACK, RAINBOW } from "./blocks";

export const tools: Page["tools"] = [
  { ...CELLS_TOOL, id: "colour" },
  tapping("rainbow", "set", RAINBOW),
  tapping("black", "set", BLACK),
];
