// The stress command: the judge against a reference, with a format or a generator.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { FIREBALLS, RAIN, titled } from "../support/free-programs.mjs";
import { newFolder, save, WITH_TOOLS } from "../support/programs.mjs";
import { importSource, loadJudgeCore, snakedice } from "../support/project.mjs";

const saved = ({ file, code }) => save(file, code);
const FORMAT = ["--format", save("format.txt", RAIN.format)];
const REFERENCE = ["--reference", saved(RAIN.python)];
const run = (args, env) => snakedice(["stress", ...args], "", { ...WITH_TOOLS, ...env });
const remarksOf = ({ remarks }) => remarks.map(({ id }) => id);
const valuesIn = (input) => input.trim().split(/\s+/).length;

function stress(args, env) {
  const { stdout, stderr, status } = run([...args, "--json"], env);
  assert.ok(stdout, stderr);
  return { ...JSON.parse(stdout), exitCode: status };
}

test("a wrong program gets a shrunk counterexample, and a link with all that was given", async () => {
  const TMPDIR = newFolder();
  const args = [saved(RAIN.wrongJavaScript), ...REFERENCE, ...FORMAT, "--include-code"];
  const result = stress(args, { TMPDIR });
  assert.deepEqual([result.verdict, result.exitCode, result.problem], ["wrong_answer", 1, null]);
  assert.ok(valuesIn(result.input) <= 13, result.input);
  assert.deepEqual(remarksOf(result), ["failure_rests_on"]);
  assert.deepEqual(readdirSync(TMPDIR), []);

  const { FreeCore } = await importSource("web/wasm/free-core.ts");
  const linked = JSON.parse(
    (await loadJudgeCore()).as(FreeCore).documentIn(result.question).document,
  );
  assert.deepEqual(
    [linked.input, linked.notation, linked.student.code, linked.reference.code],
    [result.input, RAIN.format, RAIN.wrongJavaScript.code, RAIN.python.code],
  );
});

test("a right program passes, with a format as Windows saves it", () => {
  const windows = Buffer.from(
    `\uFEFF// 비바라기\r\n${RAIN.format.replaceAll("\n", "\r\n")}`,
    "utf16le",
  );
  const format = ["--format", save("형식.txt", windows)];
  const result = stress([saved(RAIN.javascript), ...REFERENCE, ...format, "--cases", 60]);
  assert.deepEqual([result.verdict, result.cases, result.exitCode], ["accepted", 60, 0]);
  assert.deepEqual(remarksOf(result), ["pass_rests_on"]);
});

test("a generator's failure is the smallest that it made", () => {
  const generator = ["--generator", saved(RAIN.generator)];
  const result = stress([saved(RAIN.wrongPython), ...REFERENCE, ...generator]);
  assert.equal(result.verdict, "wrong_answer");
  assert.ok(valuesIn(result.input) <= valuesIn(result.original));
  assert.deepEqual(remarksOf(result), ["not_shrunk", "failure_rests_on"]);
});

test("inputs on which the reference crashes are set aside, though the program is wrong on them", () => {
  const own = save("a.py", RAIN.python.code.replace("print(", "print((n > 4) + "));
  const reference = save("a.py", `${RAIN.python.code}assert n <= 4\n`);
  const result = stress([own, "--reference", reference, ...FORMAT, "--cases", 80]);
  assert.equal(result.verdict, "accepted");
  assert.ok(result.setAside.crashed > 0 && result.cases + result.setAside.crashed === 80);
  assert.match(result.setAside.errors, /AssertionError/);
});

test("the reference of another problem gives no verdict", () => {
  const args = [saved(RAIN.python), "--reference", saved(FIREBALLS.wrongPython), ...FORMAT];
  const { stdout, status } = run([...args, "--cases", 25]);
  assert.equal(status, 2);
  assert.match(stdout, /^No verdict[\s\S]*set aside[\s\S]*"fireballs\.py", line 3/);
});

test("a bad call names its cause", () => {
  const own = saved(RAIN.python);
  const withFormat = (text) => [own, ...REFERENCE, "--format", save("f.txt", text)];
  const samples = save("samples.txt", titled(RAIN.samples));
  const calls = [
    [[own, ...REFERENCE], /--format or --generator/],
    [[own, ...FORMAT], /--reference/],
    [withFormat("N:1..9\nM times a:1..2"), /line 2, column 1: “M” is neither/],
    [withFormat("N:1..100000\nN lines of N times a:0..1"), /line 2, column 20: .*300000 values/],
    [withFormat("3 times a:1..2\ndistinct a"), /line 2, column 1: No input was found/],
    [withFormat("\n"), /is empty/],
    [[own, ...FORMAT, "--reference", save("r.py", "print(")], /reference, .*does not compile/],
    [[own, ...FORMAT, "--reference", save("r.rb", "")], /does not end in/],
    [[own, ...FORMAT, ...REFERENCE, "--input", samples], /holds 2 inputs/],
  ];
  for (const [args, cause] of calls) {
    const { stdout, stderr, status } = run(args);
    assert.deepEqual([status, stdout], [2, ""], String(cause));
    assert.match(stderr, cause);
  }
});
