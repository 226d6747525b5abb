// The view for a problem that is not built in has a page load to itself, so it costs the others nothing.

export const isFreeAddress = (address: string): boolean => /[#&;]view=free\b/.test(address);

/** With a `handover`, it opens a new problem that has those members of a document. */
export function openFreeView(fragment: string, handover?: object): void {
  history.pushState({ handover }, "", fragment);
  location.reload();
}
