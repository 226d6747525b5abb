// Programs that misbehave get the right verdict, and leave nothing behind.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { testIn } from "../support/named.mjs";
import { judge, newFolder, save, WITH_TOOLS } from "../support/programs.mjs";
import { tool } from "../support/project.mjs";

const test = testIn(import.meta.url);

const LIMITS = ["--time-limit", 0.3, "--memory-limit", 100];
const inC = (body) => `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
int main() { ${body} }`;
const SOLVE = `execl("${tool}", "snakedice", "solve", "3190", (char *)0);`;

/** Every process that the judge starts inherits the mark. */
function processesMarked(mark) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/environ`, "utf8").includes(`MARK=${mark}`);
    } catch {
      return false;
    }
  });
}

function assertClean(folder) {
  assert.deepEqual(readdirSync(folder), []);
  assert.deepEqual(processesMarked(folder), []);
}

function judgeCleanly(name, code, args = LIMITS) {
  const folder = newFolder();
  const result = judge(3190, [save(name, code), ...args], { TMPDIR: folder, MARK: folder });
  assertClean(folder);
  return result;
}

const ROOMY = ["--time-limit", 5, "--memory-limit", 100];
const MISBEHAVIOURS = [
  ["an endless loop", "a.c", inC("for (;;);"), "time_limit"],
  ["an endless sleep", "a.c", inC("close(1); close(2); pause();"), "time_limit"],
  ["a child that loops", "a.c", inC("if (!fork()) { setsid(); for (;;); } pause();"), "time_limit"],
  ["endless output", "a.c", inC('for (;;) puts("1");'), "output_limit", ROOMY],
  ["endless output in Python", "a.py", "while True: print('1' * 999)", "output_limit", ROOMY],
  ["endless error output", "a.c", inC('for (;;) fprintf(stderr, "%9999d", 1);'), "time_limit"],
  [
    "runaway memory",
    "a.c",
    inC("for (;;) *(volatile char *)malloc(4000) = 1;"),
    "memory_limit",
    ROOMY,
  ],
  [
    "runaway memory in Python",
    "a.py",
    "a = []\nwhile True: a.append('x' * len(a))",
    "memory_limit",
    ROOMY,
  ],
  [
    "runaway memory in Java",
    "A.java",
    "class Main { public static void main(String[] a) { Object[] o = null; for (;;) o = new Object[] {o, new int[99999]}; } }",
    "memory_limit",
    ROOMY,
  ],
  ["a program that never reads", "a.c", inC('puts("0");'), "wrong_answer"],
  ["a crash", "a.c", inC("abort();"), "runtime_error"],
  [
    "a right answer with a bad exit code",
    "a.c",
    inC(`if (!fork()) ${SOLVE} return 3;`),
    "runtime_error",
  ],
];

for (const [what, name, code, verdict, args] of MISBEHAVIOURS) {
  test(`${what} is ${verdict}`, () => {
    assert.equal(judgeCleanly(name, code, args).verdict, verdict);
  });
}

test("a right program passes though it leaves children, files and debug prints", () => {
  const code = inC(`
    if (!fork()) { if (fork()) setsid(); fork(); pause(); }
    system("mkdir -p a/b; touch a/b/c; chmod 0 a");
    fprintf(stderr, "%3000000d", 1);
    ${SOLVE}`);
  assert.equal(judgeCleanly("a.c", code, ["--cases", 40]).verdict, "accepted");
});

test("waiting for a busy processor is not charged", () => {
  const code = inC(`while (clock() < 100000); ${SOLVE}`);
  // Sixteen at once on a few cores each take far longer than the limit by the clock.
  const result = judgeCleanly("a.c", code, ["--time-limit", 0.3, "--jobs", 16, "--cases", 16]);
  assert.equal(result.verdict, "accepted");
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  test(`${signal} ends the tool and everything that it started`, async () => {
    const folder = newFolder();
    const started = join(newFolder(), "started");
    const code = inC(`if (!fork()) setsid(); fclose(fopen("${started}", "w")); for (;;);`);
    const child = spawn(tool, ["judge", "3190", save("a.c", code), "--time-limit", "60"], {
      env: { ...WITH_TOOLS, TMPDIR: folder, MARK: folder },
    });
    while (!existsSync(started) && child.exitCode === null) {
      await setTimeout(20);
    }
    assert.ok(processesMarked(folder).length > 2);
    child.kill(signal);
    assert.deepEqual(await once(child, "exit"), [null, signal]);
    assertClean(folder);
  });
}
