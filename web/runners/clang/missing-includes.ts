// Finds a name that g++ would refuse for want of an #include, which the precompiled header hides.
// Each such name is changed throughout the program, and clang reads the result. A name that the
// student declared still resolves; one that only the library declared does not.
import type { Diagnostic, Source } from "../contract";
import { edited, includedHeaders } from "./code-parts";
import { type ClangMessage, parseMessages } from "./diagnostics";
import { type GccName, gccNames, headerNote, isSurveyed } from "./gcc-names";
import { textOfLine } from "./source-places";

const HIDDEN = "$h";
const NAME = /(?<![\w$])[A-Za-z_][\w$]*/g;
const NAME_OF_NO_MEMBER = new RegExp(`(?<!\\.|->)${NAME.source}`, "g");

/** What could make a name look missing when it is not. */
const UNSURE = [
  // A base class's members, and chrono's functions, are used like free names.
  /\b(?:struct|class)\s+\w+\s*(?:final\s*)?:(?!:)|chrono\s*;/,
  // These switches bring more headers.
  /_GLIBCXX|_SOURCE\b/,
  // Clang forgets a lambda's capture whose value has an error.
  /\[[^\];]*\w\s*=[^=][^;]*\]\s*[({]/,
];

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
  if (!included.every(isSurveyed) || UNSURE.some((pattern) => pattern.test(code))) {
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

function withHidden({ code, fileName }: Source, names: Map<string, GccName>): string {
  const announced = [...names]
    .filter(([, { standing }]) => standing === "announced")
    .map(([name]) => `${ANNOUNCEMENTS[name] ?? "class"} ${name}${HIDDEN};`);
  const hide = (name: string) => (names.has(name) ? name + HIDDEN : name);
  const body = edited(code, (part) => part.replace(NAME, hide));
  return `#line 1 "/announced"\nnamespace std { ${announced.join(" ")} }\n#line 1 "${fileName}"\n${body}`;
}

function inGccWords(error?: ClangMessage): [name: string, words: string] | undefined {
  const [undeclared, notInStd, incomplete] = [UNDECLARED, NOT_IN_STD, INCOMPLETE].map(
    (pattern) => pattern.exec(error?.message ?? "")?.[1],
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
  source: Source,
  written: string,
  messagesFor: (code: string) => Promise<string>,
): Promise<Diagnostic | undefined> {
  const { code, fileName } = source;
  const names = wanting(code);
  if (names.size === 0) {
    return undefined;
  }
  const errors = parseMessages(await messagesFor(withHidden(source, names)), "error", fileName);
  // Any other error may be the change's own doing, and so may an undeclared name after it.
  const [first, ...later] = errors.filter(({ message }) => !OTHER_MEMBER.test(message));
  const incomplete = later.find(({ message }) => INCOMPLETE.test(message));
  const [name = "", words] = inGccWords(first) ?? inGccWords(incomplete) ?? [];
  const home = names.get(name)?.home;
  if (!home) {
    return undefined;
  }
  const use = new RegExp(`\\b${name}\\b`);
  const line = first?.line ?? written.split("\n").findIndex((text) => use.test(text)) + 1;
  const text = textOfLine(written, line).trimEnd();
  const place = `${fileName}:${line}:${Math.max(0, text.search(use)) + 1}:`;
  const excerpt = `${String(line).padStart(5)} | ${text}`;
  return {
    errors: `${place} error: ${words}\n${excerpt}\n${place} ${headerNote(name, home)}\n`,
    line,
  };
}
