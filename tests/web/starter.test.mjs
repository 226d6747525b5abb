// Starter code runs on the real compilers. Those that are slow to start take all programs at once.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { importSource, lines, loadJudgeCore, testedProblems } from "../support/project.mjs";

const { starterCode } = await importSource("web/judge/starter.ts");
const core = await loadJudgeCore();
const folder = mkdtempSync(join(tmpdir(), "snakedice-starter-"));
after(() => rmSync(folder, { recursive: true }));

const field = (symbol, name = symbol, more = {}) => ({ symbol, name, ...more });
const size = (symbol) => field(symbol, symbol, { isSize: true });
const word = (name, ...words) => field(name, name, { words });
const line = (name, fields, more = {}) => ({ name, list: `${name}s`, fields, ...more });

/** Kinds of line that the problems may lack. */
const UNUSUAL = {
  format: {
    lines: [
      line("header", [size("R"), size("r"), word("mode", "on", "off"), field("i")]),
      line("power", [field("value")], { times: "2^r" }),
      line("twice", [field("each")], { times: "2r" }),
      line("pair", [field("a"), word("b", "x", "y")], { times: "R/2" }),
      line("row", [field("kind"), field("way")], { lines: "r", times: "R-2" }),
      line("sign", [word("sign", "+", "-")], { times: "R*r", isPacked: true }),
      line("count", [size("K")], { groups: "r", isInGroup: true }),
      line("move", [word("move", "U+", "U-")], { lines: "K", isInGroup: true }),
      line("last", [word("int", "L", "D")]),
    ],
  },
  input: lines("3 2 off 7/1 2 3 4/4 3 2 1/5 x/1 2/3 4/+-+-+-/1/U+/2/U-/U+/D"),
};

const cases = [
  ...testedProblems.map(({ id, examples }) => ({
    id,
    format: core.format(id),
    input: examples[0].input,
  })),
  UNUSUAL,
];

/** It follows the input, and is what the starter reads next if it has read all before it. */
const MARKER = "424242";
const ECHOES = {
  python: [/$/, "print(input().strip())\n"],
  javascript: [/$/, "console.log(next());\n"],
  c: [/(?= {4}return 0;)/, 'char rest[99]; scanf("%s", rest); puts(rest);\n'],
  cpp: [/(?=\}\n$)/, "string rest; cin >> rest; cout << rest << endl; return 0;\n"],
  java: [/(?= {4}\}\n\}\n$)/, "System.out.println(next());\n"],
};

function save(name, text) {
  writeFileSync(join(folder, name), text);
  return name;
}

// Node cannot open /dev/stdin if that is a socket, so the input comes through a pipe.
const run = (command, input = "") =>
  execFileSync("sh", ["-c", `cat | ${command}`], { cwd: folder, input, encoding: "utf8" });

function linked(compiler, ending, programs) {
  const mains = programs.map((code, index) => code.replace("int main(", `int main${index}(`));
  const calls = programs.map((_, index) => `if (atoi(words[1]) == ${index}) main${index}();`);
  const main = `#include <stdlib.h>\nint main(int count, char **words) { ${calls.join("")} }`;
  run(`${compiler} -Wall -Werror ${save(`all.${ending}`, mains.join("") + main)} -o ${ending}`);
  return programs.map((_, index) => `./${ending} ${index}`);
}

/** Each gives the commands that run the programs. */
const BUILDERS = {
  python: (programs) => programs.map((code, index) => `python3 ${save(`${index}.py`, code)}`),
  javascript: (programs) => programs.map((code, index) => `node ${save(`${index}.cjs`, code)}`),
  c: (programs) => linked("cc", "c", programs),
  cpp: (programs) => linked("g++", "cpp", programs),
  java(programs) {
    const files = programs.map((code, index) =>
      save(`Main${index}.java`, code.replace("class Main", `class Main${index}`)),
    );
    run(`javac ${files.join(" ")}`);
    return programs.map((_, index) => `java -cp . Main${index}`);
  },
};

for (const [language, build] of Object.entries(BUILDERS)) {
  test(`starter code in ${language} reads an example of each problem, and no more`, () => {
    const programs = cases.map(({ id = testedProblems[0].id, format }) => {
      const code = starterCode(format, language, "todo");
      assert.equal(core.inspect(id, code, "").language, language, id);
      assert.equal(code.match(/(#|\/\/) todo$/gm).length, 1, id);
      return code.replace(...ECHOES[language]);
    });
    for (const [index, command] of build(programs).entries()) {
      assert.equal(
        run(command, `${cases[index].input}${MARKER}\n`),
        `${MARKER}\n`,
        programs[index],
      );
    }
  });
}
