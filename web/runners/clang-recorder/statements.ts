// Clang gives each instruction a line and a column, but does not say where statements begin. This
// finds that from the tokens. A mistake here can misplace a line, but never changes the program.
import { siteOf } from "../recording-writer";

const TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|#(?:\\\r?\n|.)*|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d[\w.']*|[\w$\x80-\xff]+|::|[^ \t\r\f\v]/g;
const WORD = /^[A-Za-z_$\x80-\xff]/;
const HEADS = ["if", "for", "while", "switch"];

/** Each statement has this many sites, for the heads and steps of the loops that begin with it. */
export const SITES_OF_STATEMENT = 8;

export interface Statement {
  /** Its first token. */
  word: string;
  line: number;
  place: number;
  /** Among those of its line. */
  order: number;
}

type Token = Omit<Statement, "order">;

export const placeOf = (line: number, column: number): number => line * 2 ** 16 + column;

export const siteIn = ({ line, order }: Statement, part = 0): number =>
  siteOf(line, order * SITES_OF_STATEMENT + part);

function tokensOf(code: string): Token[] {
  // Clang's columns count bytes.
  const bytes = Array.from(new TextEncoder().encode(code), (byte) => String.fromCharCode(byte));
  const tokens: Token[] = [];
  let [line, lineStart] = [1, 0];
  for (const { 0: word, index } of bytes.join("").matchAll(TOKEN)) {
    if (!/^(?:\/[/*]|[#\n])/.test(word)) {
      tokens.push({ word, line, place: placeOf(line, index - lineStart + 1) });
    }
    if (word.includes("\n")) {
      line += word.split("\n").length - 1;
      lineStart = index + word.lastIndexOf("\n") + 1;
    }
  }
  return tokens;
}

/** The braces around statements, as against those around values. */
function bracesOfBlocks(tokens: Token[]): Set<Token> {
  const braces = new Set<Token>();
  const open: { token: Token; isBlock: boolean }[] = [];
  tokens.forEach((token, index) => {
    if (token.word === "{") {
      const isEmptyBody = tokens[index - 1]?.word === ")" && tokens[index + 1]?.word === "}";
      open.push({ token, isBlock: isEmptyBody });
    } else if (token.word === "}" || token.word === ";") {
      const inner = open.at(-1);
      if (inner && token.word === ";") {
        for (const each of open) {
          each.isBlock = true;
        }
      } else if (open.pop()?.isBlock && inner) {
        braces.add(inner.token).add(token);
      }
    }
  });
  return braces;
}

/** `loopPlaces` tell which macros are the heads of loops. */
function firstTokens(tokens: Token[], loopPlaces: Set<number>): Token[] {
  const braces = bracesOfBlocks(tokens);
  const firsts: Token[] = [];
  const outerDepths: number[] = [];
  let [depth, length] = [0, 0];
  tokens.forEach((token, index) => {
    const { word } = token;
    const before = tokens[index - 1];
    // As after a macro that needs no semicolon.
    const startsAnew =
      depth === 0 &&
      before?.line !== token.line &&
      WORD.test(word) &&
      (before?.word === ")" || WORD.test(before?.word ?? ""));
    if (length === 0 || startsAnew || braces.has(token) || loopPlaces.has(token.place)) {
      firsts.push(token);
      length = 0;
    }
    length++;
    const first = firsts.at(-1) as Token;
    if (braces.has(token) && word === "{") {
      outerDepths.push(depth);
      depth = 0;
    } else if (braces.has(token)) {
      depth = outerDepths.pop() ?? 0;
    } else if (word === "(" || word === ")") {
      depth = Math.max(0, depth + (word === "(" ? 1 : -1));
    }
    const endsHead = word === ")" && (HEADS.includes(first.word) || loopPlaces.has(first.place));
    const endsLabel = word === ":" && (first.word === "case" || length === 2);
    const isEnd = endsHead || endsLabel || [";", "else", "do"].includes(word);
    if (depth === 0 && (isEnd || braces.has(token))) {
      length = 0;
    }
  });
  return firsts;
}

/** The head of an `if` or a loop counts as one, and so does each brace of a block. */
export class Statements {
  private readonly all: Statement[] = [];

  constructor(code: string, loopPlaces: Set<number>) {
    for (const token of firstTokens(tokensOf(code), loopPlaces)) {
      const before = this.all.at(-1);
      this.all.push({ ...token, order: before?.line === token.line ? before.order + 1 : 0 });
    }
  }

  around(place: number): Statement | undefined {
    let [low, high] = [0, this.all.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const isAfter = (this.all[middle] as Statement).place > place;
      [low, high] = isAfter ? [low, middle] : [middle + 1, high];
    }
    return this.all[low - 1];
  }
}
