// Tells a student's mistake from a use of something that a JDK has and this library lacks.

const simpleName = (name: string) => name.replace(/.*[.$]/, "");

function withoutGenerics(text: string): string {
  const shorter = text.replace(/<[^<>\n]*>/g, "");
  return shorter === text ? text : withoutGenerics(shorter);
}

/** Each `new Type(…)` and `Type.name(…)` on this line. */
function callsOn(line: string): { type: string; member: string }[] {
  const bare = withoutGenerics(line.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g, "0"));
  return [...bare.matchAll(/(?:\bnew\s+(?:\w+\.)*(\w+)|\b(\w+)\.(\w+))\s*\(/g)].map((call) => {
    const [start, created, type = created ?? "", name = created] = call;
    let rest = bare.slice(call.index + start.length);
    for (let longer = ""; longer !== rest; ) {
      [longer, rest] = [rest, rest.replace(/\([^()]*\)|\{[^{}]*\}/, "0")];
    }
    const given = rest.split(")")[0]?.trim();
    return { type, member: `${name}/${given ? given.split(",").length : 0}` };
  });
}

export class Missing {
  /** By package or class: the classes, fields and methods (name/arity) that it lacks. */
  private readonly lacking = new Map<string, string[]>();

  /** @param list missing.txt, in which a package that stands alone is missing altogether */
  constructor(list: string) {
    for (const line of list.trim().split("\n")) {
      const [owner = "", ...names] = line.split(" ");
      this.lacking.set(owner.replaceAll("$", "."), names);
    }
  }

  /** The name of what is missing, if that is why javac gave this message about this line. */
  causeOf(fullMessage: string, code: string, line: string): string | undefined {
    const message = withoutGenerics(fullMessage.replaceAll("<nulltype>", "null"));
    const absentClass = /class file for (\S+) not found/.exec(message)?.[1];
    if (absentClass) {
      return absentClass;
    }
    const compared = message.includes("java.lang.Comparable") && fullMessage.match(/java[\w.]+/g);
    const withoutOrder = compared && this.find(compared, "compareTo");
    if (withoutOrder) {
      return withoutOrder;
    }
    // If one overload has the right number of parameters, javac blames the argument instead.
    if (message.startsWith("incompatible types")) {
      return this.lackingOverloadOn(line);
    }
    const absentPackage = /^package (\S+) (?:does not exist|is not visible)/.exec(message)?.[1];
    if (absentPackage) {
      // javac takes the owner of a nested class for a package.
      const [, home = "", owner = ""] = /^(.*?)\.?(\b[A-Z]\w*|$)/.exec(absentPackage) ?? [];
      const isAbsent = this.lacking.has(home) && (!owner || !this.lacking.get(home)?.length);
      return isAbsent ? home : this.find(home ? [home] : this.visibleIn(code), owner);
    }
    const symbol = /symbol: +\w+ ([^\s(]+)(?:\((.*)\))?/.exec(message);
    if (symbol) {
      const [, name = "", types] = symbol;
      const location = /location: .* (\S+)/.exec(message)?.[1] ?? "";
      const owners = location.startsWith("java") ? [location] : this.visibleIn(code);
      // A method reference is reported without its arguments.
      return this.find(owners, name, /^invalid method ref/.test(message) ? undefined : types);
    }
    const unsuited = /^no suitable \w+ found for (\w+)\((.*)\)/.exec(message);
    if (unsuited) {
      const owners = message.match(/(?<=(?:method|constructor) )java[\w.]+(?=\.\w+\()/g) ?? [];
      return this.find(owners, unsuited[1] ?? "", unsuited[2]);
    }
    const [, name, owner = "", types] =
      /^\w+ (\w+) in \w+ (\S+) cannot be applied[\s\S]*found: +(.*)/.exec(message) ?? [];
    return name && this.find([owner], name, types);
  }

  private lackingOverloadOn(line: string): string | undefined {
    for (const { type, member } of callsOn(line)) {
      for (const [owner, members] of this.lacking) {
        if (simpleName(owner) === type && members.includes(member)) {
          return `${owner}.${member.split("/")[0]}`;
        }
      }
    }
    return undefined;
  }

  /** The packages and classes whose members the code may name with no qualifier. */
  private visibleIn(code: string): string[] {
    const imports = code.matchAll(/\bimport\s+(?:static\s+)?([\w.]+)\.(?:\*|\w+)\s*;/g);
    const parents = [...code.matchAll(/\bextends\s+(\w+)/g)].map(([, name]) => name);
    return [
      "java.lang",
      ...[...imports].map(([, owner = ""]) => owner),
      ...[...this.lacking.keys()].filter((owner) => parents.includes(simpleName(owner))),
    ];
  }

  private find(owners: string[], name: string, types?: string): string | undefined {
    const arity = types && types !== "no arguments" ? types.split(",").length : 0;
    const matches = (member: string) =>
      types === undefined ? member.split("/")[0] === name : member === `${name}/${arity}`;
    const owner = owners.find((each) => this.lacking.get(each)?.some(matches));
    return owner && `${owner}.${name}`;
  }
}
