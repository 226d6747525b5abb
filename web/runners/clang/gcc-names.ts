// Which names g++ 12 gives a program, by the headers that it includes. survey-gcc.mjs has asked it.
import { headers, rows } from "./gcc-names.json";

export interface GccName {
  /** The header to suggest. */
  home: string;
  /** A class that is only announced can be named, but not used. */
  standing: "given" | "announced" | "missing";
}

export function isSurveyed(header: string): boolean {
  return headers.split(" ").includes(header);
}

export function gccNames(included: string[]): Map<string, GccName> {
  const isIncluded = (list = "") => list.split(" ").some((each) => each && included.includes(each));
  return new Map(
    rows.flatMap(({ names, home, givenBy, announcedBy }) => {
      const lesser = isIncluded(announcedBy) ? "announced" : "missing";
      const known: GccName = { home, standing: isIncluded(givenBy) ? "given" : lesser };
      return names.split(" ").map((name) => [name, known] as const);
    }),
  );
}

export function headerNote(name: string, header: string): string {
  return `note: '${name}' is defined in header '<${header}>'; did you forget to '#include <${header}>'?`;
}
