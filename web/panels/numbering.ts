// The switch that shows rows and columns from 0 or from 1.
import type { App } from "../app/app";
import { byId } from "../app/dom";
import { load, save } from "../storage/local-storage";
import { gridOf } from "./board-coordinates";

const CHOICES = [0, 1] as const;

export function connectNumbering(app: App): void {
  for (const first of CHOICES) {
    byId(`from-${first}`).addEventListener("click", () => {
      save("first-index", String(first));
      app.setFirstIndex(first);
    });
  }
  app.watch(["replay", "language"], ({ shift }) => {
    const grid = gridOf(app);
    byId("numbering").hidden = !grid?.numbered;
    for (const first of CHOICES) {
      byId(`from-${first}`).setAttribute("aria-pressed", String(first - shift === grid?.first));
    }
    byId("numbering-note").textContent =
      grid && shift ? app.say("statement_counts_from", { first: grid.first }) : "";
  });
}

export function preferredFirstIndex(): 0 | 1 | null {
  return CHOICES.find((first) => String(first) === load("first-index")) ?? null;
}
