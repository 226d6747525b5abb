// The judge command: files as students keep them, its options and its report.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { testIn } from "../support/named.mjs";
import { judge, newFolder, save, WITH_TOOLS } from "../support/programs.mjs";
import { lines, loadCore, problems, snakedice, tool } from "../support/project.mjs";

const test = testIn(import.meta.url);

const FEW = ["--cases", 30];
const report = (args, env) => snakedice(["judge", ...args], "", { ...WITH_TOOLS, ...env });
const remarksOf = (result) => result.remarks.map(({ id }) => id);
const output = (command, ...args) => spawnSync(command, args, { encoding: "utf8" }).stdout.trim();

const pythonSearch = (faces = 6) => `
count = sum(map(int, input().split()))
jumps = dict(map(int, input().split()) for _ in range(count))
칸, rolls = {1}, 0
while 100 not in 칸 and rolls < 99:
    칸 = {jumps.get(at + roll, at + roll) for at in 칸 for roll in range(1, ${faces + 1})}
    rolls += 1
print(rolls)
`;

const javaSearch = (head, first = "") => `${head} {
  // 주사위를 굴린다
  public static void main(String[] args) throws Exception {
    ${first}
    java.util.Scanner in = new java.util.Scanner(System.in);
    int[] 도착 = new int[107], rolls = new int[107];
    for (int count = in.nextInt() + in.nextInt(); count > 0; count--) 도착[in.nextInt()] = in.nextInt();
    java.util.Deque<Integer> queue = new java.util.ArrayDeque<>();
    for (Integer at = 1; at != null; at = queue.poll())
      for (int next = at + 1; next <= at + 6 && next <= 100; next++) {
        int to = 도착[next] > 0 ? 도착[next] : next;
        if (rolls[to] == 0) { rolls[to] = rolls[at] + 1; queue.add(to); }
      }
    System.out.println(rolls[100]);
  }
}`;

const encoded = (text, encoding) =>
  spawnSync("iconv", ["-f", "UTF-8", "-t", encoding], { input: text }).stdout;

test("a Java file may have a package, any class name, CP949 and an awkward path", () => {
  const folder = join(newFolder(), "내 풀이 $(touch x); 'a'");
  mkdirSync(folder);
  const code = javaSearch("package 백.week1;\npublic class 뱀과사다리");
  const result = judge(16928, [save("풀이 1.JAVA", encoded(code, "CP949"), folder), ...FEW]);
  assert.equal(result.verdict, "accepted", result.errors);
  assert.deepEqual(remarksOf(result), ["class_not_main"]);
  assert.deepEqual(readdirSync(folder), ["풀이 1.JAVA"]);
});

test("a Java class may have the name of one of the warm runtime's", () => {
  const result = judge(16928, [save("Warm.java", javaSearch("public class Warm")), ...FEW]);
  assert.equal(result.verdict, "accepted", result.errors);
});

test("Python may be saved as Windows saves it", () => {
  const code = pythonSearch().replaceAll("\n", "\r\n");
  const files = [
    encoded(code, "CP949"),
    encoded(`# -*- coding: cp949 -*-${code}`, "CP949"),
    encoded(code, "UTF-16"),
    `\uFEFF${code}`,
  ];
  for (const file of files) {
    assert.equal(judge(16928, [save("queue.py", file), ...FEW]).verdict, "accepted");
  }
});

test("a leftover redirect is pointed out, with its line", () => {
  const programs = {
    "a.py": `import sys\nsys.stdin = open("input.txt")${pythonSearch()}`,
    "a.c": '#include <stdio.h>\nint main() { freopen("input.txt", "r", stdin); puts("0"); }',
    "a.js": '\nrequire("fs").readFileSync("./input.txt");',
  };
  for (const [name, code] of Object.entries(programs)) {
    const remark = judge(16928, [save(name, code)]).remarks.find(({ id }) => id === "redirect");
    assert.match(remark.text, /^Line 2 names the file “.*input\.txt”/, name);
  }
  const guarded = '#ifndef BOJ\nchar *name = "input.txt";\n#endif\nint main() { return 0; }';
  assert.deepEqual(judge(16928, [save("a.c", guarded)]).remarks, []);
});

test("a compile error shows the compiler's words, with the file's own name", () => {
  for (const name of ["내 것.c", "내 것.cpp", "내 것.py", "내 것.java", "내 것.js"]) {
    const result = judge(3190, [save(name, "\n\nclass (\n")]);
    assert.deepEqual([result.verdict, result.exitCode, result.mistakes], ["compile_error", 1, []]);
    assert.match(result.errors, new RegExp(`${name}(:|", line )3`));
    assert.doesNotMatch(result.errors, /snakedice-/);
  }
});

