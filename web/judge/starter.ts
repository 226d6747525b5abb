// Code that reads a problem's input, written for each language from its declared format.
import type { CodeLanguage } from "../runners/contract";
import type { Format, FormatField, FormatLine } from "../wasm/descriptions";
import { DIALECTS, type Dialect, indented, type Value } from "./starter-dialects";

/** Keywords that could name a field, and the names that the code itself uses. */
const TAKEN = `i j group input sys tokens place next times reader args main list map range length
  int char long short double float string vector class case new in is do if for from try pass
  return break switch default const static`.split(/\s+/);

/** Gives out names that no other variable has. */
class Names {
  private readonly taken = new Set(TAKEN);

  /** The first of `wanted` that is free, or else the last with a number. */
  take(...wanted: string[]): string {
    let name = wanted.find((each) => !this.taken.has(each));
    for (let number = 2; !name || this.taken.has(name); number++) {
      name = `${wanted.at(-1)}${number}`;
    }
    this.taken.add(name);
    return name;
  }
}

function variableOf({ words }: FormatField, name: string): Value {
  const longest = Math.max(0, ...(words ?? []).map(({ length }) => length));
  return { name, longest, type: longest === 0 ? "int" : longest === 1 ? "char" : "word" };
}

function listNameOf(line: FormatLine, { lines }: Format): string {
  const isShared = lines.some((other) => other !== line && other.list === line.list);
  return line.name === "row" ? "board" : isShared ? `${line.name}s` : line.list;
}

class Writer {
  private readonly names = new Names();
  /** The variable that holds each symbol. */
  private readonly variables = new Map<string, string>();

  constructor(
    private readonly format: Format,
    private readonly dialect: Dialect,
  ) {}

  count(text: string): string {
    const spelledOut = text.replace(/\b(\d+)(?=[A-Za-z_])/g, "$1*");
    const named = spelledOut.replace(
      /[A-Za-z_]\w*/g,
      (symbol) => this.variables.get(symbol) ?? symbol,
    );
    return this.dialect.expression(named.replace(/(?<=[\w)])[-+*/]/g, " $& "));
  }

  private singles({ fields }: FormatLine): string[] {
    const values = fields.map((field) => {
      const { symbol, isSize } = field;
      const own = this.dialect.spelled(field.name);
      // Symbols that differ only in case keep their case.
      const hasTwin = this.format.lines.some((line) =>
        line.fields.some((other) => other !== field && other.name === symbol.toLowerCase()),
      );
      const short = hasTwin ? [symbol] : [symbol.toLowerCase(), symbol];
      const name = this.names.take(...(isSize || field.name === symbol ? short : []), own);
      this.variables.set(symbol, name);
      return variableOf(field, name);
    });
    return this.dialect.singles(values);
  }

  line(line: FormatLine): string[] {
    const { fields, lines, times, isPacked } = line;
    if (!lines && !times) {
      return this.singles(line);
    }
    const { spelled } = this.dialect;
    const name = this.names.take(spelled(listNameOf(line, this.format)));
    const counts = { lines: lines && this.count(lines), times: times && this.count(times) };
    if (isPacked) {
      return this.dialect.letters({ name, ...counts });
    }
    const values = fields.map((field) => {
      const member = field.name.replace(`${line.name}_`, "");
      const array = fields.length > 1 ? this.names.take(spelled(`${line.name}_${member}`)) : name;
      return { ...variableOf(field, array), member: spelled(member) };
    });
    return this.dialect.list({ name, ...counts, values });
  }
}

export function starterCode(format: Format, language: CodeLanguage, todo: string): string {
  const dialect = DIALECTS[language];
  const writer = new Writer(format, dialect);
  const comment = ["", `${dialect.comment} ${todo}`];
  const body: string[] = [];
  const lines = [...format.lines];
  for (let line = lines.shift(); line; line = lines.shift()) {
    if (line.groups) {
      const count = writer.count(line.groups);
      const inner = writer.line(line);
      while (lines[0]?.isInGroup && !lines[0].groups) {
        inner.push(...writer.line(lines.shift() as FormatLine));
      }
      // Groups at the end are test cases, each solved as it is read.
      body.push(...dialect.repeat(count, indented(lines.length ? inner : [...inner, ...comment])));
    } else {
      body.push(...writer.line(line), ...(lines.length ? [] : comment));
    }
  }
  return dialect.frame(body);
}
