// The warm runtimes, driven through their protocol and compared with a fresh process.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { builtinModules } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe } from "node:test";
import { testIn } from "../support/named.mjs";
import { root } from "../support/project.mjs";

const test = testIn(import.meta.url);

const runtimes = join(root, "core/hosts/runtimes");
const scratch = fs.mkdtempSync(join(tmpdir(), "snakedice-warm-"));
after(() => fs.rmSync(scratch, { recursive: true }));

const INPUTS = ["1 2\n3 4\n", "5 6\r\n7 8\n9 10"];
const DECLINES = Symbol("the server exits without a reply");
const unlessInstalled = (command) => ({
  skip: spawnSync("sh", ["-c", `command -v ${command}`]).status !== 0 && `no ${command}`,
});

/** Regular files for descriptors 0, 1 and 2, shared with the child as the judge shares them. */
function openStreams(folder) {
  const paths = ["in", "out", "err"].map((name) => join(folder, name));
  const rewrite = (input) => {
    for (const [index, path] of paths.entries()) fs.writeFileSync(path, index ? "" : input);
  };
  rewrite("");
  const descriptors = paths.map((path, index) => fs.openSync(path, index ? "a" : "r+"));
  return {
    descriptors,
    rewrite,
    read: (index) => fs.readFileSync(paths[index], "utf8"),
    // Node has no lseek; Perl moves the offset that all holders of the descriptor share.
    rewind: () => execFileSync("perl", ["-e", "sysseek STDIN, 0, 0"], { stdio: [descriptors[0]] }),
    close: () => descriptors.map((descriptor) => fs.closeSync(descriptor)),
  };
}

async function runFresh(folder, [command, ...args], input) {
  const streams = openStreams(folder);
  streams.rewrite(input);
  const child = spawn(command, args, { cwd: folder, stdio: streams.descriptors });
  const [code, signal] = await once(child, "exit");
  streams.close();
  return { status: signal === "SIGKILL" ? -9 : code, output: streams.read(1) };
}

/** Gives a result for each input, until the server exits. */
async function runWarm(folder, command, inputs) {
  const streams = openStreams(folder);
  // Node's own pipes are sockets, which Java cannot open by name; `cat` makes real ones.
  const plumbing = `exec 5<&0 6>&1
    (exec cat <&3 4>&-) | "$@" 3<&0 4>&1 <&5 >&6 | cat >&4 &
    exec 4>&-; wait`;
  const stdio = [...streams.descriptors, "pipe", "pipe"];
  const server = spawn("sh", ["-c", plumbing, "sh", ...command], { cwd: folder, stdio });
  const exited = once(server, "exit");
  const replies = server.stdio[4][Symbol.asyncIterator]();
  const nextReply = async () => (await replies.next()).value?.toString();
  const results = [];
  try {
    if ((await nextReply()) !== "ready\n") return results;
    for (const input of inputs) {
      streams.rewrite(input);
      streams.rewind();
      server.stdio[3].write("x");
      const reply = await nextReply();
      if (!reply) break;
      assert.match(reply, /^-?\d+ \d+( \d+)?\n$/);
      const status = Number.parseInt(reply, 10);
      results.push({ status, output: streams.read(1), errors: streams.read(2) });
    }
    return results;
  } finally {
    server.stdio[3].end();
    await exited;
    streams.close();
  }
}

/** `expected` is a pattern for descriptor 2, DECLINES, or absent for a program that succeeds. */
async function compare(folder, fresh, warm, expected) {
  const results = await runWarm(folder, warm, INPUTS);
  if (expected === DECLINES) return assert.deepEqual(results, []);
  assert.equal(results.length, INPUTS.length, fs.readFileSync(join(folder, "err"), "utf8"));
  for (const [index, { errors, ...result }] of results.entries()) {
    assert.deepEqual(result, await runFresh(folder, fresh, INPUTS[index]));
    assert.match(errors, expected ?? /^$/);
    assert.doesNotMatch(errors, /warm\.py|snakedice\.warm|warm\.cjs|node-shims/);
  }
}

function folderWith(name, source) {
  const folder = fs.mkdtempSync(join(scratch, "case-"));
  fs.writeFileSync(join(folder, name), source);
  return folder;
}

