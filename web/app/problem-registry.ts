// Every problem by its title. The first few are in the first load, and the rest come when chosen.
import { bundled, titles } from "build:problems";
import type { Listing, Problem } from "../problems/problem";
import { loadChunk, loadedChunk, problemChunk } from "./lazy-chunks";

export class ProblemRegistry {
  readonly listings: Listing[];
  private readonly loaded = new Map<string, Problem>();

  constructor(entries: { id: string; name: string }[]) {
    this.listings = entries.map((entry) => ({
      ...entry,
      titles: titles[entry.name] as Listing["titles"],
    }));
    for (const listing of this.listings) {
      // A saved replay brings its problem with it.
      const folder = bundled[listing.name] ?? loadedChunk(problemChunk(listing.name));
      if (folder) {
        this.loaded.set(listing.id, { ...listing, ...folder });
      }
    }
  }

  get first(): Problem {
    return this.loaded.values().next().value as Problem;
  }

  listed(id: string | null): Listing | undefined {
    return this.listings.find((listing) => listing.id === id);
  }

  /** Undefined until it has loaded. */
  find(id: string | null): Problem | undefined {
    return this.loaded.get(id ?? "");
  }

  async load(listing: Listing): Promise<Problem> {
    const folder = this.find(listing.id) ?? (await loadChunk(problemChunk(listing.name)));
    const problem = this.find(listing.id) ?? { ...listing, ...folder };
    this.loaded.set(listing.id, problem);
    return problem;
  }
}
