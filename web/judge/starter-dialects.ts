// How each language reads each kind of line.

export interface Value {
  name: string;
  type: "int" | "char" | "word";
  /** Of its words. */
  longest: number;
}

/** It has one of the counts, or both. */
interface Repeated {
  name: string;
  lines?: string;
  times?: string;
}

interface List extends Repeated {
  /** `name` is for an array of that value alone, and `member` for its place in an item. */
  values: (Value & { member: string })[];
}

export interface Dialect {
  comment: string;
  /** From snake_case. */
  spelled(name: string): string;
  /** From the notation's arithmetic. */
  expression(text: string): string;
  frame(body: string[]): string;
  repeat(count: string, body: string[]): string[];
  singles(values: Value[]): string[];
  list(list: List): string[];
  /** Characters with no spaces between them. */
  letters(line: Repeated): string[];
}

export const indented = (lines: string[], depth = 1): string[] =>
  lines.map((line) => line && " ".repeat(4 * depth) + line);

const countsOf = ({ lines, times }: Repeated): string[] =>
  [lines, times].filter((count) => count !== undefined);

const namesOf = (values: Value[]): string => values.map(({ name }) => name).join(", ");
const areNumbers = (values: Value[]): boolean => values.every(({ type }) => type === "int");

const camelCase = (name: string): string =>
  name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

const loop = (index: string, count: string, body: string): string =>
  `for (int ${index} = 0; ${index} < ${count}; ${index}++) ${body}`;

// ---- Python

const converted = ({ type }: Value, text: string): string =>
  type === "int" ? `int(${text})` : text;

const splitLine = (values: Value[]): string =>
  areNumbers(values) ? "map(int, input().split())" : "input().split()";

function pythonLine(values: Value[]): string[] {
  const [only] = values;
  if (only && values.length === 1) {
    return [`${only.name} = ${only.type === "int" ? "int(input())" : "input().strip()"}`];
  }
  const numbers = areNumbers(values) ? [] : values.filter(({ type }) => type === "int");
  return [
    `${namesOf(values)} = ${splitLine(values)}`,
    ...numbers.map(({ name }) => `${name} = int(${name})`),
  ];
}

function pythonList({ name, lines, times, values }: List): string[] {
  const eachLine = (read: string) => (lines ? `[${read} for _ in range(${lines})]` : read);
  const [only] = values;
  if (only && values.length === 1) {
    const run = areNumbers(values) ? `list(${splitLine(values)})` : splitLine(values);
    return [`${name} = ${eachLine(times ? run : converted(only, "input().strip()"))}`];
  }
  if (times) {
    const item = values.map((value) => converted(value, "next(tokens)")).join(", ");
    return [
      `tokens = (token for _ in range(${lines ?? 1}) for token in input().split())`,
      `${name} = ${eachLine(`[(${item}) for _ in range(${times})]`)}`,
    ];
  }
  return [
    `${name} = []`,
    `for _ in range(${lines}):`,
    ...indented([...pythonLine(values), `${name}.append((${namesOf(values)}))`]),
  ];
}

const PYTHON: Dialect = {
  comment: "#",
  spelled: (name) => name,
  expression: (text) => text.replaceAll("/", "//").replaceAll("^", " ** "),
  frame: (body) => `import sys\n\ninput = sys.stdin.readline\n\n${body.join("\n")}\n`,
  repeat: (count, body) => [`for _ in range(${count}):`, ...body],
  singles: pythonLine,
  list: pythonList,
  letters: ({ name, lines }) => [
    `${name} = ${lines ? `[list(input().strip()) for _ in range(${lines})]` : "list(input().strip())"}`,
  ],
};

// ---- JavaScript

const nextOf = ({ type }: Value): string => (type === "int" ? "nextInt()" : "next()");

const nested = (counts: string[], read: string): string =>
  counts.reduceRight((inner, count) => `times(${count}, () => ${inner})`, read);

const JAVASCRIPT: Dialect = {
  comment: "//",
  spelled: camelCase,
  expression: (text) => (text.includes("/") ? `Math.floor(${text})` : text).replaceAll("^", " ** "),
  frame: (
    body,
  ) => `const tokens = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\\s+/);
let place = 0;
const next = () => tokens[place++];
const nextInt = () => Number(next());
const times = (length, make) => Array.from({ length }, make);

${body.join("\n")}
`,
  repeat: (count, body) => [`for (let group = 0; group < ${count}; group++) {`, ...body, "}"],
  singles: (values) => [
    `const ${values.map((each) => `${each.name} = ${nextOf(each)}`).join(", ")};`,
  ],
  list(list) {
    const [only, second] = list.values;
    const members = list.values.map((each) => `${each.member}: ${nextOf(each)}`);
    const read = only && !second ? nextOf(only) : `({ ${members.join(", ")} })`;
    return [`const ${list.name} = ${nested(countsOf(list), read)};`];
  },
  letters: ({ name, lines }) => [`const ${name} = ${nested(lines ? [lines] : [], "[...next()]")};`],
};

// ---- The languages that declare an array and then fill it

interface Declaring extends Pick<Dialect, "frame"> {
  /** With no counts, one variable. */
  declare(value: Value, counts: string[]): string;
  read(value: Value): string;
  /** Declares and reads a line of numbers, more briefly than one by one. */
  numbers(values: Value[]): string[];
  declareLetters(line: Repeated): string;
  readLetters(target: string): string;
  power(base: string, exponent: string): string;
}

