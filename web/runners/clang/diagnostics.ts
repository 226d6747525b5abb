// Reads clang's messages.

type Place = [line: number, column: number];
type Range = [start: Place, end: Place];

export interface ClangMessage {
  message: string;
  /** The nearest line of the student's own, even if the fault shows in a header. */
  line?: number;
  /** With its excerpts and notes. */
  text: string;
  /** What clang underlines, for the headline and then for each note. It ignores #line. */
  ranges: Range[][];
}

const BEFORE_HEADLINE = /^(?=\S+:\d+:\d+:\S* (?:fatal error|error|warning): )/m;
const HEADLINE = /^\S+:\d+:\d+: (?:fatal )?(error|warning): (.*)/;
const RANGES = /(?<=^\S+:\d+:\d+:)(?:\{[\d:-]+\})+:/gm;

function rangesIn(text: string): Range[] {
  return [...text.matchAll(/\{(\d+):(\d+)-(\d+):(\d+)\}/g)].map(([, ...numbers]) => [
    numbers.slice(0, 2).map(Number) as Place,
    numbers.slice(2).map(Number) as Place,
  ]);
}

export function parseMessages(
  messages: string,
  severity: "error" | "warning",
  fileName: string,
): ClangMessage[] {
  return messages.split(BEFORE_HEADLINE).flatMap((whole) => {
    const text = whole.replace(RANGES, "");
    const [, found, message = ""] = HEADLINE.exec(text) ?? [];
    const places = whole.split("\n").filter((line) => line.startsWith(`${fileName}:`));
    const line = places[0] ? Number.parseInt(places[0].slice(fileName.length + 1), 10) : undefined;
    return found === severity ? [{ message, line, text, ranges: places.map(rangesIn) }] : [];
  });
}
