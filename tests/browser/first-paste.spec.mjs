// A newcomer's first gesture, with real clicks, keys and clipboard.
import { isFull, lines, problems, snakedice, testedProblems } from "../support/project.mjs";
import { answerOf, copy, expect, expectText, open, test, typeText } from "./fixtures.mjs";

const pasteKeys = (page) => page.keyboard.press("ControlOrMeta+V");
const box = (page) => page.locator("#input");

async function pasteAt(page, text, keys) {
  await copy(page, text);
  await box(page).click({ position: { x: 14, y: 38 } });
  for (const key of keys) {
    await page.keyboard.press(key);
  }
  await pasteKeys(page);
}

const GESTURES = {
  "keys with no click": async (page, text) => {
    await copy(page, text);
    await pasteKeys(page);
  },
  "a click inside the example": (page, text) => pasteAt(page, text, []),
  "the caret at the start": (page, text) => pasteAt(page, text, ["ControlOrMeta+Home"]),
  "the caret at the end": (page, text) => pasteAt(page, text, ["ControlOrMeta+End"]),
  "the Paste button": async (page, text) => {
    await copy(page, text);
    await page.locator("#paste").click();
  },
  "a keyboard's block": async (page, text) => {
    await box(page).click();
    await page.keyboard.insertText(text);
  },
  "a keyboard's composed block": async (page, text) => {
    await box(page).click();
    const devtools = await page.context().newCDPSession(page);
    const caret = { selectionStart: text.length, selectionEnd: text.length };
    await devtools.send("Input.imeSetComposition", { text, ...caret });
  },
  "a drop": async (page, text) => {
    const { x, y } = await box(page).boundingBox();
    const devtools = await page.context().newCDPSession(page);
    const data = { items: [{ mimeType: "text/plain", data: text }], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await devtools.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 20, data });
    }
  },
};

const DEVICES = {
  laptop: {},
  phone: { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } },
};

for (const [device, settings] of Object.entries(DEVICES)) {
  test.describe(`on a ${device}`, () => {
    test.use(settings);
    for (const id of ["3190", "16928", "14499"]) {
      test(`a first paste of ${id} plays, by each gesture`, async ({ page, site }) => {
        test.slow();
        const input = snakedice(["gen", id, "--seed", 7]).stdout;
        const answer = snakedice(["solve", id], input).stdout.trimEnd();
        for (const [gesture, make] of Object.entries(GESTURES)) {
          await open(page, site);
          await make(page, input);
          await expect(page, gesture).toHaveTitle(new RegExp(`^${id} `));
          await expect(box(page), gesture).toHaveValue(input);
          expect(await answerOf(page), gesture).toBe(answer);
          await expect(page.locator("#play"), gesture).toHaveAccessibleName("Pause");
          for (const part of ["answer", "board", "narration", "play"]) {
            await expect(page.locator(`#${part}`), gesture).toBeInViewport({ ratio: 1 });
          }
          await page.evaluate(() => localStorage.clear());
        }
      });
    }
  });
}

test("no problem's input lands inside another's example @each", async ({ page, site }) => {
  const inputs = problems.map(({ id }) => snakedice(["gen", id, "--seed", 2]).stdout);
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const problem of testedProblems) {
    const { id } = problem;
    // The pairs grow with the square of the list, so all of them are for full depth.
    const place = problems.indexOf(problem);
    const pasted = isFull ? inputs : [inputs[place], inputs[(place + 1) % inputs.length]];
    await open(page, `${site}#p=${id}`);
    await expect(page).toHaveTitle(new RegExp(`^${id} `));
    await box(page).click({ position: { x: 14, y: 38 } });
    for (const input of pasted) {
      await copy(page, input);
      await pasteKeys(page);
      await expect(box(page), id).toHaveValue(input);
      await page.keyboard.press("ControlOrMeta+Z");
    }
  }
});

