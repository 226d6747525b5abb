import type { Page } from "#layers/15683";
import { CELLS_TOOL, toggling } from "../builder";

export const tools: Page["tools"] = [CELLS_TOOL, toggling("walls", 6)];
