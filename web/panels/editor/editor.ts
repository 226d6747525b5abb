// Line numbers, marks and meanings around a plain textarea. Only the rows in view are made.
import type { App } from "../../app/app";
import { byId, create, showList } from "../../app/dom";
import { PADDING_PIXELS, ROW_PIXELS, revealRow } from "./metrics";
import { describeRow, lastAtMost, type Mark, marksOf, type Row, rowStartsOf } from "./rows";

/** Marks further along a row are not drawn; their messages still select them. */
const FURTHEST_MARK = 20_000;

/** The row's own text, unseen, sets each mark at the right place in any script. */
function markedText({ text, marks }: Row): (Node | string)[] {
  const parts: (Node | string)[] = [];
  let done = 0;
  for (const { kind, offset, length } of marks.sort(
    (first, second) => first.offset - second.offset,
  )) {
    if (offset >= done && offset < FURTHEST_MARK) {
      const covered = text.slice(offset, Math.min(offset + length, FURTHEST_MARK));
      parts.push(text.slice(done, offset), create("mark", kind, covered || " "));
      done = offset + Math.max(length, 1);
    }
  }
  return parts;
}

export function connectEditor(app: App): void {
  const box = byId<HTMLTextAreaElement>("input");
  const [numbers, backdrop, meanings] = ["line-numbers", "line-marks", "line-meanings"].map((id) =>
    byId(id).appendChild(create("div", "rows")),
  ) as [HTMLDivElement, HTMLDivElement, HTMLDivElement];
  let starts = [0];
  let marks: Mark[] = [];
  let rowsInView = 0;
  let isDue = false;

  const render = (): void => {
    isDue = false;
    const { scrollTop, scrollLeft } = box;
    const first = Math.max(0, Math.floor((scrollTop - PADDING_PIXELS) / ROW_PIXELS));
    const count = Math.max(0, Math.min(rowsInView, starts.length - first));
    const view = { ...app.state, starts, marks };
    const rows = Array.from({ length: count }, (_, index) => describeRow(first + index, view));
    // Most rows are as they were, and making them again would cost more than all else here.
    const fill = (
      layer: HTMLElement,
      keyOf: (row: Row) => unknown,
      content: (row: Row) => Node | string,
    ) => {
      layer.style.translate = `0 ${PADDING_PIXELS + first * ROW_PIXELS - scrollTop}px`;
      showList(
        layer,
        rows,
        (row) => [row.classes, keyOf(row)],
        (row) => create("div", row.classes.join(" "), content(row)),
      );
    };
    fill(
      numbers,
      (row) => row.number,
      (row) => String(row.number),
    );
    fill(
      meanings,
      (row) => row.meaning,
      (row) => row.meaning,
    );
    fill(
      backdrop,
      (row) => row.marks.length > 0 && [row.marks, row.text.slice(0, FURTHEST_MARK), scrollLeft],
      (row) => {
        const shifted = create("span", "", ...markedText(row));
        shifted.style.marginLeft = `${-scrollLeft}px`;
        return shifted;
      },
    );
    numbers.style.width = `${Math.max(2, String(starts.length).length)}ch`;
  };
  const renderSoon = (): void => {
    if (!isDue) {
      isDue = true;
      requestAnimationFrame(render);
    }
  };

  box.addEventListener("scroll", render);
  new ResizeObserver(() => {
    rowsInView = Math.ceil(box.clientHeight / ROW_PIXELS) + 2;
    renderSoon();
  }).observe(box);

  app.watch(["text"], ({ text }) => {
    starts = rowStartsOf(text);
  });
  app.watch(["text", "reading", "pointed"], ({ text, reading, pointed }) => {
    marks = marksOf(text, reading, pointed);
    renderSoon();
  });
  app.watch(["pointed"], ({ pointed }) => {
    const [offset] = pointed?.isFromBoard ? pointed.offsets : [];
    if (offset !== undefined) {
      revealRow(box, lastAtMost(starts, offset));
    }
  });
  app.watch(["pick"], ({ reading, pick }) => {
    const input = reading?.inputs?.[pick - 1];
    if (input && document.activeElement !== box) {
      box.scrollTop = Math.max(0, lastAtMost(starts, input.offset) - 1) * ROW_PIXELS;
    }
  });
}
