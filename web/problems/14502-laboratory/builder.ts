import type { Page } from "#layers/14502";
import { toggling } from "../builder";

export const tools: Page["tools"] = [toggling("walls", 1), toggling("viruses", 2)];
