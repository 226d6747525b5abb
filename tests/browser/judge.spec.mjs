// The judge's panel: its results, its help, its safety and its downloads.
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { judge, rightPrograms, save, wrongPrograms } from "../support/programs.mjs";
import { lines, readJson, root, testedProblems } from "../support/project.mjs";
import { serveSite } from "../support/site.mjs";
import { expectAccessible } from "./accessibility.mjs";
import { clipboard, expect, open, test } from "./fixtures.mjs";
import { codeIn, judgeInPage, LONG, loadCode, openJudge, verdictAfter } from "./judging.mjs";

test.describe.configure({ timeout: 180_000 });

const TAIL_FIRST = wrongPrograms("3190").find(({ file }) => file === "tail-moves-first.js");
const script = (code) => ({ file: "a.js", code });
const python = (code) => ({ file: "a.py", code });

test("a wrong program ends on the board, with help in steps", async ({ page, site }) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await open(page, site);
  expect(loaded.join()).not.toMatch(/judge|mistakes|runtimes/);
  await page.locator("#judge-view").click();
  await codeIn(page).focus();
  await page.evaluate((code) => navigator.clipboard.writeText(code), TAIL_FIRST.code);
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page.locator("#code-language option:checked")).toHaveText("JavaScript, detected");
  expect(await verdictAfter(page)).toBe("wrong_answer");
  expect(loaded.join()).not.toMatch(/\.bin/);

  const card = page.locator(".result-card");
  await expect(card).not.toContainText(/tail/, { useInnerText: true });
  await page.locator("#hint summary").click();
  await expect(card.getByText("has the tail left yet?")).toBeVisible();
  await page.locator("#explanation summary").click();
  await expectAccessible(page);
  await page.locator("#explanation button").click();
  await expect(page.locator(".difference")).toHaveText(/first differ here/, LONG);
  await expect(page.locator("#comparison")).toContainText("a model of the mistake");
  await expect(page.locator(".right .sentence")).toContainText("hits the tail");
  await expect(page.locator(".mistaken .sentence")).toContainText("the head moves");
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await page.locator("#language").click();
  await expect(page.locator("#verdict")).toContainText("틀렸습니다");
  const input = await page.locator("#counterexample").textContent();
  const expected = await page.locator("#expected mark").textContent();
  await expect(page.locator("#input")).toHaveValue(input);
  await expect(page.locator("#answer")).toHaveText(expected);
  await expect(page.locator("#board")).toBeVisible();
  await expect(page.locator("#counterexample")).toBeVisible();
});

test("every mistake can be watched from the picker, with no code @each", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const links = page.locator(".mistake-links a");
  const targets = [];
  for (const { id, folder } of testedProblems) {
    const path = `core/problems/${folder}/mistakes.en.json`;
    const keys = existsSync(join(root, path)) ? Object.keys(readJson(path)) : [];
    const count = keys.filter((key) => key.startsWith("name.")).length;
    if (count > 0) {
      await open(page, `${site}#p=${id}&view=gallery`);
      await expect(page.locator("#picker-own-title")).toContainText(id);
      await page.locator("#picker-mistakes summary").click();
      await expect(links).toHaveCount(count);
      targets.push(
        ...(await links.evaluateAll((all) => all.map(({ hash, text }) => [hash, text]))),
      );
      await links.first().click();
    }
  }
  test.skip(targets.length === 0, "no mistake is modelled");
  for (const [hash, name] of targets) {
    await page.goto(site + hash);
    await expect(page.locator("#comparison-title")).toHaveText(name);
    await expect(page.locator(".difference")).toHaveText(/first differ here/);
    await expect(page.locator("#comparison")).not.toContainText(/(?<!\bdp)\[|[{}]/);
    const outcomes = await page.locator(".outcome").allTextContents();
    expect(outcomes[1], hash).not.toBe(outcomes[0]);
  }
});

