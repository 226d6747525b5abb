import gzippedWasm from "build:judge-wasm";
import "../../styles/dialogs.css";
import "../../styles/compare.css";
import type { App } from "../../app/app";
import { registerChunk } from "../../app/lazy-chunks";
import { instantiate } from "../../wasm/core";
import { gunzip } from "../../wasm/gunzip";
import { JudgeCore } from "../../wasm/judge-core";
import { MISTAKES_CHUNK } from "../api";
import { mistakeCards } from "./cards";
import { Catalogue } from "./catalogue";
import { connectComparison } from "./comparison";

let connected: Promise<Catalogue> | undefined;

async function connect(app: App): Promise<Catalogue> {
  const wasm = await gunzip(gzippedWasm);
  const catalogue = new Catalogue(app, new JudgeCore(await instantiate(wasm)), wasm);
  catalogue.cardsOf = (problem) => mistakeCards(catalogue, problem);
  connectComparison(app, catalogue);
  return catalogue;
}

registerChunk(MISTAKES_CHUNK, (app) => {
  connected ??= connect(app);
  return connected;
});
