// How the page loads this view. Only this file of the folder is in the first load.
import type { App } from "../app/app";
import type { ChunkName } from "../app/lazy-chunks";

export const FREE_CHUNK: ChunkName<(app: App) => Promise<void>> = "free";
