// Everything that names a cell follows the choice of 0 or 1.
import { lines } from "../support/project.mjs";
import { boardPicture, expect, open, paste, test } from "./fixtures.mjs";

/** After one step the piece is on `cell`, counted from 0. */
const CASES = [
  { id: "3190", first: 1, input: "4/0/1/9 D", side: 4, cell: [0, 1], piece: "head", short: true },
  {
    id: "14499",
    first: 0,
    input: "3 3 1 1 1/0 0 0/0 0 0/0 0 0/1",
    side: 3,
    cell: [1, 2],
    piece: "die",
  },
];

/** Keeps the muted 12-pixel numbers that were last painted on each canvas, and where. */
function recordLabels() {
  const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    this.canvas.labels = [];
    clearRect.apply(this, area);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    const { a: scale, e: x, f: y } = this.getTransform();
    if (/^\d+$/.test(text) && Math.round(100 * scale) === 12) {
      this.canvas.labels?.push({ text, x, y });
    }
    fillText.call(this, text, ...place);
  };
}

async function axisLabels(page) {
  await boardPicture(page);
  const labels = await page.locator("#board").evaluate((canvas) => canvas.labels);
  const along = (axis) => {
    const edge = Math.min(...labels.map((label) => label[axis]));
    return labels.filter((label) => label[axis] === edge).map(({ text }) => Number(text));
  };
  return { rows: along("x"), cols: along("y") };
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const { id, first, input, side, cell, piece, short } of CASES) {
  test(`${id}: the sentence, the labels, the state and the table agree`, async ({ page, site }) => {
    await page.addInitScript(recordLabels);
    await open(page, `${site}#p=${id}`);
    await paste(page, lines(input));
    await page.locator("#forward").click();

    const expectCountingFrom = async (from) => {
      const [row, col] = cell.map((index) => index + from);
      const numbers = Array.from({ length: side }, (_, index) => index + from);
      await expect(page.locator(`#from-${from}`)).toHaveAttribute("aria-pressed", "true");
      await expect(page.locator("#narration")).toContainText(`(${row}, ${col})`);
      await expect(page.locator("#inspector")).toContainText(
        short ? `${row},${col}` : `(${row}, ${col})`,
      );
      expect(await axisLabels(page)).toEqual({ rows: numbers, cols: numbers });
      const table = page.locator("#board-table");
      await expect(table.locator("th[scope=row]")).toHaveText(numbers.map((n) => `Row ${n}`));
      await expect(table.locator("th[scope=col]")).toHaveText(numbers.map((n) => `Column ${n}`));
      const line = table.locator("tr", { hasText: `Row ${row}` });
      await expect(line.locator("td").nth(cell[1])).toContainText(piece);
      await expect(page.locator("#input")).toHaveValue(lines(input));
    };

    await expectCountingFrom(first);
    for (const from of [1 - first, first, 1 - first]) {
      await page.locator(`#from-${from}`).click();
      await expectCountingFrom(from);
    }
    await expect(page).toHaveURL(/[#&]s=1\b/);
    await page.reload();
    await expectCountingFrom(1 - first);
  });
}

test("a board of numbered cells has no switch", async ({ page, site }) => {
  await open(page, `${site}#p=16928`);
  await expect(page.locator("#numbering")).toBeHidden();
});
