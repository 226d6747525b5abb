import coreEnglish from "../../core/text/en.json";
import coreKorean from "../../core/text/ko.json";
import { load, save } from "../storage/local-storage";
import pageEnglish from "./en.json";
import inspectorEnglish from "./inspector.en.json";
import inspectorKorean from "./inspector.ko.json";
import pageKorean from "./ko.json";
import rulesEnglish from "./rules.en.json";
import rulesKorean from "./rules.ko.json";
import shareEnglish from "./share.en.json";
import shareKorean from "./share.ko.json";

export type Language = "en" | "ko";

export const COMMON_PHRASES: Record<Language, Record<string, string>> = {
  en: { ...coreEnglish, ...pageEnglish, ...rulesEnglish, ...shareEnglish, ...inspectorEnglish },
  ko: { ...coreKorean, ...pageKorean, ...rulesKorean, ...shareKorean, ...inspectorKorean },
};

function isLanguage(code: string | null | undefined): code is Language {
  return code === "en" || code === "ko";
}

/** The user's last choice, else the first of the browser's languages that the page speaks. */
export function preferredLanguage(): Language {
  const codes = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return [load("language"), ...codes].find(isLanguage) ?? "en";
}

export function rememberLanguage(language: Language): void {
  save("language", language);
}
