import type { Page } from "#layers/13460";
import { tapping, toggling } from "../builder";

export const tools: Page["tools"] = [
  toggling("walls", 1),
  tapping("red", "set", 3),
  tapping("blue", "set", 4),
  tapping("hole", "set", 2),
];
