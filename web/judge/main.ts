// The judge's view: the code beside the input, and the result beside the code.
import "../styles/judge.css";
import type { App } from "../app/app";
import { button, byId, create } from "../app/dom";
import { registerChunk } from "../app/lazy-chunks";
import { JUDGE_CHUNK } from "./api";
import { CodeCard } from "./code-card";
import type { Catalogue } from "./mistakes/catalogue";
import { type Job, type Worded, Workshop } from "./pipeline";
import { ResultCard } from "./result-card";
import { SupplyLine } from "./runtime-status";

const PAUSE_BEFORE_WARMING_MILLISECONDS = 700;

function connect(app: App, catalogue: Catalogue): void {
  const supplyLine = new SupplyLine(catalogue);
  const workshop = new Workshop(app, catalogue, supplyLine);
  let running: { job: Job; controller: AbortController } | null = null;
  let worded: Worded | null = null;
  /** What the result is about. A hearing does not depend on the input in the box. */
  let judged: { code: string; text?: string } = { code: "" };
  let warming = 0;
  let supplied = "";
  let opened: unknown;

  const markStale = (): void => {
    const { code, text } = app.state;
    results.markStale(worded !== null && (judged.code !== code || (judged.text ?? text) !== text));
  };

  const showResult = async (): Promise<void> => {
    const shown = worded;
    const result = await shown?.();
    if (running || shown !== worded) {
      return;
    }
    if (result) {
      results.show(result);
      markStale();
    } else {
      results.clear(catalogue.say("result.title"), create("p", "", catalogue.say("result.intro")));
    }
  };

  const cancel = (): void => {
    if (running) {
      running.controller.abort();
      workshop.abandon(running.job);
    }
    running = worded = null;
    void showResult();
  };

  const start = async (work: (job: Job) => Promise<Worded>, text?: string): Promise<void> => {
    cancel();
    const { code } = card.editor;
    const { facts } = card;
    if (!/\S/.test(code) || code.length > facts.longestCode) {
      await showResult();
      results.clear(catalogue.say(code.trim() ? "result.too_long" : "result.no_code"));
      return;
    }
    const controller = new AbortController();
    const { signal } = controller;
    const onWork: Job["onWork"] = (...progress) => signal.aborted || results.showWork(...progress);
    running = { job: { code, facts, signal, onWork }, controller };
    judged = { code, text };
    card.editor.markError();
    const outcome = await work(running.job).catch((error: unknown) => ({ error }));
    if (signal.aborted) {
      return;
    }
    controller.abort();
    running = null;
    if (typeof outcome !== "function") {
      const retry = button(catalogue.say("result.retry"), () => start(work, text));
      results.clear(
        catalogue.say("result.failed"),
        create("p", "aside", String(outcome.error)),
        retry,
      );
      return;
    }
    worded = outcome;
    const { line, errors, text: verdict } = await outcome();
    if (card.editor.code === code) {
      card.editor.markError(line, errors?.slice(-400) || verdict);
    }
    await showResult();
  };

  const judge = Object.assign(
    button("", () => start((job) => workshop.judge(job))),
    {
      id: "judge",
      className: "primary",
    },
  );
  const runOnce = Object.assign(
    button("", () => {
      const input = app.core.tidy();
      void start((job) => workshop.runOnce(job, input), app.state.text);
    }),
    { id: "run-once" },
  );
  const results = new ResultCard(app, catalogue, {
    onCancel: cancel,
    goToLine: (line) => card.editor.goToLine(line),
  });

  const onChange = (isOwn: boolean): void => {
    const { facts } = card;
    const { code } = card.editor;
    app.update({ code });
    const key = [facts.language, app.state.language, app.state.problem.id].join();
    if (key !== supplied) {
      supplied = key;
      results.showTraceHelp(facts.traceStatement);
      void supplyLine.show(facts.language);
    }
    clearTimeout(warming);
    warming = window.setTimeout(() => {
      if (isOwn && /\S/.test(code) && supplyLine.element.dataset.state === "ready") {
        workshop.warmUp(code, facts);
      }
    }, PAUSE_BEFORE_WARMING_MILLISECONDS);
  };
  const card = new CodeCard(app, catalogue, { onChange, onSubmit: () => judge.click() });
  card.foot.append(create("div", "code-actions", judge, runOnce), supplyLine.element);
  byId("judging").replaceChildren(card.element, results.element);

  app.watch(["problem", "linkedCode"], ({ linkedCode, problem }) => {
    if (linkedCode || problem !== opened) {
      opened = problem;
      cancel();
      card.open(linkedCode);
    }
  });
  let restoresSeen = app.state.restores;
  app.watch(["restores"], ({ restores, linkedCode }) => {
    if (restores !== restoresSeen) {
      restoresSeen = restores;
      card.open(linkedCode);
    }
  });
  app.watch(["code", "text"], markStale);
  app.watch(["replay"], ({ replay }) => {
    runOnce.disabled = !replay;
  });
  app.watch(["language"], () => {
    judge.textContent = catalogue.say("result.judge");
    runOnce.textContent = catalogue.say("result.run_once");
    card.translate();
    onChange(false);
    void showResult();
  });
}

registerChunk(JUDGE_CHUNK, connect);
