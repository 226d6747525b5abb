// Links each line of a long answer to the step that printed it. The answer stays one text node,
// because a thousand elements would not be laid out within a frame.
import type { App } from "../app/app";
import { watchStep } from "../app/throttle";
import { firstWhere } from "./binary-search";
import { rowStartsOf } from "./editor/rows";

export function connectAnswerLines(app: App, output: HTMLElement): void {
  let starts = [0];
  const printedBy = (step: number): number => {
    const { problem, replay } = app.state;
    return (replay && problem.lesson.linesPrinted?.(replay.stateAt(step))) ?? 0;
  };
  const rangeOf = (line: number): Range => {
    const text = output.firstChild as Text;
    const range = new Range();
    range.setStart(text, starts[line] as number);
    range.setEnd(text, (starts[line + 1] ?? text.length + 1) - 1);
    return range;
  };
  const goToLine = (wanted: number): void => {
    const line = Math.max(0, Math.min(wanted, starts.length - 1));
    app.jumpTo(firstWhere(app.state.replay?.solved.steps ?? 0, (step) => printedBy(step) > line));
  };

  output.addEventListener("click", ({ clientX, clientY }) => {
    if (starts.length > 1 && getSelection()?.isCollapsed !== false) {
      // The lines run down each column, then on to the next.
      const isAtOrAfter = (line: number): boolean => {
        const { left, right, bottom } = rangeOf(line).getBoundingClientRect();
        const reach = output.classList.contains("columns") ? 14 : Number.POSITIVE_INFINITY;
        return left - reach > clientX || (right + reach >= clientX && bottom >= clientY);
      };
      goToLine(firstWhere(starts.length - 1, isAtOrAfter));
    }
  });
  output.addEventListener("keydown", (event) => {
    if (starts.length > 1 && (event.key === "ArrowDown" || event.key === "ArrowUp")) {
      event.preventDefault();
      goToLine(printedBy(app.state.step) - (event.key === "ArrowUp" ? 2 : 0));
    }
  });

  app.watch(["replay", "language"], () => {
    starts = rowStartsOf(output.textContent ?? "");
  });
  watchStep(app, ({ step }) => {
    const line = starts.length > 1 ? printedBy(step) - 1 : -1;
    CSS.highlights?.clear();
    if (line >= 0) {
      const range = rangeOf(line);
      CSS.highlights?.set("printed-line", new Highlight(range));
      const [place, frame] = [range.getBoundingClientRect(), output.getBoundingClientRect()];
      if (place.left < frame.left || place.right > frame.right) {
        output.scrollLeft += place.left - frame.left - 8;
      } else if (place.top < frame.top || place.bottom > frame.bottom) {
        output.scrollTop += place.top - frame.top - 2;
      }
    }
  });
}
