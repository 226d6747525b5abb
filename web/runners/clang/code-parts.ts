// Tells a program's code from its comments, literals and #include lines.

const NOT_CODE =
  /(\/\/.*|\/\*[\s\S]*?\*\/|^[ \t]*#[ \t]*include.*|"(?:\\.|[^"\\\n])*"|'(?:\\.[^'\n]*|[^'\\\n])')/m;

/** Ends each name that an edit makes up, so that messages can be cleared of it. */
export const MARK = "$_";

type Edit = (text: string) => string;

export function edited(code: string, editCode: Edit, editString: Edit = (text) => text): string {
  const edit = (part: string, index: number) =>
    index % 2 === 0 ? editCode(part) : part.startsWith('"') ? editString(part) : part;
  return code.split(NOT_CODE).map(edit).join("");
}

/** Those under an #if count too. One whose name cannot be read is given as "". */
export function includedHeaders(code: string): string[] {
  const kept = code.split(NOT_CODE).filter((part, index) => index % 2 === 0 || part[0] !== "/");
  return [...kept.join("").matchAll(/(?:#|%:)\s*(?:include|import)\s*(?:[<"](.+?)[>"])?/g)].map(
    ([, header = ""]) => header,
  );
}
