import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { lines, problems } from "../support/project.mjs";
import { buildRelease, deploy } from "../support/releases.mjs";
import { serveSite } from "../support/site.mjs";
import { expect, expectText, open, paste, test } from "./fixtures.mjs";
import { judgeInPage, loadCode, openJudge } from "./judging.mjs";

const TYPED = "7/0/1/9 D";
const [usedBefore, usedAfter, neverUsed] = problems.slice(-3);

/** The addresses in each cache. */
const keptFiles = (page) =>
  page.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return Promise.all(kept.map(async (cache) => (await cache.keys()).map(({ url }) => url)));
  });

/** A worker fetches many files before it takes over. */
const INSTALLING = { timeout: 30_000 };

const expectKept = (page, file) =>
  expect.poll(async () => (await keptFiles(page)).join(), INSTALLING).toContain(file);

async function openAfresh(page, address) {
  await page.goto("about:blank");
  await open(page, address);
}

async function expectProblem(page, url, { id, examples: [example] }) {
  await openAfresh(page, `${url}#e=${id}.${example.id}`);
  await expect(page.locator("#answer")).toHaveText(example.answer.trim());
}

async function expectJudge(page) {
  const program = { file: "a.js", code: "console.log(27)" };
  expect(await judgeInPage(page, program, "#run-once")).toBe("accepted");
}

/** A runtime can break down only once its files have been had. */
async function expectRuntime(page) {
  await loadCode(page, { file: "a.c", code: "int main() {}" });
  await page.locator("#run-once").click();
  await expect(page.locator(".findings")).toContainText("runtime broke down");
}

async function expectExport(page) {
  await page.locator("#share").click();
  await Promise.all([page.waitForEvent("download"), page.locator("#save-png").click()]);
}

const releaseIn = (page) => page.evaluate(() => globalThis.release);

/** Loads the page, and waits until the new release's worker has taken it over. */
async function upgrade(page, url) {
  await page.addInitScript(() => {
    if (window === top) {
      navigator.serviceWorker?.addEventListener("controllerchange", () => {
        globalThis.isTakenOver = true;
      });
    }
  });
  await openAfresh(page, url);
  await expect.poll(() => page.evaluate(() => globalThis.isTakenOver), INSTALLING).toBe(true);
}

test.describe("a new release", () => {
  // In one worker, which builds the two releases once.
  test.describe.configure({ mode: "default", timeout: 120_000 });
  let folder;
  let releases;
  let host;
  let site;

  test.beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "snakedice-releases-"));
    releases = ["old", "new"].map((name) => buildRelease(join(folder, name), name));
    const [before, after] = releases.map((each) => readdirSync(each));
    expect(
      before.filter((file) => /-\w{8}\.(js|html)$/.test(file) && after.includes(file)),
    ).toEqual([]);
  });
  test.afterAll(() => rmSync(folder, { recursive: true }));
  test.beforeEach(async () => {
    host = join(folder, "host");
    deploy(releases[0], host);
    site = await serveSite(host);
  });
  test.afterEach(() => site.close());

  test("keeps all that worked offline, after one load", async ({ page }) => {
    await expectProblem(page, site.url, usedBefore);
    await expectExport(page);
    await openJudge(page, site.url);
    await expectRuntime(page);
    await expectKept(page, "clang-c-old");

    deploy(releases[1], host);
    // This problem loads while the old worker is still in charge.
    await upgrade(page, `${site.url}#p=${usedAfter.id}`);
    await expectKept(page, `problem-${usedAfter.name}`);
    site.close();

    await expectProblem(page, site.url, usedBefore);
    expect(await releaseIn(page)).toBe("new");
    await expectExport(page);
    await expectProblem(page, site.url, usedAfter);
    await page.goto("about:blank");
    await openJudge(page, site.url);
    await expectJudge(page);
    await expectRuntime(page);

    const kept = (await keptFiles(page)).flat().map((url) => url.split("/").at(-1) || "index.html");
    const hosted = [...readdirSync(host), ...readdirSync(join(host, "runtimes"))];
    expect(kept.filter((file) => !hosted.includes(file))).toEqual([]);
    expect(kept.join()).not.toMatch(new RegExp(`problem-${neverUsed.name}|preview`));
  });

  test("takes over when the browser finds it before the page has started", async ({ page }) => {
    await open(page, site.url);
    await page.evaluate(() => navigator.serviceWorker.ready);
    deploy(releases[1], host);
    // As on a slow line, where registering then waits until the new worker has installed.
    await page.addInitScript(() => {
      const workers = window === top && navigator.serviceWorker;
      if (workers) {
        const register = workers.register.bind(workers);
        workers.register = async (script) => {
          const { active: old } = await (await workers.ready).update();
          const registration = await register(script);
          // Whether a message now stops the takeover is a matter of milliseconds.
          globalThis.lateMessages = [];
          old.postMessage = (message) => globalThis.lateMessages.push(message);
          return registration;
        };
      }
    });
    await upgrade(page, site.url);
    await expect.poll(() => page.evaluate(() => globalThis.lateMessages)).toEqual([]);
  });

  test("that arrives in part leaves the old one whole", async ({ page }) => {
    await expectProblem(page, site.url, usedBefore);
    await expectKept(page, `problem-${usedBefore.name}`);
    deploy(releases[1], host);
    rmSync(
      join(
        host,
        readdirSync(host).find((file) => file.includes(usedBefore.name)),
      ),
    );
    await openAfresh(page, `${site.url}#p=3190`);
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === "installing") {
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      }
    });
    site.close();
    await expectProblem(page, site.url, usedBefore);
    expect(await releaseIn(page)).toBe("old");
  });

  test("leaves an old tab what it had, and tells it to reload for the rest", async ({
    page,
    context,
  }) => {
    await openJudge(page, site.url);
    await expectKept(page, "sandbox-");
    await openAfresh(page, `${site.url}#p=3190`);
    await expectKept(page, "export-");

    deploy(releases[1], host);
    const newTab = await context.newPage();
    await upgrade(newTab, site.url);
    await newTab.reload();
    await page.bringToFront();
    await expectExport(page);
    await page.keyboard.press("Escape");
    await page.locator("#judge-view").click();
    await expectJudge(page);
    await page.locator("#judge-view").click();
    expect(await releaseIn(page)).toBe("old");

    await paste(page, lines(TYPED));
    await page.evaluate((id) => location.assign(`#p=${id}`), neverUsed.id);
    await expect(page.locator("#messages")).toContainText("has been updated");
    await expect(page.locator("#messages")).not.toContainText("connection");
    await page.locator("#messages").getByRole("button", { name: "Reload" }).click();
    await expect.poll(() => releaseIn(page).catch(() => {})).toBe("new");
    await openAfresh(page, `${site.url}#p=3190`);
    await expectText(page, TYPED);
  });

  test("is named to a first visit's tab, which has kept nothing", async ({ page }) => {
    await open(page, `${site.url}#p=3190`);
    await paste(page, lines(TYPED));
    deploy(releases[1], host);
    await page.locator("#share").click();
    await page.locator("#save-png").click();
    await expect(page.locator("#share-status")).toContainText("has been updated");
    await page.locator("#share-reload").click();
    await expect.poll(() => releaseIn(page).catch(() => {})).toBe("new");
    await expectText(page, TYPED);
  });
});

test("one visit is enough", async ({ page }) => {
  const site = await serveSite();
  await open(page, site.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.close();
  const { id, answer } = problems[0].examples[1];
  await openAfresh(page, `${site.url}#e=${problems[0].id}.${id}`);
  await expect(page.locator("#answer")).toHaveText(answer);
});
