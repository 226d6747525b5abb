import { create } from "./dom";

/** KakaoTalk's and LINE's in-app browsers ignore `download`, and only their names give that away. */
export function canDownload(): boolean {
  return !/KAKAOTALK|\bLine\//i.test(navigator.userAgent);
}

/** Only the letters and digits of `parts` reach it. */
export function fileNameOf(parts: string[], ending: string): string {
  const words = parts.join(" ").match(/[\p{L}\p{N}]+/gu) ?? [];
  return ["snakedice", ...words].join("-").slice(0, 60) + ending;
}

/** Nothing reports whether the file was saved, so ask `canDownload` before saying that it was. */
export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(create("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
