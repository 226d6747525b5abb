import { type Page, steppers } from "#layers/14503";
import { tapping, toggling } from "../builder";

export const tools: Page["tools"] = [toggling("walls", 1), tapping("robot", "start")];

export const dimensions = steppers("N", "M");
