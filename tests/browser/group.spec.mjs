// A study group's leader, with the problems 14501 and 14499.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { groupFolder } from "../support/group-folder.mjs";
import { WITH_TOOLS } from "../support/programs.mjs";
import { snakedice } from "../support/project.mjs";
import { expectAccessible } from "./accessibility.mjs";
import { expect, open, paste, test } from "./fixtures.mjs";
import { codeIn, LONG } from "./judging.mjs";

test.describe.configure({ timeout: 240_000 });

const rows = (page) =>
  page
    .locator("tbody tr")
    .evaluateAll((all) => all.map(({ cells }) => [...cells].map((cell) => cell.textContent)));

/** As a drag from the desktop does it. */
async function dropFolder(page, folder) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 200, data });
  }
}

async function saved(page, button, path) {
  const saving = page.waitForEvent("download");
  await page.locator(button).click();
  await (await saving).saveAs(path);
  return path;
}

test("a week's link lists its problems, however it arrives", async ({ page, site }) => {
  await open(page, site);
  await page.locator("#picker-button").click();
  await page.locator("#study-group").click();
  await page.locator("#week-title").fill("3주차 & <b>");
  await page.locator("#week-add").selectOption("14501");
  await page.locator("#week-add").selectOption("14499");
  await page.locator("#week-copy").click();
  await expect(page.locator("#week-status")).toContainText("Copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/&week=14499-14501$/);
  await page.getByRole("link", { name: "14501 Resignation" }).click();
  await expect(page).toHaveTitle(/^14501 /);
  await paste(page, `${link}에서 풀어요`);
  await page.locator("#messages").getByRole("button", { name: /open/i }).click();
  await expect(page.locator("#week-problems a")).toHaveText([/^14499/, /^14501/]);
  await expect(page.locator("#week-title")).toHaveValue("3주차 & <b>");
  await page.goto(`${site}#view=group&week=14501-145`);
  await expect(page.locator("#week-status")).toContainText("not built in: 145");
});

test("a dropped folder becomes the command line's table", async ({ page, site, context }, info) => {
  const folder = groupFolder();
  await page.goto(`${site}#view=group&week=14501`);
  await expect(page.locator("#choose-folder")).toBeVisible();
  await dropFolder(page, folder);
  await page.locator("#group-cancel").click();
  await expect(page.locator("td .waiting").first()).toBeVisible();
  await page.locator("#group-resume").click();
  await expect(page.locator("#group-cancel")).toBeHidden(LONG);
  const table = [
    ["<b>Jun", "Wrong answer Group 1", "", "0"],
    ["=SUM(A1)", "Wrong answer Group 1", "", "0"],
    ["민아", "Accepted", "Wrong answer Group 2", "1"],
  ];
  expect(await rows(page)).toEqual(table);
  await expect(page.locator(".untold")).toHaveText("week 3/<b>Jun/hello.js");
  await expectAccessible(page);

  await test.step("as CSV and HTML", async () => {
    const csv = readFileSync(await saved(page, "#group-csv", info.outputPath("a.csv")), "utf8");
    const args = ["table", folder, "--problems", "14501", "--csv", "--cases", 300];
    expect(csv).toBe(snakedice(args, "", WITH_TOOLS).stdout.replace(`'${folder}`, "week 3"));
    const reader = await context.newPage();
    await reader.goto(
      pathToFileURL(await saved(page, "#group-html", info.outputPath("a.html"))).href,
    );
    expect(await rows(reader)).toEqual(table);
    await reader.close();
  });

  await test.step("a cell opens its program at the first difference, only that once", async () => {
    const opening = context.waitForEvent("page");
    const cell = page.locator("td .wrong_answer").first();
    await cell.click();
    const opened = await opening;
    await expect(opened.locator("#first-difference")).toHaveAttribute(
      "data-variable",
      "most",
      LONG,
    );
    await opened.goto(`${site}icon.svg`);
    await opened.goto(await cell.getAttribute("href"));
    await expect(codeIn(opened)).toContainText("% 999");
    await expect(opened.locator("#claim-run")).toBeVisible();
    await opened.close();
  });

  await test.step("a member and a problem can be corrected", async () => {
    await page.getByLabel("Member of week 3/<b>Jun/hello.js").fill("Yuna");
    await page.getByLabel("Problem of week 3/<b>Jun/hello.js").focus();
    await page.getByLabel("Problem of week 3/<b>Jun/hello.js").selectOption("14501");
    await expect
      .poll(() => rows(page), LONG)
      .toContainEqual(["Yuna", "Wrong answer Group 2", "", "0"]);
  });
});

test("a choice with no source file, or an unreadable one, says so", async ({ page, site }) => {
  const choose = (name, text) =>
    page.setInputFiles("#group-files-input", {
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
  await page.goto(`${site}#view=group`);
  await choose("week.zip", "PK");
  await expect(page.locator("#group-notice")).toContainText("Unpack a zip file");
  await choose("kim_14501.py", "x".repeat(1 << 20));
  await expect(page.locator("#group-files .trouble")).toContainText("too long");
  expect(await rows(page)).toEqual([["kim", "Not judged", "0"]]);
});
