import type { Page } from "#layers/16234";
import { atCell, type Tool, tapping } from "../builder";

const adding = (id: string, people: number): Tool => ({
  ...tapping(id, "add", people),
  type: (cell, digit) => atCell("digit", cell, digit),
  erase: (cell) => atCell("erase", cell),
});

export const tools: Page["tools"] = [adding("ten", 10), adding("one", 1)];
