// Runs the fuzz target from a fresh corpus. Arguments go to libFuzzer, such as -runs=1000.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { problems, readJson, root, snakedice } from "../support/project.mjs";

const folder = join(root, "build/fuzz");
const corpus = join(folder, "corpus");
rmSync(corpus, { recursive: true, force: true });
mkdirSync(corpus);

// The events of tests/fuzz/recordings.c: lines, a call with a parameter, writes, a push and a return.
const EVENTS =
  "\0\x02\0\0\x01\x05\0\0\x29\x05\x03\x01\0\x03\0\0\x26\x02\x01\x01\x27\x04\0\x01\x02\0\0\0";
const CODE = [
  "r = 1\nr, q[0] = f(r), a[r][-1] if 0 <= r < 2 else [x[:] for x in a]\nreturn a[r // 2][r]",
  "int r;\nfor (auto& [x, y] : q) q.push({f(r++), a.get(r)->r});\nwhile (r) memcpy(a, q, 4);",
  "t\n[[1, 2], [3, 4]]\n#.\n.#\n1 2\n3 4\n",
];

problems.forEach(({ id, folder: name, examples }, index) => {
  const [{ input, answer }, second] = examples;
  const texts = [
    ...examples.map((example) => example.input),
    `예제 입력 1\n${input}\n예제 출력 1\n${answer}\n${second.input}답: ${second.answer}`,
    ...[input, CODE[index % CODE.length]].map((text) => `${text}\0${EVENTS}`),
    input.replace(/^/gm, "// "),
    // A line that is broken after its first character.
    input.replace(/\n./, "$&\n"),
    input.replace(/^(\d+) (\d+)/, "M = $2, N = $1"),
    input.replace(/^(\d+) (\d+)/, "$2 $1"),
    input.replace(/^.+ .+$/gm, (line) => `[${line.replaceAll(" ", ", ")}]`),
    `dx = [0, 1]\n1\n2\n3\n4\n${input}-> ${answer}`,
    snakedice(["gen", id, "--seed", 1, "--size", "max"]).stdout,
    readFileSync(join(root, "core/problems", name, "format.txt"), "utf8"),
    readJson("tests/frozen/links.json").find(({ problem }) => problem === id)?.link ?? "",
    readJson("tests/frozen/questions.json")[0].link.match(/&r=.*(?=&c=)/)[0],
  ];
  texts.forEach((text, number) => {
    writeFileSync(join(corpus, `${id}-${number}`), String.fromCharCode(index + 64) + text);
  });
});

// FREE_PROBLEM_BYTE in fuzz.c is a question mark.
const formats = readFileSync(join(root, "tests/core/formats.txt"), "utf8").split("\n\n");
formats.forEach((format, index) => {
  const [first, second] = problems[index % problems.length].examples;
  const samples = `입력 1\n${first.input}출력 1\n${first.answer}입력 2\n${second.input}`;
  writeFileSync(join(corpus, `free-${index}`), `?${format}\0${samples}`);
});

const options = [`-dict=${join(root, "tests/fuzz/words.dict")}`, "-max_len=4096", "-timeout=10"];
const { status, stderr } = spawnSync(
  join(folder, "fuzz"),
  [...options, `-artifact_prefix=${folder}/`, ...process.argv.slice(2), corpus],
  { encoding: "utf8", maxBuffer: 1 << 28 },
);
const report = stderr
  .trimEnd()
  .split("\n")
  .filter((line) => !/^#\d/.test(line));
console.log(report.slice(status === 0 ? -1 : -60).join("\n"));
process.exit(status ?? 1);