function inLoops([count, ...inner]: string[], body: string[], index = "i"): string[] {
  if (!count) {
    return body;
  }
  const lines = inLoops(inner, body, "j");
  return lines.length === 1 && inner.length === 0
    ? [loop(index, count, lines.join())]
    : [loop(index, count, "{"), ...indented(lines), "}"];
}

function declaring(language: Declaring): Dialect {
  const { frame, declare, read, numbers, declareLetters, readLetters, power } = language;
  return {
    comment: "//",
    spelled: camelCase,
    expression: (text) =>
      text.replace(/(\w+|\([^()]*\))\^(\w+|\([^()]*\))/g, (_, base: string, exponent: string) =>
        base === "2" ? `(1 << ${exponent})` : power(base, exponent),
      ),
    frame,
    repeat: (count, body) => [loop("group", count, "{"), ...body, "}"],
    singles: (values) =>
      areNumbers(values)
        ? numbers(values)
        : [...values.map((value) => declare(value, [])), ...values.map(read)],
    list(list) {
      const counts = countsOf(list);
      const place = counts.length > 1 ? "[i][j]" : "[i]";
      const reads = list.values.map((value) => read({ ...value, name: value.name + place }));
      return [...list.values.map((value) => declare(value, counts)), ...inLoops(counts, reads)];
    },
    letters: (line) => [
      declareLetters(line),
      line.lines ? loop("i", line.lines, readLetters(`${line.name}[i]`)) : readLetters(line.name),
    ],
  };
}

const JAVA = declaring({
  frame: (body) => `import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer tokens = new StringTokenizer("");

    static String next() throws IOException {
        while (!tokens.hasMoreTokens()) tokens = new StringTokenizer(reader.readLine());
        return tokens.nextToken();
    }

    static int nextInt() throws IOException {
        return Integer.parseInt(next());
    }

    public static void main(String[] args) throws IOException {
${indented(body, 2).join("\n")}
    }
}
`,
  declare({ name, type }, counts) {
    const element = type === "word" ? "String" : type;
    const made = counts.length > 0 ? ` = new ${element}[${counts.join("][")}]` : "";
    return `${element}${"[]".repeat(counts.length)} ${name}${made};`;
  },
  read: ({ name, type }) =>
    `${name} = ${{ int: "nextInt()", char: "next().charAt(0)", word: "next()" }[type]};`,
  numbers: (values) => [`int ${values.map(({ name }) => `${name} = nextInt()`).join(", ")};`],
  declareLetters: ({ name, lines }) =>
    lines ? `char[][] ${name} = new char[${lines}][];` : `char[] ${name};`,
  readLetters: (target) => `${target} = next().toCharArray();`,
  power: (base, exponent) => `(int) Math.pow(${base}, ${exponent})`,
});

const CPP = declaring({
  frame: (body) =>
    `#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n${indented(body).join("\n")}\n}\n`,
  declare({ name, type }, [first, second]) {
    const element = type === "word" ? "string" : type;
    if (second) {
      return `vector<vector<${element}>> ${name}(${first}, vector<${element}>(${second}));`;
    }
    return first ? `vector<${element}> ${name}(${first});` : `${element} ${name};`;
  },
  read: ({ name }) => `cin >> ${name};`,
  numbers: (values) => [
    `int ${namesOf(values)};`,
    `cin >> ${values.map(({ name }) => name).join(" >> ")};`,
  ],
  declareLetters: ({ name, lines }) =>
    lines ? `vector<string> ${name}(${lines});` : `string ${name};`,
  readLetters: (target) => `cin >> ${target};`,
  power: (base, exponent) => `lround(pow(${base}, ${exponent}))`,
});

const C = declaring({
  frame(body) {
    const math = body.some((line) => line.includes("pow(")) ? "#include <math.h>\n" : "";
    const lines = indented([...body, "return 0;"]);
    return `${math}#include <stdio.h>\n\nint main(void) {\n${lines.join("\n")}\n}\n`;
  },
  declare({ name, type, longest }, counts) {
    // One to spare, since a list may be empty and an array may not.
    const sizes = counts.length === 1 ? [`${counts} + 1`] : counts;
    const all = type === "word" ? [...sizes, longest + 1] : sizes;
    return `${type === "int" ? "int" : "char"} ${name}${all.map((size) => `[${size}]`).join("")};`;
  },
  read: ({ name, type }) =>
    `scanf(${{ int: '"%d", &', char: '" %c", &', word: '"%s", ' }[type]}${name});`,
  numbers: (values) => [
    `int ${namesOf(values)};`,
    `scanf("${values.map(() => "%d").join(" ")}", ${values.map(({ name }) => `&${name}`).join(", ")});`,
  ],
  declareLetters: ({ name, lines, times }) =>
    `char ${name}${lines ? `[${lines}]` : ""}[${times} + 1];`,
  readLetters: (target) => `scanf("%s", ${target});`,
  power: (base, exponent) => `lround(pow(${base}, ${exponent}))`,
});

export const DIALECTS = { python: PYTHON, java: JAVA, cpp: CPP, c: C, javascript: JAVASCRIPT };