const PYTHON = {
  "keeps no state": [
    `import builtins, math, sys
print(__name__, sys.argv, hasattr(builtins, "mark"), math.pi, sys.getrecursionlimit(), input())
builtins.mark = math.pi = 3
sys.setrecursionlimit(5000)
print(sys.stdin.readline(), "os" in globals())
exit()`,
  ],
  "reads and writes descriptors": [
    `import os, sys
print(os.read(0, 2), open(0).read())
os.write(1, b"early")
sys.stdout.buffer.write(b"bytes")
quit(259)`,
  ],
  "waits for threads, then runs atexit": [
    `import atexit, sys, threading, time
def deep(n): return n and deep(n - 1) + 1
def main(): time.sleep(0.02); print(deep(5000), sys.stdin.buffer.read())
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
atexit.register(print, "last")
threading.Thread(target=main).start()`,
  ],
  "flushes a file left open": ['out = open(1, "w", closefd=False)\nout.write(input())'],
  "tears down a file caught in a cycle": [
    `import threading
out = open(1, "w")
def main(): out.write(input())
threading.Thread(target=main).start()`,
  ],
  "loses output at os._exit": ['import os\nprint("lost")\nos._exit(4)'],
  "reports a signal": ["import os\nos.kill(os.getpid(), 9)"],
  "reports an error": ["print(1)\n[][0]", /IndexError/],
  "reports a message": ['raise SystemExit("why")', /^why/],
  "overflows the stack": ["def f(n): return n and f(n - 1)\nf(900)\nf(10**5)", /RecursionError/],
  "declines a syntax error": ["print(", DECLINES],
};

const JAVASCRIPT = {
  "keeps no state": [
    `const fs = require("node:fs");
    console.log(typeof leak, [].mark, "mark" in fs, process.env.MARK, fs.readFileSync(0).mark);
    leak = Array.prototype.mark = Uint8Array.prototype.mark = fs.mark = process.env.MARK = 1;
    console.log(require.main === module, this === exports, require("path").join(__dirname, "../a"));
    return;`,
  ],
  "reads and writes files": [
    `const fs = require("fs"), buffer = Buffer.alloc(4);
    fs.writeFileSync("/dev/stdout", "한글");
    fs.writeSync(1, buffer.toString("utf8", 0, fs.readSync(0, buffer, 0, 3)));
    console.log(fs.readFileSync(0, "utf8"), fs.readFileSync(0).length);
    console.log(fs.readFileSync("/dev/stdin").toString().split("\\n"));
    fs.readFileSync("input.txt");`,
    /ENOENT/,
  ],
  "formats values": [
    `console.log(-0, 1n, 1e21, null, "a", [1, ["b"]], { a: {} }, new Set([1]), new Map([[1, 2]]));
    console.log("%d %s %i%% %s", "7", -0, 2.5, 3n, 4);
    console.log("%d%%");
    console.log();`,
  ],
  "goes on with lines after close": [
    `const lines = require("readline").createInterface(process.stdin, process.stdout);
    lines.question("? ", (line) => { console.log("answer", line); lines.close(); });
    lines.on("line", console.log).once("close", () => console.log("closed"));`,
  ],
  "iterates over lines": [
    `(async () => {
      const lines = require("readline").createInterface({ input: process.stdin });
      for await (const line of lines) console.log([line]);
      process.exitCode = 258;
    })();`,
  ],
  "streams input": [
    `let text = "";
    process.stdin.on("data", (chunk) => { text += chunk; }).on("end", () => console.log(text));
    process.on("exit", (code) => process.stdout.write("code " + code));`,
  ],
  "orders tasks": [
    `clearTimeout(setTimeout(console.log, 1, "never"));
    setImmediate(() => { setTimeout(console.log, 5, "late"); console.log("immediate"); });
    Promise.resolve().then(() => { process.nextTick(console.log, "tick 2"); console.log("then"); });
    process.nextTick(console.log, "tick 1");`,
  ],
  "exits through catch": [
    `Promise.resolve().then(() => console.log("never"));
    try { process.exit(3); } catch { console.log("caught"); } finally { process.exit(0); }`,
  ],
  "refuses to write a number": ["process.stdout.write(1)", /TypeError/],
  "reports a rejection": ["(async () => { console.log(1); await 0; null.x; })()", /TypeError/],
  "overflows the stack": ["(function f() { f(); })()", /Maximum call stack size exceeded/],
  "passes over unused imports": [
    `const { kill } = require("process"), { count, log } = require("console"), os = require("os");
    for (const name of ${JSON.stringify(builtinModules)}) {
      if (!/^(_|sys$|wasi$|punycode$)/.test(name)) require(name);
    }
    log(JSON.stringify(os.EOL), require("node:fs") === require("fs"));`,
  ],
  "lacks the modules that Node lacks": [
    `for (const name of ["node:nothing", "./helper", "fs/nothing", "test"]) {
      try { require(name); } catch (error) { console.log(error.code); }
    }
    require("no-such-package");`,
    /Cannot find module 'no-such-package'/,
  ],
  "declines a use of another module": ['try { require("os").cpus(); } catch {}', DECLINES],
  "declines a use of an imported value": ['console.log(require("process").pid + 1)', DECLINES],
  "declines a call of another module": ['require("assert")(true)', DECLINES],
  "declines another member": ["process.hrtime()", DECLINES],
  "declines another global": ["console.log(typeof TextDecoder)", DECLINES],
  "declines stray braces": ["}); (function () {", DECLINES],
};

