// Likely names for a variable that g++ 12 may declare too. A program that reuses one does not
// compile on a judge either. Any name that is not listed is left to the program.
import { includedHeaders } from "./code-parts";
import { gccNames } from "./gcc-names";

const LIKELY = `
  size data empty begin end next prev move swap min max distance advance copy fill equal pair get
  byte rank less greater plus minus ref hash left right find dec hex oct fixed ws internal flush cin
  cout string time clock remove div abs exit free rand random select index y0 y1 yn j0 j1 jn gamma
  round floor ceil log exp pow sin cos tan sqrt count search sort reverse rotate replace unique merge
  partition sample shuffle transform tie ignore apply array gcd lcm iota reduce vector deque queue
  priority_queue visit INT_MAX INT_MIN LLONG_MAX LLONG_MIN EOF NULL`.split(/\s+/);

export function isReservedInGcc(name: string, code: string): boolean {
  const included = includedHeaders(code);
  return (
    included.includes("bits/stdc++.h") ||
    included.includes(name) ||
    (LIKELY.includes(name) && gccNames(included).get(name)?.standing !== "missing")
  );
}
