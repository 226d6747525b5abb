// The command-line judge beside the loops that a student could write.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { newFolder, rightPrograms, save } from "../support/programs.mjs";
import { root, tool } from "../support/project.mjs";
import { median, printRow, printSpeedUp } from "./table.mjs";

const ID = "3190";
const CASES = 3000;
const ROUNDS = 5;

const run = (command, ...args) =>
  execFileSync(command, args.map(String), { encoding: "utf8", cwd: folder });
const folder = newFolder();

function secondsOf(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

function savedProgram(name) {
  const { file, code } = rightPrograms(ID).find((program) => program.file === name);
  return save(file, code, folder);
}

/** Cases a second, leaving out the compilation and the first case. */
function judgeRate(cases, jobs, ...program) {
  const [all, first] = [cases, 1].map((count) =>
    secondsOf(() => run(tool, "judge", ID, "--cases", count, "--jobs", jobs, ...program)),
  );
  return (cases - 1) / (all - first);
}

/** The rounds take turns, so that each sees the same machine. */
function compare(what, target, ours, theirs, rounds = ROUNDS) {
  const rates = Array.from({ length: rounds }, () => [ours(), theirs()]);
  const [own, other] = [0, 1].map((side) => median(rates.map((pair) => pair[side])));
  printSpeedUp(what, own, other, target);
}

export function spawnLoopSeconds(words, inputFiles) {
  run("cc", "-O2", "-o", "spawn_loop", join(root, "tests/bench/spawn_loop.c"));
  return secondsOf(() => run("./spawn_loop", ...words, "--", ...inputFiles));
}

const SHELL_LOOP = `for seed in $(seq $1); do
  "$0" gen ${ID} --size tiny --seed $seed > in; ./solution < in > actual
  "$0" solve ${ID} < in > expected; diff -w actual expected
done`;

function measureCompiled() {
  run("cc", "-O2", "-static", "-w", "-o", "solution", savedProgram("ring_buffer.c"));

  run(tool, "export", ID, "cases", "--cases", CASES);
  const inputs = readdirSync(join(folder, "cases"))
    .filter((name) => name.endsWith(".in"))
    .map((name) => `cases/${name}`);
  compare(
    "Judging C on one core, against a bare spawn loop",
    0.8,
    () => judgeRate(CASES, 1, "--", "./solution"),
    () => CASES / spawnLoopSeconds(["./solution"], inputs),
  );
  compare(
    "Judging C on two cores, against a shell loop",
    8,
    () => judgeRate(CASES, 2, "--", "./solution"),
    () => 300 / secondsOf(() => run("bash", "-c", SHELL_LOOP, tool, 300)),
  );
}

/** Each of its cases is two runs. */
export function measureStress() {
  const file = savedProgram("ring_buffer.c");
  const formats = readFileSync(join(root, "tests/core/formats.txt"), "utf8").split("\n\n");
  const format = save(
    "format.txt",
    formats.find((each) => each.startsWith(`// ${ID}\n`)),
    folder,
  );
  const stress = (count) =>
    run(
      tool,
      "stress",
      file,
      "--reference",
      file,
      "--format",
      format,
      "--cases",
      count,
      "--jobs",
      1,
    );
  compare(
    "Runs of stress on one core, against those of judge",
    0.8,
    () => (2 * (CASES - 1)) / (secondsOf(() => stress(CASES)) - secondsOf(() => stress(1))),
    () => judgeRate(CASES, 1, file),
  );
}

/** The words that start a program in a fresh process. */
export function freshCommand({ file, code }) {
  if (file.endsWith(".java")) {
    run("javac", "-encoding", "UTF-8", "-d", ".", save("Main.java", code, folder));
    return ["java", "-XX:+UseSerialGC", "-cp", ".", "Main"];
  }
  const python = () => run("python3", "-c", "import sys; print(sys.executable)").trim();
  return [file.endsWith(".py") ? python() : process.execPath, save(file, code, folder)];
}

/** Each ends only on an input whose first value is under 4. */
const ENDLESS = {
  "C++": [
    "a.cpp",
    "#include <bits/stdc++.h>\nint main() { int n; std::cin >> n; for (volatile int on = n > 3; on;); }",
  ],
  Python: ["a.py", "n = int(input())\nwhile n > 3: pass"],
  Java: [
    "Main.java",
    "class Main { public static void main(String[] a) { for (int n = new java.util.Scanner(System.in).nextInt(); n > 3;); } }",
  ],
  JavaScript: ["a.js", 'for (const n = parseInt(require("fs").readFileSync(0)); n > 3; );'],
};

/** On a problem with the longest limit, from the command's start, compiling included. */
function measureTimeOuts() {
  const limits = { "C++": 2, Python: 8, Java: 5, JavaScript: 8 };
  const input = save("slow.txt", run(tool, "gen", 16236, "--size", "max", "--seed", 1), folder);
  for (const [language, [file, code]] of Object.entries(ENDLESS)) {
    const words = ["judge", "16236", save(file, code), "--input", input];
    const seconds = secondsOf(() =>
      assert.match(`${spawnSync(tool, [...words, "--json"]).stdout}`, /"time_limit"/),
    );
    const figure = `${seconds.toFixed(1)} s, with a limit of ${limits[language]} s`;
    printRow(
      `Reporting an endless loop in ${language} (limit + 10 s)`,
      figure,
      seconds / (limits[language] + 10),
    );
  }
}

export function measureJudge() {
  measureCompiled();
  measureTimeOuts();
  const samples = { Python: "deque_dict.py", Java: "PathArray.java", JavaScript: "key_set.js" };
  for (const [language, name] of Object.entries(samples)) {
    const file = savedProgram(name);
    const command = freshCommand(rightPrograms(ID).find((program) => program.file === name));
    compare(
      `Judging ${language}, against a fresh process a case`,
      5,
      () => judgeRate(CASES, 2, file),
      () => judgeRate(150, 2, "--", ...command),
      3,
    );
  }
}
