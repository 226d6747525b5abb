// A heading, the board and its sentence, as one picture.
import type { Size } from "../scene/viewport";
import type { Film } from "./api";

const [WIDTH, LEAST_HEIGHT, MOST_HEIGHT] = [520, 300, 600];
const HEADING_PIXELS = 36;
const CAPTION_PIXELS = 68;
const LINE_PIXELS = 20;
const FONT = 'system-ui, "Apple SD Gothic Neo", "Malgun Gothic", sans-serif';

/** A wide board gets a lower picture. */
export function sizeOf({ tallness }: Film): Size {
  const height = 20 * Math.ceil((HEADING_PIXELS + WIDTH * tallness + CAPTION_PIXELS) / 20 + 1);
  return { width: WIDTH, height: Math.max(LEAST_HEIGHT, Math.min(height, MOST_HEIGHT)) };
}

export function newPicture(film: Film, density: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = sizeOf(film).width * density;
  canvas.height = sizeOf(film).height * density;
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
  const { width, height } = sizeOf(film);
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
