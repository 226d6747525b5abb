// The top of the Share panel: what the last action did, and what the user should know of it.
import { byId } from "../../app/dom";

export interface Status {
  text: string;
  /** What to copy. This and the caveat stay as they were unless they are given. */
  copyable?: string;
  caveat?: string;
  /** The address of a picture that could not be saved as a file. */
  picture?: string;
  offersReload?: boolean;
}

export function showStatus({ text, copyable, caveat, picture, offersReload }: Status): void {
  const field = byId<HTMLInputElement>("share-link");
  byId("share-status").textContent = text;
  field.value = copyable ?? field.value;
  (field.parentElement as HTMLElement).hidden = !field.value;
  if (caveat !== undefined) {
    byId("share-caveat").textContent = caveat;
  }
  Object.assign(byId("share-picture"), { hidden: !picture }, picture && { src: picture });
  byId("share-reload").hidden = !offersReload;
  if (text) {
    // On a low screen the button that was pressed is far below.
    byId("share-result").scrollTop = 0;
  }
}
