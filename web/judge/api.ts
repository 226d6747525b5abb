// How the page loads the judge and the mistakes. Only this file of the folder is in the first load.
import type { App } from "../app/app";
import { type ChunkName, chunkFile, loadChunk } from "../app/lazy-chunks";
import type { Catalogue } from "./mistakes/catalogue";

/** Calling it again gives the same catalogue. */
export const MISTAKES_CHUNK: ChunkName<(app: App) => Promise<Catalogue>> = "mistakes";
export const JUDGE_CHUNK: ChunkName<(app: App, catalogue: Catalogue) => void> = "judge";

export async function loadCatalogue(app: App): Promise<Catalogue> {
  return (await loadChunk(MISTAKES_CHUNK))(app);
}

export async function loadJudge() {
  const connect = await loadChunk(JUDGE_CHUNK);
  // Keeps the sandbox offline now: by the first run, a new release may have replaced it.
  chunkFile("sandbox");
  return connect;
}
