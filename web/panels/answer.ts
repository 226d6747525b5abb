import type { App } from "../app/app";
import { byId } from "../app/dom";
import { connectAnswerLines } from "./answer-lines";

/** A browser takes longer than a frame to set 1,000 lines in columns. */
const MOST_LINES_IN_COLUMNS = 120;

function remarkOn(app: App, answer: string | undefined, count: number): string {
  if (answer === undefined) {
    return app.say("answer_none");
  }
  if (answer === "") {
    return app.say("answer_empty");
  }
  return count > 1 ? app.say("answer_lines", { count }) : "";
}

/** Shows that lines are out of sight, with a button that goes on to them. */
function connectOverflow(app: App, output: HTMLElement): void {
  const more = byId("answer-more");
  const mark = (): void => {
    const { scrollLeft, clientWidth, scrollWidth, scrollTop, clientHeight, scrollHeight } = output;
    const hasMore =
      output.classList.contains("many") &&
      (scrollLeft + clientWidth < scrollWidth - 1 || scrollTop + clientHeight < scrollHeight - 1);
    more.classList.toggle("visible", hasMore);
  };
  more.addEventListener("click", () => {
    // The next step would scroll back to its own line.
    app.update({ playing: false });
    if (output.classList.contains("columns")) {
      output.scrollBy(0.8 * output.clientWidth, 0);
    } else {
      output.scrollBy(0, output.clientHeight);
    }
  });
  output.addEventListener("scroll", mark);
  new ResizeObserver(mark).observe(output);
  // In the frame, where measuring forces no layout of its own.
  app.watch(["replay"], () => requestAnimationFrame(mark));
}

export function connectAnswer(app: App): void {
  const output = byId("answer");
  app.watch(["replay", "language"], ({ replay }) => {
    const answer = replay?.solved.answer.trimEnd();
    const count = answer?.split("\n").length ?? 0;
    output.textContent = answer ?? "";
    output.classList.toggle("many", count > 1);
    output.classList.toggle("columns", count > 1 && count <= MOST_LINES_IN_COLUMNS);
    const widths = answer?.split("\n", MOST_LINES_IN_COLUMNS).map((line) => line.length) ?? [];
    output.style.setProperty("--longest-line", `${Math.max(2, ...widths)}ch`);
    byId("answer-hint").hidden = byId("answer-more").hidden = count <= 1;
    byId("answer-remark").textContent = remarkOn(app, answer, count);
  });
  connectAnswerLines(app, output);
  connectOverflow(app, output);
}
