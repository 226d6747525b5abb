import type { App } from "../app/app";
import { byId } from "../app/dom";
import { load, save } from "../storage/local-storage";

export function connectTheme(app: App): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let choice = ["light", "dark"].find((name) => name === load("theme")) ?? "";
  const apply = (): void => app.update({ isDark: choice ? choice === "dark" : system.matches });

  system.addEventListener("change", apply);
  byId("theme").addEventListener("click", () => {
    // Switching back to what the system has means following the system again.
    const wanted = app.state.isDark ? "light" : "dark";
    choice = app.state.isDark === system.matches ? wanted : "";
    save("theme", choice);
    apply();
  });
  apply();
  app.watch(["isDark"], ({ isDark }) => {
    document.documentElement.className = isDark ? "dark" : "light";
  });
}
