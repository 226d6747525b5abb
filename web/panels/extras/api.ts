// The extras are the panels that only a gesture can call for: the picker, editing on the board,
// pointing, saving and the list of keys. They are not in the first load.
import type { App } from "../../app/app";
import type { ChunkName } from "../../app/lazy-chunks";

export interface Extras {
  /** `pageScript` is the page's own source text, which a saved replay includes. */
  connect(app: App, pageScript: string): Promise<void>;
  toggleBuilding(app: App): void;
}

export const EXTRAS_CHUNK: ChunkName<Extras> = "extras";
