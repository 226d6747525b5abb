// The judge's view: the code beside the input, and the result beside the code.
import "../styles/judge.css";
import type { App } from "../app/app";
import { button, byId, create } from "../app/dom";
import { registerChunk } from "../app/lazy-chunks";
import { JUDGE_CHUNK } from "./api";
import { Builder } from "./builder";
import { CodeCard } from "./code-card";
import type { Job, LazyResult, Work } from "./job";
import type { Catalogue } from "./mistakes/catalogue";
import { Pipeline } from "./pipeline";
import { ResultCard } from "./result-card";
import { RuntimeStatus } from "./runtime-status";
import { RUN_TESTS_KEY, TestList } from "./test-list";

const WARM_UP_DELAY_MILLISECONDS = 700;

function connect(app: App, catalogue: Catalogue): void {
  const runtimeStatus = new RuntimeStatus(catalogue);
  const builder = new Builder(app, catalogue, runtimeStatus);
  const runTests = () => tests.inputs.length > 0 && start((job) => pipeline.runTests(job));
  const tests: TestList = new TestList(app, catalogue, runTests);
  const pipeline = new Pipeline(app, catalogue, builder, tests);
  let running: { job: Job; controller: AbortController } | null = null;
  let lazyResult: LazyResult | null = null;
  /** What the result is about. Judging does not depend on the input in the box. */
  let judged: { code: string; text?: string } = { code: "" };
  let warmUpTimer = 0;
  let statusKey = "";
  let opened: unknown;

  const markStale = (): void => {
    const { code, text } = app.state;
    results.markStale(
      lazyResult !== null && (judged.code !== code || (judged.text ?? text) !== text),
    );
  };

  const showResult = async (): Promise<void> => {
    const shown = lazyResult;
    const result = await shown?.();
    if (running || shown !== lazyResult) {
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
      builder.abandon(running.job);
    }
    running = lazyResult = null;
    void showResult();
  };

  const start = async (work: Work, text?: string): Promise<void> => {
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
    lazyResult = outcome;
    const { line, errors, text: verdict } = await outcome();
    if (card.editor.code === code) {
      card.editor.markError(line, errors?.slice(-400) || verdict);
    }
    await showResult();
  };

  const judge = Object.assign(
    button("", () => start((job) => pipeline.judge(job))),
    {
      id: "judge",
      className: "primary",
    },
  );
  const runOnce = Object.assign(
    button("", () => {
      const input = app.core.tidy();
      void start((job) => pipeline.runOnce(job, input), app.state.text);
    }),
    { id: "run-once" },
  );
  const results = new ResultCard(app, catalogue, {
    onCancel: cancel,
    start,
    goToLine: (line) => card.editor.goToLine(line),
  });

  const onChange = (isOwn: boolean): void => {
    const { facts } = card;
    const { code } = card.editor;
    app.update({ code });
    const key = [facts.language, app.state.language, app.state.problem.id].join();
    if (key !== statusKey) {
      statusKey = key;
      results.showTraceHelp(facts.traceStatement);
      void runtimeStatus.show(facts.language);
    }
    clearTimeout(warmUpTimer);
    warmUpTimer = window.setTimeout(() => {
      if (isOwn && /\S/.test(code) && runtimeStatus.element.dataset.state === "ready") {
        builder.warmUp(code, facts);
      }
    }, WARM_UP_DELAY_MILLISECONDS);
  };
  const card = new CodeCard(app, catalogue, { onChange, onSubmit: () => judge.click() });
  card.foot.append(create("div", "code-actions", judge, runOnce), runtimeStatus.element);
  results.element.firstElementChild?.after(tests.element);
  byId("judging").replaceChildren(card.element, results.element);
  addEventListener("keydown", (event) => {
    if (event.key === RUN_TESTS_KEY && app.state.view === "judge") {
      event.preventDefault();
      void runTests();
    }
  });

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
      tests.show();
    }
  });
  app.watch(["code", "text"], markStale);
  app.watch(["code", "problem"], () => tests.forgetResults());
  app.watch(["replay"], ({ replay }) => {
    runOnce.disabled = !replay;
  });
  app.watch(["language"], () => {
    judge.textContent = catalogue.say("result.judge");
    runOnce.textContent = catalogue.say("result.run_once");
    card.translate();
    tests.show();
    onChange(false);
    void showResult();
  });
}

registerChunk(JUDGE_CHUNK, connect);
