import type { App } from "../app";
import { copyText } from "../clipboard";
import { byId } from "../dom";
import { shareBase } from "../site";
import { connectExports } from "./exports";

export function connectShare(app: App): void {
  const button = byId("share");
  const popup = byId("share-result");
  const field = byId<HTMLInputElement>("share-link");
  const titleField = byId<HTMLInputElement>("share-title");

  const tell = (status: string, text = field.value): void => {
    byId("share-status").textContent = status;
    field.value = text;
    (field.parentElement as HTMLElement).hidden = !text;
  };
  const hide = (): void => {
    popup.hidden ||= byId("export-progress").hidden;
  };
  const showLink = (): void => {
    const { step, title } = app.state;
    const { link, local } = app.core.writeLink(shareBase(), step, { title });
    tell("", link);
    byId("share-caveat").textContent = local ? app.say("link_is_local") : "";
    byId("save-html").classList.toggle("primary", local);
  };
  const copyLink = async (): Promise<void> => {
    showLink();
    const copied = await copyText(field.value);
    tell(copied ? app.say("link_copied", { step: app.state.step }) : app.say("link_not_copied"));
    if (!copied) {
      field.focus();
    }
  };

  button.addEventListener("click", () => {
    // Pausing makes the board on screen the one in the link.
    app.stepBy(0);
    popup.hidden = false;
    titleField.value = app.state.title;
    if (app.state.replay) {
      void copyLink();
    } else {
      byId("share-caveat").replaceChildren();
      tell(app.say("link_needs_input"), "");
    }
  });
  byId("share-copy").addEventListener("click", copyLink);
  titleField.addEventListener("input", () => {
    app.update({ title: titleField.value.trim() });
    showLink();
  });
  titleField.addEventListener(
    "keydown",
    ({ key, isComposing }) => key === "Enter" && !isComposing && copyLink(),
  );

  field.addEventListener("focus", () => field.select());
  addEventListener("pointerdown", ({ target }) => {
    if (!popup.contains(target as Node)) {
      hide();
    }
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !popup.hidden) {
      byId("export-cancel").click();
      popup.hidden = true;
      button.focus();
    }
  });
  connectExports(app, tell);
  app.watch(["replay", "step"], hide);
}
