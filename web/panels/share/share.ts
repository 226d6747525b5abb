import type { App } from "../../app/app";
import { copyText } from "../../app/clipboard";
import { byId } from "../../app/dom";
import { canDownload } from "../../app/download";
import { noticeOf } from "../../app/lazy-chunks";
import { canShareLinks, savedLink, shareBase } from "../../app/site";
import { loadExtras } from "../extras/loader";
import { showStatus } from "./status";

/** In characters. Packed, more might not fit a link at all. */
const LONGEST_SHARED_CODE = 16_000;

export function connectShare(app: App): void {
  const button = byId("share");
  const popup = byId("share-result");
  const field = byId<HTMLInputElement>("share-link");
  const titleField = byId<HTMLInputElement>("share-title");

  const withCode = byId<HTMLInputElement>("share-code");

  const hide = (): void => {
    popup.hidden ||= !popup.querySelector("#export-progress:not([hidden])");
  };
  /** Returns whether there is one. */
  const showLink = (): boolean => {
    const { step, title, view } = app.state;
    const code = view === "judge" && withCode.checked ? app.state.code : "";
    const { link, local, long, tooLarge } = app.core.writeLink(shareBase(), step, { title, code });
    const offersReplay =
      (local || tooLarge) && view !== "judge" && savedLink() === undefined && canDownload();
    const caveats = [
      local && "link_is_local",
      offersReplay && "send_replay",
      long && "link_is_long",
    ];
    showStatus({
      text: tooLarge ? app.say("too_large_for_link") : "",
      copyable: view === "judge" && !tooLarge ? `${link}&view=judge` : link,
      caveat: caveats.flatMap((id) => (id ? app.say(id) : [])).join(" "),
    });
    popup.classList.toggle("offers-replay", offersReplay);
    return !tooLarge;
  };
  const copyLink = async (): Promise<void> => {
    if (!showLink()) {
      return;
    }
    const copied = await copyText(field.value);
    const { view, step } = app.state;
    showStatus({
      text: copied
        ? app.say(view === "judge" ? "judge_link_copied" : "link_copied", { step })
        : app.say("link_not_copied"),
    });
    if (!copied) {
      field.focus();
    }
  };

  button.hidden = !canShareLinks();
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
      showStatus({ text: app.say("link_needs_input"), copyable: "", caveat: "" });
    }
    // The link needs nothing more, but the buttons that save do.
    loadExtras(app).catch((error) => byId("share-caveat").append(" ", app.say(noticeOf(error).id)));
  });
  withCode.addEventListener("change", copyLink);
  byId("share-copy").addEventListener("click", () =>
    field.value.startsWith("<iframe") ? byId("copy-embed").click() : copyLink(),
  );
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
      document.getElementById("export-cancel")?.click();
      popup.hidden = true;
      button.focus();
    }
  });
  byId("share-reload").addEventListener("click", () => location.reload());
  app.watch(["replay"], ({ replay }) => {
    // A replay file is one file, with no export code beside it.
    byId("share-more").hidden = !replay || savedLink() !== undefined;
  });
  app.watch(["replay", "step"], hide);
}
