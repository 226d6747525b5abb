// Runs the fuzz target from a fresh corpus. Arguments go to libFuzzer, such as -runs=1000.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { problems, readJson, root, snakedice } from "../support/project.mjs";

const folder = join(root, "build/fuzz");
const corpus = join(folder, "corpus");
rmSync(corpus, { recursive: true, force: true });
mkdirSync(corpus);

problems.forEach(({ id, folder: name, examples }, index) => {
  const [{ input, answer }, second] = examples;
  const texts = [
    ...examples.map((example) => example.input),
    `예제 입력 1\n${input}\n예제 출력 1\n${answer}\n${second.input}답: ${second.answer}`,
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
