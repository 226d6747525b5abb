// Setting text on a canvas, which does not break lines itself.

const FAMILY = 'system-ui, "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", sans-serif';

export const fontOf = (pixels: number, weight = 400): string => `${weight} ${pixels}px ${FAMILY}`;

/** A character with its accents, or an emoji with all that is joined to it. */
const CHARACTER = /\p{RI}{2}|.(?:\u200d.|\p{M}|\p{Emoji_Modifier})*/gsu;

/** Breaks at spaces, and within a word only if it is wider than a line. */
export function wrap(
  context: { measureText(text: string): { width: number } },
  text: string,
  width: number,
): string[] {
  const fits = (line: string) => context.measureText(line).width <= width;
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const pieces = fits(word) ? [word] : (word.match(CHARACTER) ?? []);
    for (const [index, piece] of pieces.entries()) {
      const longer = lines.at(-1) + (index === 0 ? " " : "") + piece;
      if (lines.length > 0 && fits(longer)) {
        lines[lines.length - 1] = longer;
      } else {
        lines.push(piece);
      }
    }
  }
  return lines;
}