test("16928: a mistake of resources shows what it has used", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, `${site}#p=16928&view=mistake&m=no_visited`);
  await expect(page.locator(".mistaken .usage")).toHaveText("Entries queued: 55,987");
  await page.getByRole("button", { name: "Copy link" }).click();
  await expect.poll(() => clipboard(page)).toBe(`${site}#p=16928&view=mistake&m=no_visited`);
  await page.goto(`${site}#p=16928&view=mistake&m=nonsense`);
  await expect(page.locator("#messages")).toContainText("cannot be shown");
});

// Zero-based, and it forgets to grow on its second apple.
const traced = (statement) => `
const words = require("fs").readFileSync(0, "utf8").split(/\\s+/), next = () => words.shift();
const size = +next(), apples = new Set(), turns = {}, body = ["0,0"];
for (let left = +next(); left--; ) apples.add(next() - 1 + "," + (next() - 1));
for (let left = +next(); left--; ) turns[next()] = next();
let row = 0, col = 0, way = 0, second = 0, eaten = 0;
while (++second) {
  row += [0, 1, 0, -1][way], col += [1, 0, -1, 0][way];
  if (row < 0 || col < 0 || row >= size || col >= size || body.includes(row + "," + col)) break;
  const length = body.push(row + "," + col) - (apples.delete(row + "," + col) && ++eaten != 2 ? 0 : +!!body.shift());
  way = (way + (turns[second] ? (turns[second] == "D" ? 1 : 3) : 0)) % 4;
  ${statement}
}
console.log(second);`;

test("a program's own trace opens the player where it first differs", async ({ page, site }) => {
  await openJudge(page, site);
  await page.locator("#code-language").selectOption("javascript");
  const program = script(traced(await page.locator("#trace-statement").textContent()));
  await judgeInPage(page, program, "#run-once");
  await expect(page.locator("#watch")).toHaveText("See step 5 on the board");

  expect(await verdictAfter(page)).toBe("wrong_answer");
  const given = save("in.txt", await page.locator("#counterexample").textContent());
  const { divergence } = judge(3190, [save(program.file, program.code), "--input", given]);
  expect(divergence).toMatchObject({ step: 2, expected: { length: 3 }, actual: { length: 2 } });
  await expect(page.locator("#step")).toHaveValue("2");
  await page.locator("#to-start").click();
  await page.locator("#watch").click();
  await expect(page.locator("#step")).toHaveValue("2");
  await expect(page.locator("#divergence")).toHaveText(/Right: .*length 3\. Yours: .*length 2\./);
});

test("one run shows output and debug prints as text, and an error marks its line", async ({
  page,
  site,
}) => {
  await openJudge(page, site);
  const code = 'console.log("<img src=x>");\nconsole.error("<b>debug</b>");\nnull.length;';
  expect(await judgeInPage(page, script(code), "#run-once")).toBe("runtime_error");
  await expect(page.locator("#actual pre")).toHaveText("<img src=x>");
  await expect(page.locator("#expected pre")).toHaveText("27");
  await expect(page.locator(".findings")).toContainText("<b>debug</b>");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("null.length;");
  expect(await judgeInPage(page, script("\nlet = = 1"))).toBe("compile_error");
  await expect(page.locator("#error-line")).toHaveText("Go to line 2");
});

test("a right program passes", async ({ page, site }) => {
  await openJudge(page, site);
  expect(
    await judgeInPage(
      page,
      rightPrograms("3190").find(({ file }) => file.endsWith(".js")),
    ),
  ).toBe("accepted");
  await expect(page.locator("#verdict")).toHaveText(/no counterexample in \d+ cases/);
});

test("what the browser cannot run is not the student's error", async ({ page, site }) => {
  await openJudge(page, site);
  expect(await judgeInPage(page, script('require("os").cpus()'))).toBe("unsupported");
  await expect(page.locator(".findings pre")).toHaveText("snakedice judge 3190 main.js");
});

