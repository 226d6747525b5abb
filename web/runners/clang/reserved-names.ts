// Likely names for a variable that g++ 12 declares too, by header. A program that reuses one does
// not compile on a judge either. Any name that is not listed is left to the program.

const CONTAINERS = "iostream string vector deque queue stack list map set array unordered_map";

const RESERVED: [headers: string, names: string][] = [
  [`${CONTAINERS} functional`, "size data empty"],
  [
    `${CONTAINERS} functional algorithm`,
    "begin end next prev move swap min max distance advance copy fill equal pair get byte rank",
  ],
  ["iostream string vector deque queue stack map set functional", "less greater plus minus"],
  ["iostream string vector queue functional", "ref hash"],
  ["iostream", "left right find dec hex oct fixed ws internal flush cin cout"],
  ["iostream string", "string"],
  ["iostream ctime time.h", "time clock"],
  ["iostream string algorithm cstdio stdio.h", "remove"],
  ["iostream string algorithm cmath cstdlib stdlib.h", "div abs exit free rand random select"],
  ["cstring string.h", "index"],
  ["cmath math.h", "y0 y1 yn j0 j1 jn gamma round floor ceil log exp pow sin cos tan sqrt"],
  [
    "algorithm functional",
    "count find search sort reverse rotate replace unique merge partition sample shuffle transform",
  ],
  ["tuple map unordered_map functional", "tie ignore apply array"],
  ["numeric", "gcd lcm iota reduce"],
  ["vector queue", "vector"],
  ["deque queue stack", "deque"],
  ["queue", "queue priority_queue"],
  ["variant", "visit"],
  ["climits limits.h", "INT_MAX INT_MIN LLONG_MAX LLONG_MIN"],
  ["iostream cstdio stdio.h", "EOF NULL"],
];

export function isReservedInGcc(name: string, code: string): boolean {
  const included = [...code.matchAll(/^\s*#\s*include\s*[<"](.+?)[>"]/gm)].map(([, path]) => path);
  return included.some(
    (header = "") =>
      header === "bits/stdc++.h" ||
      header === name ||
      RESERVED.some(
        ([headers, names]) =>
          headers.split(" ").includes(header) && names.split(" ").includes(name),
      ),
  );
}
