import type { App } from "../../../app/app";
import { byId } from "../../../app/dom";
import { canDownload, download } from "../../../app/download";
import { savedLink } from "../../../app/site";
import { LARGEST_BACKUP_BYTES, restoreBackup, writeBackup } from "../../../storage/backup";

export function connectBackup(app: App): void {
  const chooser = byId<HTMLInputElement>("backup-file");
  const problems = app.registry.listings.map(({ id }) => id);
  const tell = (...sentences: (string | false)[]): void => {
    byId("backup-status").textContent = sentences.filter(Boolean).join(" ");
    byId("backup-status").scrollIntoView({ block: "nearest" });
  };

  byId("backup").hidden = savedLink() !== undefined;
  byId("backup-save").addEventListener("click", () => {
    const text = writeBackup(problems);
    if (!text || !canDownload()) {
      return tell(app.say(text ? "backup_cannot_save" : "backup_empty"));
    }
    // Swedish writes a date as 2026-01-31.
    const name = `snakedice-backup-${new Date().toLocaleDateString("sv")}.json`;
    download(new Blob([text], { type: "application/json" }), name);
    tell(app.say("saved", { name }));
  });

  byId("backup-restore").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (!file) {
      return;
    }
    const text = file.size <= LARGEST_BACKUP_BYTES ? await file.text().catch(() => "") : "";
    const restored = restoreBackup(problems, text);
    chooser.value = "";
    if (!restored) {
      return tell(app.say("backup_unreadable", { name: file.name }));
    }
    app.update({ restores: app.state.restores + 1 });
    tell(
      app.say("backup_restored", { count: restored.added }),
      restored.left > 0 && app.say("backup_no_room", { count: restored.left }),
      restored.isPartial && app.say("backup_partial"),
      !restored.survivesReload && app.say("backup_not_kept"),
    );
  });
  app.watch(["view"], () => byId("backup-status").replaceChildren());
}