test("judging can be cancelled, the page stays alive, and the next run works", async ({
  page,
  site,
}) => {
  await openJudge(page, site);
  await loadCode(page, script("for (;;);"));
  await page.locator("#judge").click();
  await expect(page.locator(".working")).toContainText("Looking for a failure");
  await page.locator("#input").fill(lines("7/0/1/9 D"));
  await expect(page.locator("#answer")).toHaveText("7");
  await page.locator("#judge-cancel").click();
  await expect(page.locator("#verdict")).not.toHaveAttribute("data-verdict");
  expect(await judgeInPage(page, script("console.log(7)"), "#run-once")).toBe("accepted");

  const hog = "const all = []; for (;;) all.push(new Array(1e6).fill(0.5));";
  expect(await judgeInPage(page, script(hog), "#run-once")).toBe("memory_limit");
  expect(await judgeInPage(page, script("console.log(7)"), "#run-once")).toBe("accepted");
});

test("pressing again mid-download, or with a Python loop running, starts afresh", async ({
  page,
  site,
}) => {
  await openJudge(page, site);
  await loadCode(page, python("while True: pass"));
  await page.locator("#judge").dblclick();
  await expect(page.locator(".working")).toContainText("Looking for a failure", LONG);
  expect(await judgeInPage(page, python("print(27)"), "#run-once")).toBe("accepted");

  await page.locator("#input").fill(lines("6/0/2/4 L/2 D"));
  await expect(page.locator("#result-stale")).toBeVisible();
  expect(await verdictAfter(page, "#run-once")).toBe("unsupported");
  await expect(page.locator("#actual pre")).toHaveText("27");
});

test("typed code outlives any number of files", async ({ page, site }) => {
  await openJudge(page, site);
  await codeIn(page).pressSequentially("typed");
  await loadCode(page, script("first"));
  await loadCode(page, script("second"));
  for (const code of ["typed", "second"]) {
    await page.reload();
    await page.getByRole("button", { name: "Bring back my earlier code" }).click();
    await expect(codeIn(page)).toHaveText(code);
  }
});

test("code in the sandbox reaches no server, page or storage", async ({ browser, site }) => {
  const requests = [];
  const server = createServer((request, response) =>
    response.end(String(requests.push(request.url))),
  );
  server.on("upgrade", (request, socket) => socket.end(String(requests.push(request.url))));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = `127.0.0.1:${server.address().port}`;
  const page = await browser.newPage();
  await openJudge(page, site);
  await judgeInPage(page, script("console.log(1)"), "#run-once");

  // The compiler's worker keeps every global that the browser gives it.
  const findings = await Promise.all(
    page
      .workers()
      .filter((worker) => worker.url().startsWith("blob:null"))
      .map((worker) =>
        worker.evaluate(async (host) => {
          const attempts = {
            fetch: () => fetch(`http://${host}/fetch`, { mode: "no-cors" }),
            script: () => importScripts(`http://${host}/script`),
            module: () => import(`http://${host}/module`),
            socket: () =>
              new Promise((resolve, reject) =>
                Object.assign(new WebSocket(`ws://${host}/socket`), {
                  onopen: resolve,
                  onerror: reject,
                }),
              ),
            database: () => indexedDB.open("a"),
            cache: () => caches.keys(),
            page: () => parent.document,
          };
          const results = await Promise.allSettled(
            Object.values(attempts).map(async (attempt) => attempt()),
          );
          return Object.keys(attempts).filter((_, place) => results[place].status === "fulfilled");
        }, address),
      ),
  );
  expect(findings).toEqual([[], []]);
  await judgeInPage(page, script(`importScripts("http://${address}/student")`), "#run-once");
  await fetch(`http://${address}/control`);
  expect(requests).toEqual(["/control"]);
  await page.close();
  server.close();
  server.closeAllConnections();
});

