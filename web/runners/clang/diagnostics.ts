// Reads clang's messages.

export interface ClangMessage {
  message: string;
  /** The nearest line of the student's own, even if the fault shows in a header. */
  line?: number;
  /** With its excerpts and notes. */
  text: string;
}

const BEFORE_HEADLINE = /^(?=\S+:\d+:\d+: (?:fatal error|error|warning): )/m;
const HEADLINE = /^\S+:\d+:\d+: (?:fatal )?(error|warning): (.*)/;

export function parseMessages(
  messages: string,
  severity: "error" | "warning",
  fileName: string,
): ClangMessage[] {
  return messages.split(BEFORE_HEADLINE).flatMap((text) => {
    const [, found, message = ""] = HEADLINE.exec(text) ?? [];
    const place = text.split("\n").find((line) => line.startsWith(`${fileName}:`));
    const line = place ? Number.parseInt(place.slice(fileName.length + 1), 10) : undefined;
    return found === severity ? [{ message, line, text }] : [];
  });
}
