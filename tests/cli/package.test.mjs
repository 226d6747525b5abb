// The npm package, installed outside the checkout and used with nothing but Node on PATH.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  copyFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { encodedInputs } from "../support/encodings.mjs";
import { testIn } from "../support/named.mjs";
import { newFolder, save } from "../support/programs.mjs";
import { isFull, lines, problems, readJson, root, snakedice } from "../support/project.mjs";
import { launchOptions, serveSite } from "../support/site.mjs";

const test = testIn(import.meta.url);

const SNAKE = lines("2/3/1 2/2 2/2 1/3/1 D/2 D/3 D");
const npm = (cwd, ...words) => execFileSync("npm", words, { cwd, encoding: "utf8", stdio: "pipe" });

/** A copy of the built files, since packing the checkout would build them again. */
function packed() {
  const folder = newFolder();
  const { scripts: _, ...manifest } = readJson("package.json");
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  for (const path of manifest.files) {
    cpSync(join(root, path), join(folder, path), { recursive: true });
  }
  return join(folder, npm(folder, "pack", "--silent").trim());
}

function installed(source, ...options) {
  const project = newFolder();
  save("package.json", '{ "type": "module" }', project);
  npm(project, "install", "--no-audit", "--no-fund", ...options, source);
  return project;
}

const onlyNode = newFolder();
symlinkSync(process.execPath, join(onlyNode, "node"));

function command(project, words, input = "", env = {}) {
  const options = {
    cwd: project,
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
    env: { PATH: onlyNode, LC_ALL: "C", ...env },
  };
  return spawnSync(join(project, "node_modules/.bin/snakedice"), words.map(String), options);
}

const project = installed(packed(), "--offline");
const entry = save("entry.js", 'export * from "snakedice";', project);
const { load } = await import(pathToFileURL(entry));

test("its command prints what the native one does", () => {
  const file = save("입력 1.txt", SNAKE);
  const longRun = snakedice(["gen", 14499, "--seed", 1, "--size", "max"]).stdout;
  const calls = [
    [["list", "--json"]],
    [["solve", 3190], SNAKE],
    [["solve", 3190, file]],
    [["solve", 3190, `${file}.missing`]],
    [["solve", 3190], "1".repeat(2_000_000)],
    [["check", 3190], lines("5/1/3 6/1/3 D"), { LC_ALL: "ko_KR.UTF-8" }],
    ...Object.values(encodedInputs).map((bytes) => [["solve", 16928, "--json"], bytes]),
    [["trace", 14499], longRun],
    [["gen", 13460, "--seed", 7]],
    [["link", 3190, "--base", "https://example.org/", "--title", "뱀"], SNAKE],
  ];
  const seen = ({ status, stdout, stderr }) => ({ status, stdout, stderr });
  for (const call of calls) {
    assert.deepEqual(seen(command(project, ...call)), seen(snakedice(...call)), call[0].join(" "));
  }
});

test("its command exports cases, links to its own page, and says what it cannot do", () => {
  for (const _ of ["first", "again"]) {
    assert.equal(command(project, ["export", 3190, "새 폴더/cases", "--cases", 3]).status, 0);
  }
  assert.equal(readdirSync(join(project, "새 폴더/cases")).length, 6);
  assert.ok(existsSync(fileURLToPath(command(project, ["link", 3190], SNAKE).stdout.trim())));
  const { status, stderr } = command(project, ["judge", 3190, "Main.java"]);
  assert.equal(status, 2);
  assert.match(stderr, /cannot run programs/);
});

test("its library solves, checks, steps and generates as the command does", async () => {
  const library = await load({ language: "ko" });
  const native = (words, input) => snakedice([...words, "--lang", "ko"], input).stdout;
  assert.deepEqual(library.problems, JSON.parse(native(["list", "--json"])).problems);
  for (const { id } of problems) {
    const input = library.generate(id, { seed: 3, size: "tiny" });
    assert.equal(input, native(["gen", id, "--seed", 3, "--size", "tiny"]));
    assert.deepEqual(library.solve(id, input), JSON.parse(native(["solve", id, "--json"], input)));
    const cut = input.slice(0, -2);
    assert.deepEqual(
      library.check(Number(id), cut),
      JSON.parse(native(["check", id, "--json"], cut)),
    );
    const [first, second] = native(["trace", id], input).trim().split("\n").map(JSON.parse);
    const { text, state, setup } = library.step(id, input, 1);
    assert.deepEqual([text, state, setup], [second.text, second.state, first.setup]);
  }
});

test("its library names what is wrong with a call", async () => {
  const library = await load();
  assert.equal(library.solve(3190, "2\n0").answer, undefined);
  assert.equal(library.solve(3190, `${SNAKE}\n2\n0\n1\n1 D`, { pick: 2 }).answer, "3\n");
  assert.throws(() => library.solve(1000, ""), /problem must be one of 3190, /);
  assert.throws(() => library.solve(3190, Buffer.from(SNAKE)), /must be a string/);
  assert.throws(() => library.step(3190, SNAKE, 5), /from 0 to 4, not 5/);
  assert.throws(() => library.step(3190, "2\n0\nx", 0), /^SyntaxError: 3:1: /);
  assert.throws(() => library.generate(3190, { size: "huge" }), /tiny, mid, max/);
  assert.throws(() => library.generate(3190, { seed: -1 }), /seed must be/);
});

test("its types hold, with no DOM and no skipping", () => {
  const code = `import { load } from "snakedice";
    const solution = (await load()).solve(3190, "");
    export const answer: string = solution.outcome === "unreadable" ? "" : solution.answer;
    // @ts-expect-error there may be no answer
    export const unchecked: string = solution.answer;`;
  const words = [
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "--lib",
    "es2022",
    save("use.ts", code, project),
  ];
  const { status, stdout } = spawnSync(join(root, "node_modules/.bin/tsc"), words, {
    cwd: project,
  });
  assert.equal(status, 0, String(stdout));
});

test("its library runs on another site, with no bundler", async () => {
  const folder = newFolder();
  save("index.html", "<title>Another site</title>", folder);
  copyFileSync(
    join(project, "node_modules/snakedice/build/package/library.js"),
    join(folder, "library.js"),
  );
  const [site, browser] = await Promise.all([serveSite(folder), chromium.launch(launchOptions)]);
  try {
    const page = await browser.newPage();
    await page.goto(site.url);
    const solve = async (input) => (await (await import("./library.js")).load()).solve(3190, input);
    assert.equal((await page.evaluate(solve, SNAKE)).answer, "4\n");
  } finally {
    await browser.close();
    site.close();
  }
});

test("the example in its manual prints what its comments say", () => {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync(join(root, "docs/library.md"), "utf8"));
  const printed = execFileSync(process.execPath, [save("example.js", code, project)], {
    encoding: "utf8",
  });
  const promised = [...code.matchAll(/; \/\/ (.*)/g)].map(([, comment]) => comment);
  assert.deepEqual(printed.split("\n").filter(Boolean), promised);
});

const skip = !isFull && "only a full run builds it again";
test("from a git address, it builds itself", { skip }, () => {
  const built = installed(`git+${pathToFileURL(root).href.replace(/\/$/, "")}`);
  assert.equal(command(built, ["solve", 3190], SNAKE).stdout, "4\n");
});
