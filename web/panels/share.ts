import type { App } from "../app";
import { copyText } from "../clipboard";
import { byId } from "../dom";
import { shareBase } from "../site";
import { connectExports } from "./exports";

/** In characters. Packed, more might not fit a link at all. */
const LONGEST_SHARED_CODE = 16_000;

export function connectShare(app: App): void {
  const button = byId("share");
  const popup = byId("share-result");
  const field = byId<HTMLInputElement>("share-link");
  const titleField = byId<HTMLInputElement>("share-title");

  const withCode = byId<HTMLInputElement>("share-code");

  const tell = (status: string, text = field.value): void => {
    byId("share-status").textContent = status;
    field.value = text;
    (field.parentElement as HTMLElement).hidden = !text;
  };
  const hide = (): void => {
    popup.hidden ||= byId("export-progress").hidden;
  };
  const showLink = (): void => {
    const { step, title, view } = app.state;
    const code = view === "judge" && withCode.checked ? app.state.code : "";
    const { link, local, long } = app.core.writeLink(shareBase(), step, { title, code });
    tell("", view === "judge" ? `${link}&view=judge` : link);
    const caveats = [
      local && "link_is_local",
      local && view !== "judge" && "send_replay",
      long && "link_is_long",
    ];
    byId("share-caveat").textContent = caveats.flatMap((id) => (id ? app.say(id) : [])).join(" ");
    byId("save-html").classList.toggle("primary", local);
  };
  const copyLink = async (): Promise<void> => {
    showLink();
    const copied = await copyText(field.value);
    const { view, step } = app.state;
    tell(
      copied
        ? app.say(view === "judge" ? "judge_link_copied" : "link_copied", { step })
        : app.say("link_not_copied"),
    );
    if (!copied) {
      field.focus();
    }
  };

  button.addEventListener("click", () => {
    // Pausing makes the board on screen the one in the link.
    app.stepBy(0);
    popup.hidden = false;
    titleField.value = app.state.title;
    withCode.checked = false;
    withCode.disabled =
      !app.state.replay || !app.state.code || app.state.code.length > LONGEST_SHARED_CODE;
    if (app.state.replay) {
      void copyLink();
    } else {
      byId("share-caveat").replaceChildren();
      tell(app.say("link_needs_input"), "");
    }
  });
  withCode.addEventListener("change", copyLink);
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
