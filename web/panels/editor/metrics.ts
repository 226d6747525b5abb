// The textarea does not wrap and its font is monospaced, so places in it are arithmetic.

/** These match editor.css. */
export const ROW_PIXELS = 22;
export const PADDING_PIXELS = 6;

export function rowAt(box: HTMLTextAreaElement, clientY: number): number {
  const top = box.getBoundingClientRect().top + PADDING_PIXELS - box.scrollTop;
  return Math.floor((clientY - top) / ROW_PIXELS);
}

/** Exact for digits and spaces, which is what a line of data holds. */
export function columnAt(box: HTMLTextAreaElement, clientX: number): number {
  const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  const { fontSize, fontFamily } = getComputedStyle(box);
  context.font = `${fontSize} ${fontFamily}`;
  const left = box.getBoundingClientRect().left + PADDING_PIXELS - box.scrollLeft;
  return Math.floor((clientX - left) / context.measureText("0").width);
}

export function revealRow(box: HTMLTextAreaElement, row: number): void {
  const top = row * ROW_PIXELS;
  if (top < box.scrollTop || top + ROW_PIXELS + PADDING_PIXELS > box.scrollTop + box.clientHeight) {
    box.scrollTop = top - (box.clientHeight - ROW_PIXELS) / 2;
  }
}
