// The known mistakes: the core that models them, and their words.
import catalogues from "build:mistakes";
import comparisonEnglish from "../../../core/text/comparison.en.json";
import comparisonKorean from "../../../core/text/comparison.ko.json";
import judgeEnglish from "../../../core/text/judge.en.json";
import judgeKorean from "../../../core/text/judge.ko.json";
import recordingEnglish from "../../../core/text/recording.en.json";
import recordingKorean from "../../../core/text/recording.ko.json";
import type { App } from "../../app/app";
import type { Problem } from "../../problems/problem";
import debuggerEnglish from "../../text/debugger.en.json";
import debuggerKorean from "../../text/debugger.ko.json";
import pageEnglish from "../../text/judge.en.json";
import pageKorean from "../../text/judge.ko.json";
import type { Slots } from "../../wasm/core";
import type { JudgeCore } from "../../wasm/judge-core";

const PHRASES = {
  en: {
    ...judgeEnglish,
    ...pageEnglish,
    ...debuggerEnglish,
    ...recordingEnglish,
    ...comparisonEnglish,
  },
  ko: { ...judgeKorean, ...pageKorean, ...debuggerKorean, ...recordingKorean, ...comparisonKorean },
};

export class Catalogue {
  /** The picker's links to one problem's mistakes. */
  cardsOf: (problem: Problem) => HTMLElement[] = () => [];
  private loaded = "";

  constructor(
    private readonly app: App,
    private readonly judgeCore: JudgeCore,
    readonly wasm: ArrayBuffer,
  ) {}

  /** With the phrases of the problem on screen loaded, in the user's language. */
  get core(): JudgeCore {
    const { problem, language } = this.app.state;
    if (this.loaded !== language + problem.id) {
      this.loaded = language + problem.id;
      this.judgeCore.setPhrases(this.phrasesOf(problem));
    }
    return this.judgeCore;
  }

  phrasesOf(problem: Problem): Record<string, string> {
    const { language } = this.app.state;
    return {
      ...this.app.phrases,
      ...PHRASES[language],
      ...problem.phrases[language],
      ...catalogues[problem.name]?.[language],
    };
  }

  say(key: string, slots?: Slots): string {
    return this.core.say(key, slots);
  }
}
