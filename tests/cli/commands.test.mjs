import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { testIn } from "../support/named.mjs";
import { lines, loadCore, problems, root, snakedice, tool } from "../support/project.mjs";

const test = testIn(import.meta.url);

const VALID = lines("2/3/1 2/2 2/2 1/3/1 D/2 D/3 D");
const OUTSIDE = lines("4/0/0");
const UNREADABLE = lines("5/1/3 6/1/3 D");

const scratch = mkdtempSync(join(tmpdir(), "snakedice-"));
after(() => rmSync(scratch, { recursive: true }));

function outcome(args, input, env) {
  const { status, stdout, stderr } = snakedice(args, input, env);
  return { status, stdout, stderr };
}

test("solve prints only what the judge expects, from a file or standard input", () => {
  const file = join(scratch, "입력 1.txt");
  writeFileSync(file, VALID);
  const expected = { status: 0, stdout: "4\n", stderr: "" };
  assert.deepEqual(outcome(["solve", 3190], VALID), expected);
  assert.deepEqual(outcome(["solve", 3190, "-"], VALID), expected);
  assert.deepEqual(outcome(["solve", 3190, file]), expected);
  assert.equal(snakedice(["solve", 14499], lines("1 1 0 0 1/0/2")).stdout, "");
});

test("exit codes follow the three outcomes", () => {
  const codes = (command) =>
    [VALID, OUTSIDE, UNREADABLE].map((input) => snakedice([command, 3190], input).status);
  assert.deepEqual(codes("check"), [0, 1, 1]);
  for (const command of ["solve", "trace", "link"]) {
    assert.deepEqual(codes(command), [0, 0, 2], command);
    assert.equal(snakedice([command, 3190], UNREADABLE).stdout, "");
  }
});

test("a warning and an error go to standard error, with their place", () => {
  const warned = snakedice(["solve", 3190], OUTSIDE);
  assert.equal(warned.stdout, "4\n");
  assert.match(warned.stderr, /^warning: line 3, column 1: .*number of turns L is from 1 to 100/);
  assert.match(
    snakedice(["solve", 3190], UNREADABLE).stderr,
    /^error: line 3, column 3: .*column of apple 1.* 1 to 5.*“6”/,
  );
});

test("messages follow the locale, or --lang", () => {
  const korean = { LC_ALL: "", LANG: "ko_KR.UTF-8" };
  assert.match(snakedice(["solve", 3190], UNREADABLE, korean).stderr, /1번 사과의 열은 1 이상/);
  assert.match(snakedice(["list", "--lang=ko"]).stdout, /^3190 +뱀$/m);
  assert.match(snakedice(["list", "--lang", "en"], "", korean).stdout, /^3190 +Snake$/m);
});

test("--json carries the outcome, the answer and the messages", () => {
  const solved = JSON.parse(snakedice(["solve", 3190, "--json"], VALID).stdout);
  assert.deepEqual(solved, {
    problem: "3190",
    outcome: "valid",
    messages: [],
    moreMessages: 0,
    steps: 4,
    answer: "4\n",
  });
  for (const command of ["check", "solve", "link"]) {
    const report = JSON.parse(snakedice([command, 3190, "--json"], UNREADABLE).stdout);
    const { severity, id, line, column, values } = report.messages[0];
    assert.equal(report.outcome, "unreadable");
    assert.deepEqual(
      { severity, id, line, column, values },
      {
        severity: "error",
        id: "out_of_range",
        line: 3,
        column: 3,
        values: { field: "apple_col", item: 1, symbol: "c", min: 1, max: 5 },
      },
    );
  }
});

test("check lists every limit and guarantee that is broken", () => {
  const { stdout, stderr } = snakedice(["check", 3190], lines("3/4/1 1/2 2/2 2/4 0/2/9 D/0 R"));
  const places = [...stderr.matchAll(/^(\w+): line (\d+)/gm)].map(([, kind, line]) => kind + line);
  assert.deepEqual(places, ["warning3", "warning5", "error6", "error6", "warning9", "error9"]);
  assert.equal(stdout, "unreadable\n");
});

test("several inputs are named as such, and --pick reads one", () => {
  const both = `예제 1\n${VALID}\n예제 2\n${lines("7/0/1/9 D")}`;
  const refused = snakedice(["solve", 3190], both);
  assert.deepEqual([refused.status, refused.stdout], [2, ""]);
  assert.match(refused.stderr, /holds 2 inputs[\s\S]*--pick 1 .* line 2\n.*--pick 2 .* line 13\n/);
  assert.equal(snakedice(["check", 3190], both).status, 1);
  assert.equal(snakedice(["solve", 3190, "--pick", 2], both).stdout, "7\n");
  const { inputs } = JSON.parse(snakedice(["check", 3190, "--json"], both).stdout);
  assert.deepEqual(
    inputs.map(({ line }) => line),
    [2, 13],
  );
});

