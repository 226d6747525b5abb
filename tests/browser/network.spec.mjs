// The network goes while a part of the page is on its way, and then comes back.
import { xz } from "../../web/tools/xz.mjs";
import { lines, problems } from "../support/project.mjs";
import { expect, expectExtras, expectText, open, paste, test } from "./fixtures.mjs";
import { codeIn, LONG, loadCode, openJudge, verdictAfter } from "./judging.mjs";

// A service worker's requests would pass the routes by.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    if (window === top && navigator.serviceWorker) {
      navigator.serviceWorker.register = () => Promise.reject(new Error("not in this test"));
    }
  }),
);

const TYPED = "7/0/1/9 D";
const later = problems.at(-1);

const lose = (page, files = "**") =>
  page.route(files, (route) => route.abort("internetdisconnected"));

async function openAndType(page, site) {
  await open(page, site);
  await page.locator("#input").fill(lines(TYPED));
  await expectExtras(page);
}

async function expectTold(page) {
  await expect(page.locator("#messages")).toContainText("Check the connection and try again");
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  await expectText(page, TYPED);
  await expect(page.locator("#problem")).toHaveValue("3190");
}

const WAYS_TO_CHOOSE = {
  list: (page) => page.locator("#problem").selectOption(later.id),
  async picker(page) {
    await page.locator("#picker-button").click();
    await page.locator("#picker-search").fill(later.id);
    await page.keyboard.press("Enter");
  },
};

for (const [way, choose] of Object.entries(WAYS_TO_CHOOSE)) {
  test(`a later problem, chosen from the ${way}`, async ({ page, site }) => {
    await openAndType(page, site);
    await lose(page);
    await choose(page);
    await expectTold(page);
    await page.unrouteAll();
    await choose(page);
    await expect(page.locator("#answer")).toHaveText(later.examples[0].answer.trim());
  });
}

/** Returns the function that lets the requests go on. */
async function holdRequests(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**", (route) => released.then(() => route.continue()));
  return release;
}

const goToFragment = (page, fragment) => page.goto(page.url().replace(/#.*|$/, fragment));

for (const [way, choose, put] of [
  ["list", WAYS_TO_CHOOSE.list, (page, text) => page.locator("#input").fill(text)],
  ["address", (page) => goToFragment(page, `#p=${later.id}`), paste],
]) {
  test(`an input put in while the ${way}'s problem loads is read as its input`, async ({
    page,
    site,
  }) => {
    const { input, answer } = later.examples.at(-1);
    const text = `${input}\n`;
    await openAndType(page, site);
    const release = await holdRequests(page);
    await choose(page);
    await put(page, text);
    await expect(page.locator("#input")).toHaveValue(text);
    release();
    await expect(page).toHaveTitle(new RegExp(`^${later.id} `));
    await expect(page.locator("#input")).toHaveValue(text);
    await expect(page.locator("#answer")).toHaveText(answer.trim());
    await page.locator("#problem").selectOption("3190");
    await expectText(page, TYPED);
  });
}

test("a problem that arrives after the address has moved on changes nothing", async ({
  page,
  site,
}) => {
  await openAndType(page, site);
  const release = await holdRequests(page);
  await goToFragment(page, `#p=${later.id}`);
  await goToFragment(page, "#e=3190.tail");
  await page.locator("#picker-button").click();
  await expect(page.locator("#picker")).toBeVisible();
  release();
  await page.locator("#picker-search").fill(later.id);
  // Its thumbnail is painted only once it has loaded.
  await expect(page.locator("#picker-problems canvas")).not.toHaveAttribute("width", "1");
  await expect(page.locator("#picker")).toBeVisible();
});

test("a later problem whose file arrives empty", async ({ page, site }) => {
  await openAndType(page, site);
  await page.route("**", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await WAYS_TO_CHOOSE.list(page);
  await expectTold(page);
  await page.unrouteAll();
  await WAYS_TO_CHOOSE.list(page);
  await expect(page.locator("#answer")).toHaveText(later.examples[0].answer.trim());
});

test("the extras and the other language, which pasting and sharing do not need", async ({
  page,
  site,
}) => {
  await open(page, site);
  await lose(page);
  await paste(page, lines(TYPED));
  await expect(page.locator("#answer")).toHaveText("7");
  await page.locator("#share").click();
  await expect(page.locator("#share-status")).toContainText("Link copied");
  await expect(page.locator("#share-caveat")).toContainText("Check the connection");
  await page.keyboard.press("Escape");
  for (const button of ["#picker-button", "#build", "#random", "#keys-button", "#language"]) {
    await paste(page, lines(TYPED));
    await expect(page.locator("#messages")).not.toContainText("Check the connection");
    await page.locator(button).click();
    await expectTold(page);
  }
  await page.unrouteAll();
  await page.locator("#language").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await page.locator("#picker-button").click();
  await expect(page.locator("#picker-own-title")).toContainText("예제");
});

test("either half of the judge", async ({ page, site }) => {
  for (const files of ["**/judge*.js", "**/mistakes*.js"]) {
    await page.goto("about:blank");
    await openAndType(page, site);
    await lose(page, files);
    await page.locator("#judge-view").click();
    await expectTold(page);
    await page.unrouteAll();
    await page.locator("#judge-view").click();
    await expect(page.locator("#judge")).toBeVisible();
    await expect(page.locator("#messages")).not.toContainText("Check the connection");
  }
});

test("the sandbox", async ({ page, site }) => {
  await openJudge(page, site);
  await lose(page);
  // With timers stopped, the message cannot come from waiting the start out.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.setInputFiles("#code-file", {
    name: "a.js",
    mimeType: "text/plain",
    buffer: Buffer.from("console.log(27)"),
  });
  await expect(codeIn(page)).toHaveText("console.log(27)");
  await page.locator("#run-once").click();
  await expect(page.locator("#verdict")).toContainText("Check the connection");
  await page.clock.resume();
  await page.unrouteAll();
  expect(await verdictAfter(page, ".findings button")).toBe("accepted");
});

test("a runtime, before its download and during it", async ({ page, site }) => {
  test.slow();
  await lose(page, "**/runtimes/*");
  await openJudge(page, site);
  await loadCode(page, { file: "a.py", code: "print(27)" });
  expect(await verdictAfter(page, "#run-once")).toBe("unsupported");
  await expect(page.locator(".findings")).toContainText("needs a connection");
  await page.unrouteAll();
  await lose(page, "**/*.bin");
  await page.locator("#run-once").click();
  await expect(page.locator("#verdict")).toContainText("Check the connection", LONG);
  await expect(codeIn(page)).toHaveText("print(27)");
  await page.unrouteAll();
  expect(await verdictAfter(page, ".findings button")).toBe("accepted");
});

test("a runtime that arrives but cannot start does not blame the connection", async ({
  page,
  site,
}) => {
  await page.route("**/*.bin", (route) => route.fulfill({ body: xz("no WebAssembly") }));
  await openJudge(page, site);
  await loadCode(page, { file: "a.c", code: "int main() {}" });
  await page.locator("#run-once").click();
  await expect(page.locator(".findings")).toContainText("runtime broke down");
});

test("the export code", async ({ page, site }) => {
  await openAndType(page, site);
  await page.locator("#share").click();
  await lose(page);
  await page.locator("#save-gif").click();
  await expect(page.locator("#share-status")).toContainText("Check the connection");
  await expectText(page, TYPED);
  await page.unrouteAll();
  await page.locator("#save-png").click();
  await expect(page.locator("#share-status")).toContainText("Saved as");
});
