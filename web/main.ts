import folders from "build:problems";
import wasmBytes from "build:wasm";
import "./styles/app.css";
import { connectAddress } from "./address";
import { App } from "./app";
import { connectBuilder } from "./builder/panel";
import { Core } from "./core";
import { byId } from "./dom";
import { connectEditor } from "./editor/editor";
import { preferredLanguage } from "./language";
import { connectAnswer } from "./panels/answer";
import { connectBoard } from "./panels/board";
import { connectExamples } from "./panels/examples";
import { connectHeader } from "./panels/header";
import { connectInput } from "./panels/input";
import { connectInputTools } from "./panels/input-tools";
import { connectMessages } from "./panels/messages";
import { connectPlayer } from "./panels/player";
import { connectRules } from "./panels/rules";
import { connectShare } from "./panels/share";
import { connectPointing } from "./pointing";
import type { Problem } from "./problems/problem";

async function start(): Promise<void> {
  const core = await Core.load(wasmBytes);
  const problems = core.problems().map(({ id, name }) => ({ id, ...folders[name] }));
  const app = new App(core, problems as [Problem, ...Problem[]], preferredLanguage());

  byId("unsupported").remove();
  connectAddress(app);
  connectHeader(app);
  connectInput(app);
  connectEditor(app);
  connectExamples(app);
  connectInputTools(app);
  connectMessages(app);
  connectAnswer(app);
  connectRules(app);
  connectPlayer(app);
  connectBoard(app);
  connectPointing(app);
  connectBuilder(app);
  connectShare(app);
}

void start();
