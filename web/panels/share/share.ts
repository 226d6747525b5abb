import type { App } from "../../app/app";
import { copyText } from "../../app/clipboard";
import { byId } from "../../app/dom";
import { canDownload } from "../../app/download";
import { noticeOf } from "../../app/lazy-chunks";
import { canShareLinks, savedLink, shareBase } from "../../app/site";
import { loadExtras } from "../extras/loader";
import { showStatus } from "./status";

export function connectShare(app: App): void {
  const button = byId("share");
  const popup = byId("share-result");
  const field = byId<HTMLInputElement>("share-link");
  const titleField = byId<HTMLInputElement>("share-title");

  const hide = (): void => {
    popup.hidden ||= !popup.querySelector("#export-progress:not([hidden])");
  };
  /** Returns what to say once it is copied, or nothing if there is no link. */
  const showLink = (): string => {
    const { step, title, view } = app.state;
    const ofJudge = view === "judge" ? app.writeJudgeLink?.() : undefined;
    const { link, local, long, tooLarge } =
      ofJudge ?? app.core.writeLink(shareBase(), step, { title });
    const offersReplay =
      (local || tooLarge) && !ofJudge && savedLink() === undefined && canDownload();
    const caveats = [
      local && "link_is_local",
      offersReplay && "send_replay",
      long && "link_is_long",
    ];
    showStatus({
      text: tooLarge ? app.say("too_large_for_link") : "",
      copyable: link,
      caveat: caveats.flatMap((id) => (id ? app.say(id) : [])).join(" "),
    });
    popup.classList.toggle("offers-replay", offersReplay);
    return tooLarge ? "" : (ofJudge?.whenCopied ?? app.say("link_copied", { step }));
  };
  const copyLink = async (): Promise<void> => {
    const whenCopied = showLink();
    if (!whenCopied) {
      return;
    }
    const copied = await copyText(field.value);
    showStatus({ text: copied ? whenCopied : app.say("link_not_copied") });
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
    if (app.state.replay) {
      void copyLink();
    } else {
      showStatus({ text: app.say("link_needs_input"), copyable: "", caveat: "" });
    }
    // The link needs nothing more, but the buttons that save do.
    loadExtras(app).catch((error) => byId("share-caveat").append(" ", app.say(noticeOf(error).id)));
  });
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
