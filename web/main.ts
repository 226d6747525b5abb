import folders from "build:problems";
import wasmBytes from "build:wasm";
import "./styles/app.css";
import { connectAddress } from "./address";
import { App } from "./app";
import { Core } from "./core";
import { byId } from "./dom";
import { preferredLanguage } from "./language";
import { connectAnswer } from "./panels/answer";
import { connectBoard } from "./panels/board";
import { connectHeader } from "./panels/header";
import { connectInput } from "./panels/input";
import { connectMessages } from "./panels/messages";
import { connectPlayer } from "./panels/player";
import { connectRules } from "./panels/rules";
import { connectShare } from "./panels/share";
import type { Problem } from "./problems/problem";

async function start(): Promise<void> {
  const core = await Core.load(wasmBytes);
  const problems = core.problems().map(({ id, name }) => ({ id, ...folders[name] }));
  const app = new App(core, problems as [Problem, ...Problem[]], preferredLanguage());

  byId("unsupported").remove();
  connectAddress(app);
  connectHeader(app);
  connectInput(app);
  connectMessages(app);
  connectAnswer(app);
  connectRules(app);
  connectPlayer(app);
  connectBoard(app);
  connectShare(app);
}

void start();
