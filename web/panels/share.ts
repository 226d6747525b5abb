import type { App } from "../app";
import { copyText } from "../clipboard";
import { byId } from "../dom";

export function connectShare(app: App): void {
  const button = byId("share");
  const popup = byId("share-result");
  const field = byId<HTMLInputElement>("share-link");

  const show = (status: string, link = "", caveat = ""): void => {
    popup.hidden = false;
    byId("share-status").textContent = status;
    byId("share-caveat").textContent = caveat;
    field.value = link;
    field.hidden = !link;
  };
  const hide = (): void => {
    popup.hidden = true;
  };

  button.addEventListener("click", async () => {
    if (!app.state.replay) {
      show(app.say("link_needs_input"));
      return;
    }
    // Pausing makes the board on screen the one in the link.
    app.stepBy(0);
    const { step } = app.state;
    const here = location.href.replace(/[?#].*/s, "");
    const { link, local } = app.core.writeLink(PUBLIC_URL || here, step);
    const copied = await copyText(link);
    const status = copied ? app.say("link_copied", { step }) : app.say("link_not_copied");
    show(status, link, local ? app.say("link_is_local") : "");
    if (!copied) {
      field.focus();
    }
  });

  field.addEventListener("focus", () => field.select());
  addEventListener("pointerdown", ({ target }) => {
    if (!popup.contains(target as Node)) {
      hide();
    }
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !popup.hidden) {
      hide();
      button.focus();
    }
  });
  app.watch(["text", "step", "language"], hide);
}
