// Says what a language's runtime will cost before it is fetched, or why it cannot be had.
import { create } from "../app/dom";
import type { CodeLanguage } from "../runners/contract";
import { LANGUAGES } from "../runners/languages";
import { type Supply, supplyOf } from "../storage/runtime-files";
import type { Catalogue } from "./mistakes/catalogue";

export class SupplyLine {
  readonly element = Object.assign(create("p", "aside"), { id: "runtime-status" });
  private asked = 0;

  constructor(private readonly catalogue: Catalogue) {}

  async supplyFor(language: CodeLanguage): Promise<Supply> {
    const { runtime, needsFiles } = LANGUAGES[language];
    return needsFiles ? supplyOf(runtime) : { state: "ready" };
  }

  wordsFor(language: CodeLanguage, supply: Supply): string {
    const megabytes = supply.state === "needed" ? (supply.bytes / 1e6).toFixed(1) : "";
    const slots = { language: LANGUAGES[language].title, megabytes };
    return this.catalogue.say(`supply.${supply.state}`, slots);
  }

  async show(language: CodeLanguage): Promise<Supply> {
    const asked = ++this.asked;
    const supply = await this.supplyFor(language);
    if (asked === this.asked) {
      const credit = language === "java" ? ` ${this.catalogue.say("supply.java")}` : "";
      this.element.textContent = this.wordsFor(language, supply) + credit;
      this.element.dataset.state = supply.state;
    }
    return supply;
  }
}