test("a missing compiler is named, with what to install", () => {
  const { status, stdout, stderr } = report([3190, save("A.java", "")], { PATH: newFolder() });
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /needs javac.*default-jdk/);
});

test("a Python time-out goes to PyPy where there is one, and otherwise says so", () => {
  const slow = save(
    "a.py",
    `import sys\nwhile sys.implementation.name == "cpython": pass${pythonSearch()}`,
  );
  const args = [slow, "--time-limit", 1, ...FEW];
  const withPypy = judge(16928, args);
  assert.deepEqual([withPypy.verdict, remarksOf(withPypy)], ["accepted", ["pypy_took_over"]]);

  const folder = newFolder();
  symlinkSync(output("python3", "-c", "import sys; print(sys.executable)"), `${folder}/python3`);
  const without = judge(16928, [slow, "--time-limit", 0.2], { PATH: folder });
  assert.deepEqual([without.verdict, remarksOf(without).at(-1)], ["time_limit", "pypy_may_pass"]);
});

test("16928: --include-code puts each program in its own link, if it fits", async () => {
  const core = await loadCore(problems[0]);
  const codesIn = ({ stdout }) =>
    stdout.match(/\S+#v=\S+/g).map((link) => core.readLink(link).code);
  const codes = [pythonSearch(5), `# 둘째${pythonSearch(5)}`];
  const files = codes.map((code) => save("a.py", code));
  assert.deepEqual(codesIn(report([16928, ...files, "--include-code", ...FEW])), codes);

  const long = save("a.py", `print(0)\n#${"길".repeat(40_000)}`);
  const ofLong = report([16928, long, "--include-code", ...FEW]);
  assert.deepEqual(codesIn(ofLong), [""]);
  assert.match(ofLong.stdout, /too long for the link/);
  const { status, stderr } = report([16928, "--include-code", "--", "true"]);
  assert.equal(status, 2);
  assert.match(stderr, /needs a source file/);
});

test("the report has the input, the marked difference, the diagnosis and a link", async () => {
  const file = save(
    "a.py",
    `import sys\nprint("\\x1b[2Jdebug", file=sys.stderr)${pythonSearch(5)}`,
  );
  const { stdout, stderr, status } = report([16928, file]);
  assert.deepEqual([status, stderr], [1, ""]);
  assert.match(stdout, /^Wrong answer on case \d+\./);
  assert.match(stdout, /Expected: \[17\]\nActual: +\[20\]\nThey first differ at value 1\./);
  assert.match(stdout, /Error output\n\uFFFD\[2Jdebug\n/);
  assert.match(stdout, /behaves like this known mistake:\n.*\(die_one_to_five\)\n +Hint: /);
  assert.ok(!stdout.includes("\x1b"));

  const core = await loadCore(problems[0]);
  const link = core.readLink(stdout.trim().split("\n").at(-1));
  assert.deepEqual([link.problem, link.view, link.code], ["16928", "judge", ""]);
  assert.ok(stdout.includes(`\n${link.input}\n`));
  assert.match(report([16928, file], { LC_ALL: "ko_KR.UTF-8" }).stdout, /^틀렸습니다.*힌트: /s);
});

test("a terminal gets a progress bar and colour", () => {
  const command = `${tool} judge 16928 --cases 30 -- sh -c 'sleep 0.02; ${tool} solve 16928'`;
  const env = { ...WITH_TOOLS, TERM: "xterm" };
  const { stdout } = spawnSync("script", ["-qc", command, "/dev/null"], { env, encoding: "utf8" });
  assert.match(stdout, /░.*Looking for a failure/);
  assert.ok(stdout.includes("\x1b[1;32mPassed: no counterexample in 30 cases."));
});

test("a command is run as it is given, and the result does not depend on the jobs", () => {
  assert.equal(judge(3190, [...FEW, "--", tool, "solve", 3190, "--lang", "ko"]).cases, 30);
  const file = save("a.py", pythonSearch().replace("rolls < 99", "rolls < 17"));
  const [one, many] = [1, 5].map((jobs) => judge(16928, [file, "--jobs", jobs]));
  assert.deepEqual([many.cases, many.original], [one.cases, one.original]);
  assert.deepEqual([one.verdict, one.expected, one.actual], ["wrong_answer", "18\n", "17\n"]);
  assert.deepEqual(one.mistakes, []);
  assert.match(one.diagnosis, /none of the known mistakes/);
});

test("--input starts from the student's own input, however it was copied", () => {
  const large = snakedice(["gen", 16928, "--size", "max", "--seed", 3]).stdout;
  const input = save("in.txt", `예제 입력\r\n${large.replaceAll("\n", " \r\n")}`);
  const wrong = judge(16928, [save("a.py", "print(0)"), "--input", input]);
  assert.deepEqual([wrong.cases, wrong.original], [1, large]);
  assert.equal(wrong.input, lines("1 1/2 3/5 4"));

  const right = save("a.py", pythonSearch());
  assert.deepEqual(remarksOf(judge(16928, [right, "--input", input, ...FEW])), ["given_passes"]);
  const outside = report([16928, right, "--input", save("in.txt", "0 1\n5 4\n")]);
  assert.equal(outside.status, 2);
  assert.match(outside.stderr, /line 1, column 1.*keep every promise/s);
});

test("a program that is not deterministic is called so", () => {
  const result = judge(3190, [save("a.py", "import random\nprint(-random.random())")]);
  assert.deepEqual([result.deterministic, remarksOf(result)], [false, ["erratic"]]);
});

test("a folder of programs makes a table, grouped by mistake", () => {
  const folder = newFolder();
  const files = {
    ["각.py".normalize("NFD")]: pythonSearch(5),
    "notes.txt": "",
    "._zero.py": "",
    "right.py": pythonSearch(),
    "zero.py": "print(0); 'in.txt'",
    "kim/a.py": pythonSearch(5),
    "broken.py": "(",
  };
  mkdirSync(join(folder, "kim"));
  for (const [name, code] of Object.entries(files)) {
    save(name, code, folder);
  }
  const { stdout, status } = report([16928, folder, "--base", "https://example.org/", ...FEW]);
  assert.equal(status, 1);
  const link = snakedice(
    ["link", 16928, "--base", "https://example.org/"],
    lines("1 1/2 3/5 4"),
  ).stdout.replace(/&c=.*/s, "&CLAIM");
  const claims = /&r=wrong_answer&d=0&o=[\w-]+&c=\w{8}&view=judge$/gm;
  const table = stdout.replaceAll(`${folder}/`, "").replace(claims, "&CLAIM");
  assert.deepEqual(table.normalize().split("\n"), [
    "1 of 5 programs passed. Inputs are shown with / for a line break.",
    "",
    "2 × The die has no six (die_one_to_five)",
    "  kim/a.py   Wrong answer  1 1/2 3/5 4",
    "  각.py      Wrong answer  1 1/2 3/5 4",
    `    ${link}`,
    "",
    "1 × Fails, like no known mistake",
    "  zero.py    Wrong answer  1 1/2 3/5 4",
    "    Expected 17, but it printed 0",
    "    Line 1 names the file “in.txt”. A judge gives the input on standard input and reads standard output, so remove the redirect.",
    `    ${link}`,
    "",
    "1 × Compile error",
    "  broken.py",
    "    SyntaxError: '(' was never closed",
    "    A bracket or a brace is opened and never closed.",
    "",
    "1 × Passed",
    "  right.py   no counterexample in 30 cases",
    "",
  ]);
  const json = report([16928, join(folder, "right.py"), "absent.py", "--json", ...FEW]);
  const verdicts = json.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).verdict);
  assert.deepEqual([verdicts, json.status], [["accepted", null], 2]);
});

test("a bad call says what is wrong", () => {
  const noShebang = save("script", "echo 1");
  chmodSync(noShebang, 0o755);
  const calls = [
    [[], /either source files or a command/],
    [["--"], /either source files or a command/],
    [["a.py", "--", "true"], /either source files or a command/],
    [["absent.py"], /cannot read “absent.py”/],
    [[save("a.rs", "")], /does not end in/],
    [[save("a.py", "#".repeat(600_000))], /over 512 KB/],
    [["--", "no-such-command"], /no command “no-such-command”/],
    [["--", noShebang], /cannot start/],
    [["a.py", "--time-limit", "nan"], /--time-limit must be/],
    [["a.py", "--jobs", 0], /--jobs must be/],
    [["a.py", "--cases", 0], /--cases must be/],
  ];
  for (const [args, message] of calls) {
    const { status, stdout, stderr } = report([3190, ...args]);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
    assert.match(stderr, message);
  }
});
