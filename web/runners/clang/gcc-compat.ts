// Edits that make clang for WebAssembly read a program as gcc for x86-64 does. None moves a line.
import type { Source } from "../contract";
import { edited, MARK } from "./code-parts";
import { type ClangMessage, parseMessages } from "./diagnostics";
import { isReservedInGcc } from "./reserved-names";
import { END_OF_PRELUDE } from "./source-places";

const TYPE_WORDS = /\b(?:(?:long|unsigned|signed|int|double|const)\b\s*)+/g;

/** `long` has 64 bits on a judge and 32 here, so it becomes `long long`, as do its literals, limits and functions. */
function withWideLong(code: string): string {
  const widenType = (words: string) =>
    /long[\s\S]*long|double/.test(words) ? words : words.replace("long", "long long");
  // Without such a type, %ld is there for a size_t, which stays narrow. See also format-widths.ts.
  const hasWideType = /\b(long|u?int64_t)\b/.test(code);
  return edited(
    code,
    (text) =>
      text
        .replace(TYPE_WORDS, widenType)
        .replace(/(?<![\w.])((?:0x[\da-f']+|\d[\d']*)u?)l(u?)\b/gi, "$1LL$2")
        .replace(/\b(U?)(LONG_M(?:AX|IN))\b/g, "$1L$2")
        .replace(/\b(atol|stou?l|strtou?l|__builtin_(?:popcount|clz|ctz)l)(?=\s*\()/g, "$1l")
        .replace(/\blabs(?=\s*\()/g, "llabs"),
    (text) => (hasWideType ? text.replace(/(%[-+ #*.\d]*)l([diuxXo])/g, "$1ll$2") : text),
  );
}

/** glibc reads %Ld and %qd as %lld, and Windows' %I64d as an int that is 64 letters wide. */
function withPlainFormats(code: string): string {
  const plain = (text: string) =>
    text.replace(/%[Lq](?=[diux])/g, "%ll").replace(/%I(?=64[diux])/g, "%");
  return edited(code, (text) => text, plain);
}

/** g++ takes a `main` with no type, and gcc a void one. WASI's start-up code finds neither. */
function withIntMain({ code, language }: Source): string {
  // `signed`, because `int` may be a macro for `long long`.
  return language === "c"
    ? code.replace(/\bvoid(?=\s+main\s*\()/, "signed")
    : code.replace(
        /^main(?=\s*\([^)]*\)\s*\{)(?<!\b(?:int|signed|void|auto|int32_t)\s+main)/m,
        "signed main",
      );
}

/** What every program needs. */
export function adapted(source: Source): string {
  // A byte order mark is allowed only at the very start, where a repair may put something else.
  return withPlainFormats(withWideLong(withIntMain(source))).replace(/^\uFEFF/, "");
}

const CLASH = /^(?:reference to|call to|redefinition of|conflicting types for) '(\w+)'/;

/** The precompiled header declares the whole library, even to a program that includes little. */
function withoutClash(code: string, { message, text }: ClangMessage): string {
  const name = (CLASH.exec(message) ?? /^\/usr\/.*expanded from macro '(\w+)'/m.exec(text))?.[1];
  if (!name || !/^\/usr\//m.test(text) || isReservedInGcc(name, code)) {
    return code;
  }
  const isMacroRedeclared = new RegExp(`\\b${name}\\s*=[^=]`).test(code);
  if (!CLASH.test(message) && !isMacroRedeclared) {
    return code;
  }
  // A call such as `seen.count(x)` is of the library's own member.
  const uses = new RegExp(`(?<!std::)\\b${name}(?![\\w$])(?!(?<=(?:\\.|->)${name})\\s*\\()`, "g");
  return edited(code, (part) => part.replace(uses, () => name + MARK));
}

/** g++ takes `int seen[n] = {0}`. A second declarator does the zeroing, wherever it stands. */
function withZeroedArray(code: string, { message, line }: ClangMessage): string {
  if (!message.startsWith("variable-sized object may not be initialized")) {
    return code;
  }
  const zeroed =
    /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{},]*(?:0|false)?[\s{},]*?\}(?=\s*(?:;|,\s*\w))/g;
  const zeroing = (_: string, name: string, sizes: string) => {
    const helper = `${name}_zeroed${MARK}`;
    return `${name}${sizes}, *${helper} = (decltype(${helper}))__builtin_memset(${name}, 0, sizeof ${name})`;
  };
  return code
    .split("\n")
    .map((text, index) => (index + 1 === line ? text.replace(zeroed, zeroing) : text))
    .join("\n");
}

/** gcc lets C call a void function before declaring it. */
function withDeclaration(code: string, { message, text }: ClangMessage): string {
  const name = /^conflicting types for '(\w+)'/.exec(message)?.[1];
  const isVoid = new RegExp(`(?<!static\\s+)\\bvoid\\s+${name}\\s*\\(`).test(code);
  return isVoid && text.includes("previous implicit declaration")
    ? `void ${name}();${END_OF_PRELUDE}${code}`
    : code;
}

const SHORT_TYPES: Record<string, string> = { uint: "", ushort: "short", ulong: "long long" };

/** glibc's <stdlib.h> has these, and so has nearly every header of C++. */
function withShortType(code: string, { message }: ClangMessage): string {
  const name =
    /^(?:unknown type name|use of undeclared identifier) '(u\w+)'/.exec(message)?.[1] ?? "";
  const definition = `typedef unsigned ${SHORT_TYPES[name]} ${name};`;
  const isNeeded = name in SHORT_TYPES && !code.includes(definition);
  return isNeeded ? definition + END_OF_PRELUDE + code : code;
}

/** What only some programs need, as clang's errors show. The code is unchanged if nothing helps. */
export function repaired({ code, language, fileName }: Source, messages: string): string {
  const repairs =
    language === "c"
      ? [withDeclaration, withShortType]
      : [withZeroedArray, withoutClash, withShortType];
  const errors = parseMessages(messages, "error", fileName);
  return repairs.reduce((text, repair) => errors.reduce(repair, text), code);
}
