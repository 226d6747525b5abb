// A heading, the board and its sentence, as one picture.
import type { Film } from "./api";

export const PICTURE = { width: 520, height: 600 };
const HEADING_PIXELS = 36;
const CAPTION_PIXELS = 68;
const LINE_PIXELS = 20;
const FONT = 'system-ui, "Apple SD Gothic Neo", "Malgun Gothic", sans-serif';

export function newPicture(density: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = PICTURE.width * density;
  canvas.height = PICTURE.height * density;
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.scale(density, density);
  return context;
}

function wrapped(context: CanvasRenderingContext2D, sentence: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of sentence.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= width) {
      lines[lines.length - 1] = longer;
    } else {
      lines.push(word);
    }
  }
  return lines;
}

export function drawPicture(context: CanvasRenderingContext2D, film: Film, position: number): void {
  const { width, height } = PICTURE;
  context.fillStyle = film.theme.paper;
  context.fillRect(0, 0, width, height);

  context.save();
  context.translate(0, HEADING_PIXELS);
  film.paintBoard(context, { width, height: height - HEADING_PIXELS - CAPTION_PIXELS }, position);
  context.restore();

  context.fillStyle = film.theme.ink;
  context.textAlign = "center";
  context.font = `700 16px ${FONT}`;
  context.fillText(film.heading, width / 2, 26, width - 24);
  context.font = `14px ${FONT}`;
  const lines = wrapped(context, film.sentenceAt(Math.ceil(position)), width - 32);
  const top = height - (CAPTION_PIXELS + LINE_PIXELS * (lines.length - 1)) / 2 + 3;
  lines.forEach((line, index) => {
    context.fillText(line, width / 2, top + LINE_PIXELS * index);
  });
}
