import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lines, problems, shared, snakedice } from "../support/project.mjs";
import {
  answerOf,
  clipboard,
  expect,
  expectText,
  open,
  paste,
  test,
  typeText,
} from "./fixtures.mjs";

const LADDERS = "2 1/4 53/40 88/54 34";

test.beforeEach(({ page, site }) => open(page, site));

test("the shared forms, opened as files, read as on the command line", async ({ page }) => {
  test.skip(!existsSync(shared), "../shared is absent");
  test.slow();
  const rows = readFileSync(join(shared, "paste/expected.tsv"), "utf8").trim().split("\n").slice(1);
  for (const [name, problem, outcome, answer] of rows.map((row) => row.split("\t"))) {
    const file = join(shared, "paste", name);
    await page.locator("#problem").selectOption(problem);
    await expect(page, name).toHaveTitle(new RegExp(`^${problem} `));
    await page.locator("#input").fill("");
    // So the outcome that follows can only be the file's.
    await expect(page.locator("#messages"), name).toHaveAttribute("data-outcome", "");
    await page.locator("#input-file").setInputFiles(file);
    await expect(page.locator("#messages"), name).toHaveAttribute("data-outcome", outcome);
    expect(await answerOf(page), name).toBe(answer.replaceAll(" ", "\n"));
    const { messages } = JSON.parse(snakedice(["check", problem, file, "--json"]).stdout);
    for (const { text } of messages) {
      await expect(page.locator("#messages"), name).toContainText(text);
    }
  }
});

test("a dropped file is decoded, and one that is no text is refused", async ({ page }) => {
  const drop = async (bytes, name) => {
    const dataTransfer = await page.evaluateHandle(
      ([bytes, name]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [[...bytes], name],
    );
    await page.locator("#board").dispatchEvent("drop", { dataTransfer });
  };
  await drop(Buffer.from("\ufeff입력\r\n7\r\n0\r\n1\r\n9 D\r\n", "utf16le"), "in.txt");
  await expectText(page, "입력/7/0/1/9 D");
  await drop([0x89, 0x50, 0x4e, 0x47, 13, 10, 0, 10], "<b>.png");
  await expect(page.locator("#messages")).toContainText("“<b>.png” could not be read");
  await expectText(page, "입력/7/0/1/9 D");
});

test("too much text or too many lines is refused, and the box stays", async ({ page }) => {
  const huge = "1 ".repeat(600_000);
  await paste(page, huge);
  await expect(page.locator("#messages")).toContainText(/Nothing was put in the box.*1 MB/);
  const file = (text) => ({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.locator("#input-file").setInputFiles(file("1\n".repeat(520_000)));
  await expect(page.locator("#messages")).toContainText(/Nothing was put in the box.*lines/);
  await page.locator("#input-file").setInputFiles(file(huge));
  await expect(page.locator("#messages")).toContainText(/Nothing was put in the box.*1 MB/);
  await paste(page, "1\n".repeat(520_000));
  await expect(page.locator("#messages")).toContainText(/Nothing was put in the box.*lines/);
  await page.locator("#input-file").setInputFiles(file(huge.repeat(15)));
  await expect(page.locator("#messages")).toContainText(/Nothing was put in the box.* 1 MB/);
  await expect(page.locator("#input")).toHaveValue(problems[0].examples[0].input);
  await page.locator("#to-end").click();
  await expect(page.locator("#narration")).toContainText("The answer is 27");
});

test("swapped sides are fixed by one click", async ({ page, site }) => {
  await open(page, `${site}#p=15683`);
  await paste(page, lines("내 반례/3 2/0 1 6/0 6 0"));
  await page.getByRole("button", { name: "Swap them" }).click();
  await expectText(page, "내 반례/2 3/0 1 6/0 6 0");
  await expect(page.locator("#messages")).toHaveAttribute("data-outcome", "valid");
});

test("several inputs are offered one by one, each with its posted answer", async ({ page }) => {
  await paste(page, `예제 1\n${lines("7/0/1/9 D")}답: 7\n\n예제 2\n${lines("9/0/1/2 D")}답: 3\n`);
  await expect(page.locator("#answer")).toHaveText("7");
  await expect(page.locator("#messages")).toContainText("agrees");
  await page.getByRole("button", { name: "Input 2, from line 9" }).click();
  await expect(page.locator("#answer")).toHaveText("11");
  await expect(page.locator("#messages")).toContainText("The posted answer, 3, differs");
  await page.reload();
  await expect(page.locator("#answer")).toHaveText("11");
  await page.locator("#copy-tidy").click();
  await expect(page.locator("#toast")).toContainText("Copied");
  expect(await clipboard(page)).toBe(lines("9/0/1/2 D"));
});

test("one click takes another problem's input there, and leaves the draft", async ({ page }) => {
  await typeText(page, lines("7/0/1/9 D"));
  await paste(page, lines(LADDERS));
  await page.getByRole("button", { name: "Switch to 16928" }).click();
  await expect(page.locator("#problem")).toHaveValue("16928");
  await expect(page.locator("#answer")).toHaveText("5");
  await page.locator("#problem").selectOption("3190");
  await expectText(page, "7/0/1/9 D");
});

test("one click opens a link pasted into the box, unless it is cut", async ({ page }) => {
  const options = ["link", 16928, "--base", "https://example.org/", "--step", 3];
  const link = snakedice(options, lines(LADDERS)).stdout.trim();
  await paste(page, link.slice(0, -3));
  await page.getByRole("button", { name: "Open the link" }).click();
  await expect(page.locator("#messages")).toContainText("cut short");
  await expect(page.locator("#input")).toHaveValue(link.slice(0, -3));

  await paste(page, `이거 봐 (${link})`);
  await page.getByRole("button", { name: "Open the link" }).click();
  await expectText(page, LADDERS);
  await expect(page.locator("#step")).toHaveValue("3");
});

test("Random gives the input that gen gives for its seed", async ({ page }) => {
  await page.locator("#random-size").selectOption("tiny");
  await page.locator("#random").click();
  await expect(page.locator("#toast")).toHaveText(/\d/);
  const seed = /\d+/.exec(await page.locator("#toast").textContent())[0];
  const { stdout } = snakedice(["gen", 3190, "--seed", seed, "--size", "tiny"]);
  await expect(page.locator("#input")).toHaveValue(stdout);
});