test("code survives a reload, and a link holds it only if asked and never runs it", async ({
  page,
  site,
}) => {
  await openJudge(page, site);
  await loadCode(page, script("console.log('공유')"));
  await page.locator("#share").click();
  expect(await page.locator("#share-link").inputValue()).not.toContain("&x=");
  await page.locator("#share-code").check();
  const link = await page.locator("#share-link").inputValue();
  await loadCode(page, script("console.log('mine')"));
  await page.reload();
  await expect(codeIn(page)).toHaveText("console.log('mine')");

  await page.goto("about:blank");
  await page.goto(link);
  await expect(codeIn(page)).toHaveText("console.log('공유')");
  await page.waitForTimeout(1000);
  await expect(page.locator("iframe")).toHaveCount(0);
  expect(page.url()).not.toContain("&x=");
  await page.reload();
  await expect(codeIn(page)).toHaveText("console.log('공유')");
  await codeIn(page).pressSequentially("// ");
  await page.reload();
  await page.getByRole("button", { name: "Bring back my earlier code" }).click();
  await expect(codeIn(page)).toHaveText("console.log('mine')");
});

test("frozen code drafts and links still open", async ({ page, site }) => {
  const { storage, link, code } = readJson("tests/frozen/code.json");
  await page.addInitScript((items) => {
    if (window === top) {
      Object.assign(localStorage, items);
    }
  }, storage);
  await openJudge(page, site);
  await expect(codeIn(page)).toHaveText("print(7)");
  await expect(page.locator("#code-language")).toHaveValue("python");
  await page.goto(site + link);
  await expect(codeIn(page)).toHaveText(code);
});

test("a runtime is fetched when asked, can be retried, and then works offline", async ({
  page,
}) => {
  const site = await serveSite();
  const downloads = [];
  await page
    .context()
    .route("**/*.bin", (route) =>
      downloads.push(route.request().url()) === 1
        ? route.fulfill({ body: "damaged" })
        : route.continue(),
    );
  await open(page, site.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.locator("#judge-view").click();
  await loadCode(page, python("print(27)"));
  await expect(page.locator("#runtime-status")).toHaveText(/downloads Python \(\d+\.\d MB\)/);
  expect(downloads).toEqual([]);
  await page.locator("#run-once").click();
  await expect(page.locator("#verdict")).toHaveText(/could not be loaded/, LONG);
  expect(await verdictAfter(page, ".findings button")).toBe("accepted");

  await page.context().unrouteAll();
  site.close();
  await page.goto("about:blank");
  await openJudge(page, site.url);
  expect(await verdictAfter(page, "#run-once")).toBe("accepted");
});

test("C fetches no C++ library, and C++ then fetches only that", async ({ page, site }) => {
  test.setTimeout(180_000);
  const { clang } = await (await page.request.get(`${site}runtimes/index.json`)).json();
  const fetched = [];
  page.on("request", (request) =>
    fetched.push(...clang.filter(({ path }) => request.url().endsWith(path))),
  );
  const fetchedFor = async (file) => {
    const code = '#include <stdio.h>\nint main() { puts("27"); }';
    expect(await judgeInPage(page, { file, code }, "#run-once")).toBe("accepted");
    return fetched
      .splice(0)
      .map(({ name }) => name)
      .sort();
  };
  await openJudge(page, site);
  expect(await fetchedFor("a.c")).toEqual(["c.tar", "llvm.wasm"]);
  expect(await fetchedFor("a.cpp")).toEqual(["cpp.tar", "stdc++.pch"]);
  expect(clang.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(30e6);
});

test("a site without a runtime turns only that language off", async ({ page, site }) => {
  await page.route("**/runtimes/index.json", (route) => route.fulfill({ json: {} }));
  await openJudge(page, site);
  expect(await judgeInPage(page, python("print(27)"))).toBe("unsupported");
  await expect(page.locator(".findings")).toContainText("does not have the Python runtime");
  expect(await judgeInPage(page, script("console.log(27)"), "#run-once")).toBe("accepted");
});

test("from a file, JavaScript works and the others say what to do", async ({ page }) => {
  await openJudge(page, `${pathToFileURL(join(root, "build/site"))}/`);
  const right = rightPrograms("3190").find(({ file }) => file.endsWith(".js"));
  expect(await judgeInPage(page, right, "#run-once")).toBe("accepted");
  expect(await judgeInPage(page, python("print(27)"))).toBe("unsupported");
  await expect(page.locator(".findings")).toContainText("./build.sh serve");
});
