// Ways in which people lay out an input. A sample has its problem's `id`, its `seed`, its `text`,
// and `lines`, each with the reader's `name` for it and its `words`.

/** The statement's letters for the values that an input begins with. */
const SYMBOLS = {
  3190: "NK",
  16928: "NM",
  14499: "NMxyK",
  17144: "RCT",
  15683: "NM",
  14502: "NM",
  23288: "NMK",
  14503: "NMrcd",
  16236: "N",
  14891: "",
  13460: "NM",
  12100: "N",
};

const textOf = (lines) => lines.map((line) => `${line}\n`).join("");
const plainLines = ({ lines }) => lines.map(({ words }) => words.join(" "));

export const withLine = (sample, index, words) =>
  textOf(plainLines(sample).map((line, at) => (at === index ? words.join(" ") : line)));

/** The leading values as `pairs` of a letter and a value, and the `rest` of the text. */
export function headerOf(sample) {
  const letters = [...SYMBOLS[sample.id]];
  const values = [];
  let taken = 0;
  while (values.length < letters.length) {
    values.push(...sample.lines[taken++].words);
  }
  const pairs = letters.map((letter, index) => [letter, values[index]]);
  return { pairs, rest: textOf(plainLines(sample).slice(taken)) };
}

const named = (write) => (sample) => {
  const { pairs, rest } = headerOf(sample);
  return pairs.length > 0 && `${write(pairs)}\n${rest}`;
};

/** Rewrites each run of lines that have one of the `names`, given as rows of cells. */
const rewriting = (names, write) => (sample) => {
  const runs = [];
  for (const { name, words } of sample.lines) {
    const isPacked = name === "gear" || (name === "row" && sample.id === "13460");
    if (runs.at(-1)?.name !== name) {
      runs.push({ name, rows: [], plain: [] });
    }
    runs.at(-1).rows.push(isPacked ? [...words[0]] : words);
    runs.at(-1).plain.push(words.join(" "));
  }
  return textOf(
    runs.flatMap(({ name, rows, plain }) => (names.includes(name) && write(rows)) || plain),
  );
};

const GRIDS = ["row", "gear"];
const PAIRS = ["apple", "turn", "ladder", "snake", "command"];
const LISTS = [...GRIDS, ...PAIRS, "orders"];

const literal = (cell) => (/\d/.test(cell) ? cell : `'${cell}'`);
const list = (row) => `[${row.map(literal).join(", ")}]`;
const tuple = (row) => `(${row.map(literal).join(", ")})`;
const tableRow = (row) => `| ${row.join(" | ")} |`;

function aligned(rows, separator) {
  const width = Math.max(...rows.flat().map((cell) => literal(cell).length));
  return rows.map((row) => `[${row.map((cell) => literal(cell).padStart(width)).join(separator)}]`);
}

const PYTHON = `import sys
from collections import deque
dx = [0, 1, 0, -1]
n, m = map(int, input().split())
answer = 0
for i in range(4):
    answer += 1
print(answer)
`;
const CPP = `#include <iostream>
using namespace std;
int board[101][101];
int dx[4] = {0, 1, 0, -1};
int main() {
    int result = 0;
    cout << result;
    return 0;
}
`;

/** Each gives a text that means what the sample's does, or nothing if it does not suit the sample. */
export const LAYOUTS = {
  "a grid without spaces": rewriting(
    GRIDS,
    (rows) => rows.flat().every((cell) => cell.length === 1) && rows.map((row) => row.join("")),
  ),
  "a grid with spaces": rewriting(GRIDS, (rows) => rows.map((row) => row.join(" "))),
  "a Markdown table": rewriting(LISTS, ([first, ...others]) => [
    tableRow(first),
    `|${"---|".repeat(first.length)}`,
    ...others.map(tableRow),
  ]),
  "Python lists, one on a line": rewriting(LISTS, (rows) => rows.map(list)),
  "a Python list of lists": rewriting(
    [...GRIDS, ...PAIRS],
    (rows) => `[${rows.map(list).join(", ")}]`,
  ),
  "a pretty-printed list of lists": rewriting(
    [...GRIDS, ...PAIRS],
    (rows) => `[${rows.map(list).join(",\n ")}]`,
  ),
  "Python tuples, one on a line": rewriting(PAIRS, (rows) => rows.map(tuple)),
  "a Python list of tuples": rewriting(PAIRS, (rows) => `[${rows.map(tuple).join(", ")}]`),
  "a printed NumPy array": rewriting(
    [...GRIDS, ...PAIRS],
    (rows) => `[${aligned(rows, " ").join("\n ")}]`,
  ),
  "a NumPy array at the prompt": rewriting(
    [...GRIDS, ...PAIRS],
    (rows) => `array([${aligned(rows, ", ").join(",\n       ")}])`,
  ),
  "named values on one line": named((pairs) => pairs.map((pair) => pair.join("=")).join(", ")),
  "named values on a line each": named((pairs) => pairs.map((pair) => pair.join(" = ")).join("\n")),
  "named values with colons": named((pairs) =>
    pairs.map(([letter, value]) => `${letter.toLowerCase()}: ${value}`).join("\n"),
  ),
  "names and then values": named((pairs) =>
    [0, 1].map((side) => pairs.map((pair) => pair[side]).join(", ")).join(" = "),
  ),
  "a test count above": ({ text }) => `1\n${text}`,
  // Above the two lines of a board of one tile, 1 and 2 are themselves such a board.
  "line numbers above": ({ id, text, lines }) =>
    !(id === "12100" && lines.length === 2) &&
    `${textOf(lines.map((_, index) => index + 1))}${text}cs\n`,
  "line numbers beside": (sample) =>
    textOf(
      plainLines(sample).map(
        (line, index) => `${index + 1}${["  ", "\t", ": ", " | "][sample.seed % 4]}${line}`,
      ),
    ),
  "tables of directions above": ({ text }) =>
    `dx = [0, 1, 0, -1]\ndy = [1, 0, -1, 0]\n\n예제 입력 1\n${text}`,
  "a program above": ({ text, seed }) => `${seed % 4 < 2 ? PYTHON : CPP}\n${text}`,
  "a program below": ({ text, seed }) => `${text}\n${seed % 4 < 2 ? PYTHON : CPP}`,
  "a heading with numbers": ({ id, text }) =>
    `[c++] 2048 (Easy) (${id}), day 3\n\n728x90\n\n${text}`,
};

/** Each posts an answer, which ends in a line break, with an input. */
export const POSTINGS = {
  "numbered titles": (text, answer) => `[입력 1]\n${text}[출력 1]\n${answer}`,
  "an answer that starts on its label's line": (text, answer) => `${text}정답: ${answer}`,
  "an arrow": (text, answer) => `${text}-> ${answer}`,
  "a double arrow": (text, answer) => `${text}=> ${answer.trim().replaceAll("\n", " ")}\n`,
};
