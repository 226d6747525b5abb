import type { Page } from "#layers/21608";
import { dragging } from "../dragging";

export const tools: Page["tools"] = [dragging("like", "like"), dragging("order", "swap")];