/** Each is the body of main. */
const JAVA = {
  "keeps no state": [
    `Scanner in = new Scanner(System.in);
    Runnable print = () -> System.out.println(++count + " 한 " + in.nextInt() * 5000000000L);
    print.run();
    in.close();
    System.out.close();
    System.out.println("lost");`,
  ],
  "loses what is not flushed": [
    `for (int i = 0; i < 300; i++) System.out.write('a');
    new BufferedWriter(new OutputStreamWriter(System.out)).write("lost");`,
  ],
  "exits through catch": [
    `PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out));
    out.print("lost");
    System.out.print(new FileInputStream(FileDescriptor.in).read());
    try { System.exit(259); } catch (Throwable e) { System.out.print("caught"); }
    finally { out.close(); Runtime.getRuntime().halt(0); }`,
  ],
  "waits for threads": [
    `Thread first = Thread.currentThread();
    new Thread(null, () -> {
      try { first.join(); Thread.sleep(20); } catch (InterruptedException e) { return; }
      System.out.println("late");
      Runtime runtime = Runtime.getRuntime();
      runtime.exit(7);
    }, "solver", 1 << 26).start();`,
  ],
  "reports an error": ["System.out.print(1); args[0] = null;", /ArrayIndexOutOfBoundsException/],
  "overflows the stack": ["main(args);", /StackOverflowError/],
  "runs out of memory": ["count = new long[1 << 28].length;", /OutOfMemoryError/],
  "declines a lasting change": ["Locale.setDefault(Locale.FRANCE);", DECLINES],
  "declines a shutdown hook": ["Runtime.getRuntime().addShutdownHook(new Thread());", DECLINES],
  "declines a thread that stays": ["new java.util.Timer(true);", DECLINES],
};

function describeScripts(command, server, file, samples) {
  describe(command, { ...unlessInstalled(command), concurrency: 2 }, () => {
    for (const [name, [source, expected]] of Object.entries(samples)) {
      const warm = [command, join(runtimes, server), file];
      test(name, () => compare(folderWith(file, source), [command, file], warm, expected));
    }
  });
}

const systemPython = fs.existsSync("/usr/bin/python3") ? "/usr/bin/python3" : "python3";
describeScripts(process.env.PYTHON ?? systemPython, "warm.py", "main.py", PYTHON);
describeScripts("pypy3", "warm.py", "main.py", PYTHON);
describeScripts("node", "warm.cjs", "main.js", JAVASCRIPT);

describe("java", { ...unlessInstalled("javac"), concurrency: 2 }, () => {
  const samples = Object.entries(JAVA);
  const classes = fs.mkdtempSync(join(scratch, "classes-"));
  const java = ["java", "-Xss2m", "-Xmx272m", "-XX:+UseSerialGC", "-cp", classes];

  before(() => {
    const declarations = samples.map(
      ([, [body]], index) => `class Main${index} {
        static int count;
        public static void main(String[] args) throws Exception { ${body} }
      }`,
    );
    const source = `package samples; import java.io.*; import java.util.*; ${declarations.join("")}`;
    const runtime = fs.readdirSync(runtimes).filter((name) => name.endsWith(".java"));
    const files = [
      join(folderWith("Main.java", source), "Main.java"),
      ...runtime.map((name) => join(runtimes, name)),
    ];
    execFileSync("javac", ["-encoding", "UTF-8", "-d", classes, ...files]);
  });

  for (const [index, [name, [, expected]]] of samples.entries()) {
    const main = `samples.Main${index}`;
    const warm = [...java, "snakedice.warm.Warm", classes, main];
    test(name, () => compare(folderWith("in", ""), [...java, main], warm, expected));
  }
});
