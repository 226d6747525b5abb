import type { Page } from "#layers/16236";
import { CELLS_TOOL, tapping } from "../builder";

export const tools: Page["tools"] = [CELLS_TOOL, tapping("shark", "start")];