test("gen tells the seed that it chose, which gives the input again", () => {
  const { stdout, stderr } = snakedice(["gen", 14499]);
  assert.equal(snakedice(["gen", 14499, "--seed", /\d+/.exec(stderr)[0]]).stdout, stdout);
  assert.equal(snakedice(["check", 14499], stdout).status, 0);
});

test("trace prints a line of JSON for each step", () => {
  const steps = snakedice(["trace", 3190], VALID).stdout.trimEnd().split("\n").map(JSON.parse);
  assert.deepEqual(
    steps.map(({ step, state }) => [step, state.body.length]),
    [1, 2, 3, 4, 4].map((length, step) => [step, length]),
  );
  assert.equal(steps[0].setup.size, 2);
  assert.equal(steps[4].event.id, "hit_tail");
  assert.equal(steps[4].answer, "4\n");
});

test("link points at --base, else at the local page and says so", () => {
  const hosted = outcome(["link", 3190, "--base", "https://example.org/a b/", "--step", 3], VALID);
  assert.match(
    hosted.stdout,
    /^https:\/\/example\.org\/a%20b\/#v=1&p=3190&s=3&i=[\w-]+&c=\w{8}\n$/,
  );
  assert.equal(hosted.stderr, "");
  const local = snakedice(["link", 3190], VALID);
  assert.equal(fileURLToPath(local.stdout.trim()), join(root, "build/site/index.html"));
  assert.match(local.stderr, /only on this computer/);
});

test("link --title packs the title into the link", async () => {
  const link = snakedice(["link", 3190, "--title", "꼬리 & <b>"], VALID).stdout.trim();
  assert.equal((await loadCore(problems[0])).readLink(link).title, "꼬리 & <b>");
});

test("a build with a public address links there, and needs only CMake and a compiler", () => {
  const folder = join(scratch, "build");
  const address = "https://example.org/snakedice/";
  const settings = [
    `-DSNAKEDICE_PUBLIC_URL=${address}`,
    "-DSNAKEDICE_ONLY=3190",
    "-DCMAKE_BUILD_TYPE=Debug",
  ];
  execFileSync("cmake", ["-S", root, "-B", folder, ...settings]);
  execFileSync("cmake", ["--build", folder, "--parallel", "2"]);
  const link = execFileSync(join(folder, "snakedice"), ["link", "3190"], { input: VALID });
  assert.ok(String(link).startsWith(`${address}#v=1&`));
});

test("--help and --version succeed", () => {
  assert.match(snakedice(["--version"]).stdout, /^snakedice \d+\.\d+\.\d+\n$/);
  for (const args of [["--help"], ["solve", "-h"], ["--lang", "ko", "help"]]) {
    const { status, stdout } = snakedice(args);
    assert.equal(status, 0);
    assert.match(stdout, /list[\s\S]*solve[\s\S]*check[\s\S]*trace[\s\S]*link/);
  }
});

test("a bad call exits with 2 and names its cause", () => {
  const calls = [
    [[], /Usage/],
    [["slove"], /no command “slove”/],
    [["solve"], /needs a problem's number/],
    [["solve", 1000], /no problem “1000”/],
    [["solve", 3190, "--fast"], /no option “--fast”/],
    [["solve", 3190, "--step", 1], /does not take --step/],
    [["solve", 3190, "a", "b"], /“b” is one argument too many/],
    [["solve", 3190, join(scratch, "absent")], /cannot read .*absent.*No such file/],
    [["check", 3190, scratch], /cannot read .*directory/],
    [["link", 3190, "--base"], /--base needs a value/],
    [["link", 3190, "--base", "example.org"], /must be an address/],
    [["link", 3190, "--step", 5], /from 0 to 4, not “5”/],
    [["solve", 3190, "--pick", 0], /--pick must be a whole number from 1/],
    [["gen", 3190, "--seed", -1], /--seed must be a whole number/],
    [["gen", 3190, "--size", "huge"], /tiny, mid or max/],
    [["list", "--lang", "fr"], /en or ko/],
  ];
  for (const [args, message] of calls) {
    const { status, stdout, stderr } = snakedice(args, VALID);
    assert.deepEqual({ status, stdout }, { status: 2, stdout: "" }, args.join(" "));
    assert.match(stderr, message);
  }
});

test("endless input is refused without being read to its end", () => {
  const { status, stderr } = snakedice(["solve", 3190, "/dev/zero"]);
  assert.equal(status, 2);
  assert.match(stderr, /over 1 MB/);
});

test("output that cannot be written is an error", { skip: process.platform !== "linux" }, () => {
  const stdio = ["pipe", openSync("/dev/full", "w"), "pipe"];
  assert.equal(spawnSync(tool, ["solve", "3190"], { input: VALID, stdio }).status, 2);
});
