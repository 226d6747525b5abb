// Which problem an address means: one that is kept, one that a link carries, or a new one.
import {
  addDocument,
  documentFrom,
  newProblemId,
  ownProblemIds,
  parseDocument,
} from "../storage/own-problems";
import type { Stored } from "../storage/records";
import type { FreeCore } from "../wasm/free-core";

export interface Opening {
  id: string;
  /** The phrase is "free.opening.ID". */
  notice?: "linked" | "cut" | "damaged" | "newer" | "not_here";
}

export const addressOf = (id: string): string => `#view=free&own=${id}`;

function choose(core: FreeCore): Opening {
  const { handover, own }: { handover?: Stored; own?: string } = history.state ?? {};
  if (handover) {
    const isBlank = !Object.values(handover).some(Boolean);
    return { id: isBlank ? newProblemId() : addDocument(documentFrom(handover)) };
  }
  const { status, document } = core.documentIn(location.hash);
  if (status !== "empty") {
    const linked = status === "input" ? parseDocument(document) : status;
    return typeof linked === "string"
      ? { id: newProblemId(), notice: linked }
      : { id: addDocument(linked), notice: "linked" };
  }
  const named = /&own=(\w+)/.exec(location.hash)?.[1];
  if (named && named !== own && !ownProblemIds().includes(named)) {
    return { id: newProblemId(), notice: "not_here" };
  }
  return { id: named ?? ownProblemIds()[0] ?? newProblemId() };
}

export function openAddressedProblem(core: FreeCore): Opening {
  const opening = choose(core);
  // A link that would not open stays in the address bar, where it can be mended or sent on.
  if (!opening.notice || opening.notice === "linked") {
    history.replaceState({ own: opening.id }, "", addressOf(opening.id));
  }
  return opening;
}
