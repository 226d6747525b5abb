// The Edit button. The tools that it shows are among the extras.
import type { App } from "../app/app";
import { byId } from "../app/dom";
import { withExtras } from "./extras/loader";

export function connectBuildToggle(app: App): void {
  const toggle = byId<HTMLButtonElement>("build");
  toggle.addEventListener("click", () => withExtras(app, (extras) => extras.toggleBuilding(app)));
  app.watch(["building", "language", "reading"], ({ building, reading }) => {
    toggle.classList.toggle("primary", building);
    (toggle.lastElementChild as Element).textContent = app.say(building ? "build_done" : "build");
    // Editing rewrites the text, which must not happen to text that was not understood.
    toggle.disabled = reading?.outcome === "unreadable" && !building;
  });
}
