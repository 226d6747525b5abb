// Code that reads a problem's input, written for each language from the problem's format.json.
import type { CodeLanguage } from "../runners/contract";

/** A size is the name of an earlier value, or a number. */
export type Section =
  | { values: string[] }
  | { list: string; count: string; fields: string[]; letter?: string }
  | { grid: string; rows: string; cols: string }
  | { run: string; count: string }
  | { words: string; count: string };

interface Dialect {
  frame(body: string[], todo: string): string;
  values(names: string[]): string[];
  /** The last field is a letter if `hasLetter`. */
  list(name: string, count: string, fields: string[], hasLetter: boolean): string[];
  grid(name: string, rows: string, cols: string): string[];
  run(name: string, count: string): string[];
  words(name: string, count: string): string[];
}

const indented = (lines: string[], depth: number): string =>
  lines.map((line) => line && " ".repeat(4 * depth) + line).join("\n");

const loop = (index: string, count: string, body: string): string =>
  `for (int ${index} = 0; ${index} < ${count}; ${index}++) ${body}`;

const PYTHON: Dialect = {
  frame: (body, todo) =>
    `import sys\n\ninput = sys.stdin.readline\n\n${body.join("\n")}\n\n# ${todo}\n`,
  values: (names) => [
    `${names.join(", ")} = ${names.length > 1 ? "map(int, input().split())" : "int(input())"}`,
  ],
  list: (name, count, fields, hasLetter) => [
    `${name} = []`,
    `for _ in range(${count}):`,
    `    ${fields.join(", ")} = ${hasLetter ? "input().split()" : "map(int, input().split())"}`,
    `    ${name}.append((${fields.map((field, place) => (hasLetter && place < fields.length - 1 ? `int(${field})` : field)).join(", ")}))`,
  ],
  grid: (name, rows) => [`${name} = [list(map(int, input().split())) for _ in range(${rows})]`],
  run: (name) => [`${name} = list(map(int, input().split()))`],
  words: (name, count) => [`${name} = [list(input().strip()) for _ in range(${count})]`],
};

const JAVASCRIPT: Dialect = {
  frame: (body, todo) =>
    `const tokens = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\\s+/);\nlet place = 0;\nconst next = () => tokens[place++];\nconst nextInt = () => Number(next());\nconst times = (length, make) => Array.from({ length }, make);\n\n${body.join("\n")}\n\n// ${todo}\n`,
  values: (names) => [`const ${names.map((name) => `${name} = nextInt()`).join(", ")};`],
  list: (name, count, fields, hasLetter) => [
    `const ${name} = times(${count}, () => ({ ${fields.map((field, place) => `${field}: ${hasLetter && place === fields.length - 1 ? "next" : "nextInt"}()`).join(", ")} }));`,
  ],
  grid: (name, rows, cols) => [`const ${name} = times(${rows}, () => times(${cols}, nextInt));`],
  run: (name, count) => [`const ${name} = times(${count}, nextInt);`],
  words: (name, count) => [`const ${name} = times(${count}, () => [...next()]);`],
};

/** The languages that declare an array and then fill it differ only in these. */
interface Declaring {
  frame: Dialect["frame"];
  declare(type: string, name: string, ...sizes: string[]): string;
  read(target: string, type: "int" | "char" | "word"): string;
  values: Dialect["values"];
  declareWords(name: string, count: string): string;
}

function declaring({ frame, declare, read, values, declareWords }: Declaring): Dialect {
  return {
    frame,
    values,
    list(name, count, fields, hasLetter) {
      const columns = fields.map((field, place) => ({
        array: name.replace(/s$/, "") + field.replace(/^./, (first) => first.toUpperCase()),
        type: hasLetter && place === fields.length - 1 ? ("char" as const) : ("int" as const),
      }));
      return [
        ...columns.map(({ array, type }) => declare(type, array, count)),
        loop("i", count, "{"),
        ...columns.map(({ array, type }) => `    ${read(`${array}[i]`, type)}`),
        "}",
      ];
    },
    grid: (name, rows, cols) => [
      declare("int", name, rows, cols),
      loop("i", rows, "{"),
      `    ${loop("j", cols, read(`${name}[i][j]`, "int"))}`,
      "}",
    ],
    run: (name, count) => [
      declare("int", name, count),
      loop("i", count, read(`${name}[i]`, "int")),
    ],
    words: (name, count) => [
      declareWords(name, count),
      loop("i", count, read(`${name}[i]`, "word")),
    ],
  };
}

const JAVA = declaring({
  frame: (body, todo) => `import java.io.*;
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
${indented([...body, "", `// ${todo}`], 2)}
    }
}
`,
  declare: (type, name, ...sizes) =>
    `${type}${"[]".repeat(sizes.length)} ${name} = new ${type}[${sizes.join("][")}];`,
  read: (target, type) =>
    `${target} = ${{ int: "nextInt()", char: "next().charAt(0)", word: "next().toCharArray()" }[type]};`,
  values: (names) => [`int ${names.map((name) => `${name} = nextInt()`).join(", ")};`],
  declareWords: (name, count) => `char[][] ${name} = new char[${count}][];`,
});

const CPP = declaring({
  frame: (body, todo) =>
    `#include <bits/stdc++.h>\nusing namespace std;\n\nint main() {\n${indented([...body, "", `// ${todo}`], 1)}\n}\n`,
  declare: (type, name, first, second) =>
    second
      ? `vector<vector<${type}>> ${name}(${first}, vector<${type}>(${second}));`
      : `vector<${type}> ${name}(${first});`,
  read: (target) => `cin >> ${target};`,
  values: (names) => [`int ${names.join(", ")};`, `cin >> ${names.join(" >> ")};`],
  declareWords: (name, count) => `vector<string> ${name}(${count});`,
});

const C = declaring({
  frame: (body, todo) =>
    `#include <stdio.h>\n\nint main(void) {\n${indented([...body, "", `// ${todo}`, "return 0;"], 1)}\n}\n`,
  // One to spare, since a list may be empty and an array may not.
  declare: (type, name, first, second) =>
    `${type} ${name}[${second ? `${first}][${second}` : `${first} + 1`}];`,
  read: (target, type) =>
    `scanf(${{ int: '"%d", &', char: '" %c", &', word: '"%63s", ' }[type]}${target});`,
  values: (names) => [
    `int ${names.join(", ")};`,
    `scanf("${names.map(() => "%d").join(" ")}", &${names.join(", &")});`,
  ],
  declareWords: (name, count) => `char ${name}[${count}][64];`,
});

const DIALECTS = { python: PYTHON, java: JAVA, cpp: CPP, c: C, javascript: JAVASCRIPT };

export function starterCode(format: Section[], language: CodeLanguage, todo: string): string {
  const dialect = DIALECTS[language];
  const body = format.flatMap((section) => {
    if ("list" in section) {
      const { list, count, fields, letter } = section;
      return dialect.list(list, count, letter ? [...fields, letter] : fields, Boolean(letter));
    }
    if ("grid" in section) {
      return dialect.grid(section.grid, section.rows, section.cols);
    }
    if ("values" in section) {
      return dialect.values(section.values);
    }
    return "run" in section
      ? dialect.run(section.run, section.count)
      : dialect.words(section.words, section.count);
  });
  return dialect.frame(body, todo);
}
