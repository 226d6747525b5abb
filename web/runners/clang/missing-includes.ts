// Finds a name that g++ would refuse for want of an #include, which the precompiled header hides.
// Each such name is changed throughout the program, and clang reads the result. A name that the
// student declared still resolves; one that only the library declared does not.
import type { Diagnostic, Source } from "../contract";
import { edited, includedHeaders } from "./code-parts";
import { type ClangMessage, parseMessages } from "./diagnostics";
import { type GccName, gccNames, isSurveyed } from "./gcc-names";
import { END_OF_PRELUDE, textOfLine } from "./source-places";

const HIDDEN = "$h";
const NAME = /(?<![\w$])[A-Za-z_][\w$]*/g;
const NAME_OF_NO_MEMBER = new RegExp(`(?<!\\.|->)${NAME.source}`, "g");

/** A base class brings members that look like free names. The library's switches add headers. */
const UNSURE = /\b(?:struct|class)\s+\w+\s*(?:final\s*)?:(?!:)|_GLIBCXX|_SOURCE\b/;

const ANNOUNCEMENTS: Record<string, string> = {
  tuple: "template <class...> class",
  array: "template <class, unsigned long> class",
};

const UNDECLARED =
  /^(?:use of undeclared identifier|unknown type name|no template named) '(\w+)\$h'$/;
const NOT_IN_STD = /^no (?:member|type|template) named '(\w+)\$h' in namespace 'std'$/;
const INCOMPLETE = /(?:has incomplete type|of undefined template) '(?:std::)?(\w+)\$h/;
const OTHER_MEMBER = /^no (?:member|type|template) named '\w+\$h' in '/;

function wanting(code: string): Map<string, GccName> {
  const included = includedHeaders(code);
  if (!included.every(isSurveyed) || UNSURE.test(code)) {
    return new Map();
  }
  const used = new Set<string>();
  edited(code, (part) => {
    for (const [name] of part.matchAll(NAME_OF_NO_MEMBER)) {
      used.add(name);
    }
    return part;
  });
  return new Map(
    [...gccNames(included)].filter(
      ([name, { standing }]) => used.has(name) && standing !== "given",
    ),
  );
}

function withHidden(code: string, names: Map<string, GccName>): string {
  const announced = [...names]
    .filter(([, { standing }]) => standing === "announced")
    .map(([name]) => `${ANNOUNCEMENTS[name] ?? "class"} ${name}${HIDDEN};`);
  const hide = (name: string) => (names.has(name) ? name + HIDDEN : name);
  const body = edited(code, (part) => part.replace(NAME, hide));
  return `namespace std { ${announced.join(" ")} }${END_OF_PRELUDE}${body}`;
}

function inGccWords({ message }: ClangMessage): [name: string, words: string] | undefined {
  const [undeclared, notInStd, incomplete] = [UNDECLARED, NOT_IN_STD, INCOMPLETE].map(
    (pattern) => pattern.exec(message)?.[1],
  );
  if (incomplete) {
    return [incomplete, `invalid use of incomplete type 'std::${incomplete}'`];
  }
  if (notInStd) {
    return [notInStd, `'${notInStd}' is not a member of 'std'`];
  }
  return undeclared ? [undeclared, `'${undeclared}' was not declared in this scope`] : undefined;
}

/**
 * @param source must compile as it is
 * @param written the code before any edit, to quote from
 * @param messagesFor has clang read some code
 */
export async function missingInclude(
  { code, fileName }: Source,
  written: string,
  messagesFor: (code: string) => Promise<string>,
): Promise<Diagnostic | undefined> {
  const names = wanting(code);
  if (names.size === 0) {
    return undefined;
  }
  const errors = parseMessages(await messagesFor(withHidden(code, names)), "error", fileName);
  // Any other error may be the change's own doing, and so may all that follow it.
  const first = errors.find(({ message }) => !OTHER_MEMBER.test(message));
  const [name = "", words] = (first && inGccWords(first)) ?? [];
  const home = names.get(name)?.home;
  if (!home || !first?.line) {
    return undefined;
  }
  const { line } = first;
  const text = textOfLine(written, line).trimEnd();
  const place = `${fileName}:${line}:${Math.max(0, text.search(`\\b${name}\\b`)) + 1}`;
  const note = `'${name}' is defined in header '<${home}>'; did you forget to '#include <${home}>'?`;
  const excerpt = `${String(line).padStart(5)} | ${text}`;
  return { errors: `${place}: error: ${words}\n${excerpt}\n${place}: note: ${note}\n`, line };
}