test("each paste opens its own problem, and undo leads back", async ({ page, site }) => {
  const [snake, ladders] = ["7/0/1/9 D", "2 1/4 53/40 88/54 34"];
  await open(page, site);
  await pasteAt(page, lines(snake), []);
  await pasteAt(page, lines(ladders), []);
  await expect(page.locator("#answer")).toHaveText("5");
  // The same text again, but by way of edits, which undo must cross first.
  await page.keyboard.press("Space");
  await page.locator("#clear").click();
  await pasteKeys(page);
  for (const text of ["", `${lines(ladders)} `, lines(ladders)]) {
    await page.locator("#undo").click();
    await expect(box(page)).toHaveValue(text);
  }
  await page.locator("#undo").click();
  await expectText(page, snake);
  await expect(page.locator("#answer")).toHaveText("7");

  await open(page, site);
  await expectText(page, ladders);
  await pasteAt(page, lines(snake), []);
  await expect(page.locator("#answer")).toHaveText("7");
});

test("a whole input takes the box however it was copied, also with a fault", async ({
  page,
  site,
}) => {
  await open(page, site);
  for (const text of [
    "7 0 1 9 D",
    "예제 입력 1\n7\n0\n1\n9 D\n예제 출력 1\n7",
    lines("4/0/0"),
    lines("5/2/1 3/2/3 D/6 L"),
    lines("500/0/1/3 D"),
    lines("3 3/2 0 0/0 9 0/0 0 2"),
    lines("3 5/#####/#R.B#/#####"),
    lines("import sys/n = int(input())/print(n)"),
  ]) {
    await pasteAt(page, text, []);
    await expect(box(page)).toHaveValue(text);
    await page.keyboard.press("ControlOrMeta+Z");
    await expect(box(page)).toHaveValue(problems[0].examples[0].input);
  }
});

test("a few values are pasted in place", async ({ page, site }) => {
  const [line, end] = [["Home", "Shift+End"], ["ControlOrMeta+End"]];
  for (const [id, before, pasted, keys, after] of [
    [3190, "9/1/2 2/1/3 D", "1 2", ["ArrowDown", ...line], "9/1/1 2/1/3 D"],
    [3190, "9/0/1/3 D", "5 L\n7 L\n9 D\n", end, "9/0/1/3 D/5 L/7 L/9 D"],
    [3190, "9/0/1/3 D", "12", ["ControlOrMeta+Home", "Shift+End"], "12/0/1/3 D"],
    [16928, "1 1/4 53/54 34", "30 62\n42 68\n12 98\n", end, "1 1/4 53/54 34/30 62/42 68/12 98"],
    [14502, "3 3", "2 0 0\n0 1 0\n0 0 2\n", end, "3 3/2 0 0/0 1 0/0 0 2"],
    [15683, "2 4/0 0 0 0", "1 1 0 0\n", end, "2 4/0 0 0 0/1 1 0 0"],
  ]) {
    await open(page, `${site}#p=${id}`);
    await expect(page).toHaveTitle(new RegExp(`^${id} `));
    await typeText(page, lines(before));
    await pasteAt(page, pasted, keys);
    await expectText(page, after);
  }
});

test("over the user's own text, a paste loses nothing", async ({ page, site }) => {
  await open(page, site);
  await typeText(page, "1");
  await pasteAt(page, lines("7/0/1/9 D"), []);
  await expect(page.locator("#answer")).toHaveText("7");
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(box(page)).toHaveValue("1");
  await page.locator("#clear").click();
  await expect(box(page)).toHaveValue("");
  await page.locator("#undo").click();
  await expect(box(page)).toHaveValue("1");
});

test("a problem that was chosen stays, and other fields keep their pastes", async ({
  page,
  site,
}) => {
  await open(page, `${site}#p=3190`);
  await copy(page, lines("2 1/4 53/40 88/54 34"));
  await page.locator("#picker-button").click();
  await expect(page.locator("#picker-search")).toBeFocused();
  await pasteKeys(page);
  await expect(page.locator("#picker-search")).toHaveValue(/^2 1 4 53/);
  await page.locator("#picker-close").click();
  await expect(box(page)).toHaveValue(problems[0].examples[0].input);
  await pasteKeys(page);
  await expect(page.getByRole("button", { name: "Switch to 16928" })).toBeVisible();
});

test("where the clipboard cannot be read, Paste says what to press", async ({
  page,
  context,
  site,
}) => {
  await open(page, site);
  await copy(page, lines("7/0/1/9 D"));
  await context.clearPermissions();
  await context.grantPermissions([]);
  await page.locator("#paste").click();
  await expect(page.locator("#messages")).toContainText("Press Ctrl+V");
  await pasteKeys(page);
  await expect(page.locator("#answer")).toHaveText("7");
});
