import { editing, phrases, wholeFirstSolver } from "build:editing";
import "../../styles/dialogs.css";
import "../../styles/editing-tools.css";
import "../../styles/exports.css";
import "../../styles/picker.css";
import type { App } from "../../app/app";
import { byId } from "../../app/dom";
import { registerChunk } from "../../app/lazy-chunks";
import english from "../../text/extras.en.json";
import korean from "../../text/extras.ko.json";
import { translateFixedWords } from "../header";
import { EXTRAS_CHUNK } from "./api";
import { connectBuilder, toggleBuilding } from "./builder/panel";
import dialogs from "./dialogs.html";
import { connectExports } from "./exports";
import exportControls from "./exports.html";
import { connectKeyList } from "./key-list";
import { connectPicker } from "./picker/picker";
import { connectPointing } from "./pointing";

function addPhrases(app: App): void {
  const own = app.registry.first.phrases;
  for (const language of ["en", "ko"] as const) {
    own[language] = { ...own[language], ...phrases[language].first };
  }
  app.addPhrases({
    en: { ...english, ...phrases.en.common },
    ko: { ...korean, ...phrases.ko.common },
  });
}

async function connect(app: App, pageScript: string): Promise<void> {
  await app.core.attachEditing(editing);
  await app.core.attach(wholeFirstSolver);
  addPhrases(app);
  // The open run is still that of the solver that was replaced.
  app.reopen();
  document.body.insertAdjacentHTML("beforeend", dialogs);
  byId("share-more").insertAdjacentHTML("beforeend", exportControls);
  byId("share-status").after(byId("export-progress"));
  translateFixedWords(app);
  connectPointing(app);
  connectBuilder(app);
  connectExports(app, pageScript);
  connectKeyList(app);
  connectPicker(app);
}

registerChunk(EXTRAS_CHUNK, { connect, toggleBuilding });
