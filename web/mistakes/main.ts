import gzippedWasm from "build:judge-wasm";
import "../styles/compare.css";
import type { App } from "../app";
import { instantiate } from "../core";
import { offerPart } from "../parts";
import { gunzip } from "../unzip";
import { mistakeCards } from "./cards";
import { Catalogue } from "./catalogue";
import { connectComparison } from "./comparison";
import { JudgeCore } from "./judge-core";

let connected: Promise<Catalogue> | undefined;

async function connect(app: App): Promise<Catalogue> {
  const wasm = await gunzip(gzippedWasm);
  const catalogue = new Catalogue(app, new JudgeCore(await instantiate(wasm)), wasm);
  catalogue.cardsOf = (problem) => mistakeCards(catalogue, problem);
  connectComparison(app, catalogue);
  return catalogue;
}

offerPart("mistakes", (app) => {
  connected ??= connect(app);
  return connected;
});
