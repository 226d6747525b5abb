// What the judge says of build failures, crashes and time-outs, from the real tools' own words.
import assert from "node:assert/strict";
import { testIn } from "../support/named.mjs";
import { judge, save, WITH_TOOLS } from "../support/programs.mjs";
import { snakedice, tool } from "../support/project.mjs";

const test = testIn(import.meta.url);

const remarksOf = ({ remarks }) => remarks.map(({ text }) => text).join("\n");
const inMain = (body) => `class Main {\n  public static void main(String[] a) {\n${body}\n}}`;

const BUILD_FAILURES = [
  ["a.cpp", "#include <ctime>\nint time[9];\nint main() {}", 2, /“time” is already used/],
  [
    "a.cpp",
    "#include <utility>\nusing namespace std;\nint move;\nint main() { return move; }",
    4,
    /“move” is already used/,
  ],
  ["a.cpp", "int main() {\n  int a[2];\n  sort(a, a + 2);\n}", 3, /“sort” needs #include <algo/],
  ["a.cpp", "int main() {\n  return count;\n}", 2, /“count” is not known/],
  [
    "a.cpp",
    "#include <utility>\npair<int, int> a;\nint main() { swap(a, a); }",
    2,
    /“pair” needs.*std::/,
  ],
  ["a.cpp", "int main() {\n  scanf_s(0);\n}", 2, /only in Visual Studio. Use scanf\./],
  ["a.c", "#include <conio.h>", 1, /no header “conio.h”/],
  ["a.c", "int mian() {}", undefined, /no main function/],
  ["a.c", "int main() {\n  int a = 1\n  return a;\n}", 3, /semicolon/],
  ["a.c", "int main() {\n\u00a0 return 0;\n}", 2, /copied from a web page/],
  ["Main.java", inMain("Scanner in;"), 3, /“Scanner” needs import java.util.\*/],
  ["Main.java", inMain("System.in.read();"), 3, /throws IOException/],
  ["Main.java", "class Main { void start() {} }", undefined, /no method public static void main/],
  ["a.py", "if 1:\n    a = 1\n  b = 2", 3, /indentation/],
];

for (const [file, code, line, sentence] of BUILD_FAILURES) {
  test(`a build failure is explained: ${file} ${sentence.source}`, () => {
    const result = judge(3190, [save(file, code), "--cases", 1]);
    assert.match(remarksOf(result), sentence, result.errors);
    assert.equal(result.line, line);
  });
}

const SLOW = ["--time-limit", 0.4];
const FAILURES = [
  ["a.c", "int main() {\n  volatile int *none = 0;\n  return *none;\n}", 3, /crashed on line 3/],
  [
    "a.cpp",
    "#include <vector>\nstd::vector<std::vector<int>> grid(2, {1});\nint main(int n, char **) {\n  return grid[n << 27][0];\n}",
    4,
    /line 4, an index is out of range/,
  ],
  ["a.py", "def go():\n    go()\ngo()", 2, /setrecursionlimit.*base case or visited mark/],
  [
    "a.c",
    "int go(volatile int n) { return go(n + 1) + n; }\nint main() { return go(0); }",
    1,
    /base case/,
  ],
  ["Main.java", inMain("main(a);"), 3, /base case/, ["--memory-limit", 32]],
  ["a.js", "\nnull.length;", 2, /crashed on line 2/],
  ["Main.java", inMain("System.out.print(a[1]);"), 3, /crashed on line 3/],
  ["a.c", "int main() {\n  for (volatile int n;;) n++;\n}", 2, /running line 2.*first case/s, SLOW],
  ["a.py", "n = 0\nwhile True: n += 1", 2, /running line 2/, SLOW],
  ["a.js", "let n = 0;\nfor (;;) n++;", 2, /running line 2/, SLOW],
  ["Main.java", inMain("for (;;);"), 3, /running line 3/, SLOW],
];

for (const [file, code, line, sentence, args = []] of FAILURES) {
  test(`a failure gives its line: ${file} ${sentence.source}`, () => {
    const result = judge(3190, [save(file, code), ...args]);
    assert.match(remarksOf(result), sentence, result.errors);
    assert.equal(result.line, line);
  });
}

test("Node and Java run with the original judge's stack and properties", () => {
  const script = `const down = (n) => n && 1 + down(n - 1);
    process.exitCode = down(200000) == 200000 ? 0 : 1;
    require("child_process").spawnSync("${tool}", ["solve", "3190"], { stdio: "inherit" });
    [].findLast(Boolean);`;
  const java = `class Main {
    static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }
    public static void main(String[] a) throws Exception {
      System.exit(down(4000000) * (Integer.getInteger("ONLINE_JUDGE") - Integer.getInteger("BOJ")) +
          new ProcessBuilder("${tool}", "solve", "3190").inheritIO().start().waitFor());
    }}`;
  const [inNode, inJava] = [save("a.js", script), save("Main.java", java)].map((file) =>
    judge(3190, [file, "--cases", 1]),
  );
  assert.deepEqual([inNode.verdict, inJava.verdict], ["accepted", "accepted"], inJava.errors);
  assert.match(remarksOf(inNode), /Line 4 has “findLast”.*Node.js 16.13/);
});

test("a pass says what it covered, and how to go on", () => {
  const args = ["--cases", 400, "--", tool, "solve", 14501];
  const { coverage, slowest } = judge(14501, args);
  const { examples, mistakes, boundaries, random, largest } = coverage;
  assert.deepEqual([examples, examples + mistakes + boundaries + random], [5, 400]);
  assert.ok(boundaries > 0 && largest > 0);
  assert.equal(slowest.limit, 8000);
  const { stdout } = snakedice(["judge", 14501, ...args], "", WITH_TOOLS);
  assert.match(stdout, /covers 5 examples.*\nThe slowest case took.*\n.*--seed 1 --cases 1600/);
});

test("the report has the answer alone, a description and the nearest input that passes", () => {
  const code = `days = int(input("N: "))
best = [0] * 30
for day in range(days):
    length, pay = map(int, input().split())
    best[day + 1] = max(best[day + 1], best[day])
    best[day + length] = max(best[day + length], best[day] + pay)
print(best[days] + (days >= 6))`;
  const { stdout } = snakedice(["judge", 14501, save("a.py", code)], "", WITH_TOOLS);
  assert.match(stdout, /prints more than its answer.*\n.*judged alone, and it fails too/);
  assert.match(stdout, /Actual: +N: (\d+)\nAlone: +\[\1\]/);
  assert.match(stdout, /1 too many\.\nIt failed only when N is 6 or more/);

  const other = code.replace('"N: "', "").replace("days >= 6", "pay == 1");
  const { input, nearest } = judge(14501, [save("a.py", other)]);
  assert.deepEqual([input, nearest.input], ["1\n1 1\n", "1\n1 2\n"]);
  assert.deepEqual(nearest.changes, [{ offset: 4, length: 1 }]);
});
