// Takes annotations out of Java source, leaving every other character where it was.

const TEXT_OR_COMMENT =
  /\/\/.*|\/\*[\s\S]*?\*\/|"""(?:\\[\s\S]|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const ANNOTATION = /@(?!interface\b)[\p{ID_Continue}.]+(?:\s*\((?:[^()]|\([^()]*\))*\))?/gu;

const blank = (text: string) => text.replace(/[^\r\n]/g, " ");

export function withoutAnnotations(code: string): string {
  let [result, end] = ["", 0];
  for (const { 0: found, index } of code.replace(TEXT_OR_COMMENT, blank).matchAll(ANNOTATION)) {
    result += code.slice(end, index) + blank(found);
    end = index + found.length;
  }
  return result + code.slice(end);
}
