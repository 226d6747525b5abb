import type { Page } from "#layers/20061";
import { tapping } from "../builder";

export const tools: Page["tools"] = [
  ...["single", "wide", "tall"].map((id, index) => tapping(id, "insert", index + 1)),
  tapping("move", "move"),
  tapping("remove", "remove"),
];
