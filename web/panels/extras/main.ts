import "../../styles/dialogs.css";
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

function connect(app: App, pageScript: string): void {
  document.body.insertAdjacentHTML("beforeend", dialogs);
  byId("share-more").insertAdjacentHTML("beforeend", exportControls);
  byId("share-status").after(byId("export-progress"));
  app.addPhrases({ en: english, ko: korean });
  translateFixedWords(app);
  connectPointing(app);
  connectBuilder(app);
  connectExports(app, pageScript);
  connectKeyList(app);
  connectPicker(app);
}

registerChunk(EXTRAS_CHUNK, { connect, toggleBuilding });
