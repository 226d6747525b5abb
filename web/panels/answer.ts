import type { App } from "../app";
import { byId } from "../dom";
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

export function connectAnswer(app: App): void {
  const output = byId("answer");
  app.watch(["replay", "language"], ({ replay }) => {
    const answer = replay?.solved.answer.trimEnd();
    const count = answer?.split("\n").length ?? 0;
    output.textContent = answer ?? "";
    output.classList.toggle("many", count > 1);
    output.classList.toggle("columns", count > 1 && count <= MOST_LINES_IN_COLUMNS);
    byId("answer-remark").classList.toggle("hint", count > 1);
    byId("answer-remark").textContent = remarkOn(app, answer, count);
  });
  connectAnswerLines(app, output);
}
