// Asks g++ which headers declare which names, directly or through the headers that they include.
// Usage, with g++ 12: node web/runners/clang/survey-gcc.mjs, to write gcc-names.json again.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const words = (/** @type {string} */ text) => text.trim().split(/\s+/);

/** Under the header to suggest. A name that is not here is never found missing. */
const NAMES = {
  algorithm: `all_of any_of binary_search clamp copy copy_if copy_n count count_if equal
    equal_range fill fill_n find find_if for_each is_sorted lower_bound make_heap max max_element
    merge min min_element minmax minmax_element next_permutation none_of nth_element partial_sort
    partition pop_heap prev_permutation push_heap random_shuffle remove_if replace reverse rotate
    sample search set_difference set_intersection set_union shuffle sort stable_sort swap_ranges
    transform unique upper_bound __gcd`,
  array: "array",
  bitset: "bitset",
  cassert: "assert",
  cctype: "isalnum isalpha isdigit islower isspace isupper tolower toupper",
  cfloat: "DBL_MAX DBL_MIN FLT_MAX",
  climits: "CHAR_MAX INT_MAX INT_MIN LLONG_MAX LLONG_MIN SHRT_MAX UINT_MAX ULLONG_MAX",
  cmath: `INFINITY M_PI acos atan atan2 ceil cos exp fabs floor fmax fmin fmod gamma hypot j0 j1 jn
    log log10 log2 pow round sin sqrt tan trunc y0 y1 yn`,
  cstddef: "NULL byte size_t",
  cstdint: `INT16_MAX INT32_MAX INT32_MIN INT64_MAX INT64_MIN int16_t int32_t int64_t int8_t
    uint16_t uint32_t uint64_t uint8_t`,
  cstdio: `EOF fflush fgets fopen fprintf fputs fread freopen fscanf getchar printf putchar puts
    remove scanf setbuf snprintf sprintf sscanf stderr stdin stdout`,
  cstdlib: "abs atoi calloc div exit free malloc qsort rand random realloc select srand system",
  cstring: `index memcmp memcpy memmove memset strcat strchr strcmp strcpy strlen strncmp strncpy
    strstr strtok`,
  ctime: "clock time",
  deque: "deque",
  fstream: "fstream ifstream ofstream",
  functional: "bind function greater hash less minus plus ref",
  iomanip: "setfill setprecision setw",
  iostream: "cerr cin cout dec endl fixed flush hex internal ios ios_base left oct right ws",
  iterator: "advance back_inserter begin data distance empty end next prev size",
  limits: "numeric_limits",
  list: "list",
  map: "map multimap",
  memory: "make_shared make_unique shared_ptr unique_ptr",
  numeric: "accumulate gcd iota lcm partial_sum reduce",
  optional: "nullopt optional",
  queue: "priority_queue queue",
  set: "multiset set",
  sstream: "istringstream ostringstream stringstream",
  stack: "stack",
  string: "getline stoi string to_string",
  tuple: "apply ignore make_tuple tie tuple",
  type_traits: "rank",
  unordered_map: "unordered_map",
  unordered_set: "unordered_set",
  utility: "get make_pair move pair swap",
  variant: "visit",
  vector: "vector",
};

/**
 * Classes that many headers only announce, with arguments that make a type of each.
 * @type {Record<string, string>}
 */
const ANNOUNCED = {
  array: "<int, 1>",
  tuple: "<int>",
  fstream: "",
  ifstream: "",
  ofstream: "",
  stringstream: "",
  istringstream: "",
  ostringstream: "",
};

/** A program with a header that is neither here nor above is not checked. */
const OTHER_HEADERS = words(`
  assert.h chrono cinttypes complex ctype.h float.h inttypes.h ios istream limits.h malloc.h math.h
  memory.h ostream random stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h time.h unistd.h`);

/**
 * Whether g++ accepts each statement after a header. One about a macro counts as accepted.
 * @type {(header: string, trials: [name: string, statement: string][]) => boolean[]}
 */
function accepted(header, trials) {
  const lines = trials.map(
    ([name, statement], index) =>
      `#ifndef ${name}\n#line ${index + 1} "trial"\n${statement}\n#endif`,
  );
  const input = [`#include <${header}>`, "namespace std {}", ...lines].join("\n");
  const options = words("-std=gnu++17 -O2 -w -fsyntax-only -fno-diagnostics-show-caret -x c++ -");
  const { stderr, error } = spawnSync("g++", options, {
    input,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  if (error || stderr.includes("fatal error")) {
    throw error ?? new Error(stderr);
  }
  const refused = [...stderr.matchAll(/^trial:(\d+):\d+: error/gm)].map(([, line]) => Number(line));
  return trials.map((_, index) => !refused.includes(index + 1));
}

/** @type {(header: string, names: string[]) => { declared: string[], whole: string[] }} */
function declaredBy(header, names) {
  const results = accepted(
    header,
    names.flatMap((name) => [
      [name, `namespace in_std { using std::${name}; }`],
      [name, `namespace in_global { using ::${name}; }`],
      [name, name in ANNOUNCED ? `static_assert(sizeof(std::${name}${ANNOUNCED[name]}));` : ""],
    ]),
  );
  const declared = names.filter((_, index) => results[3 * index] || results[3 * index + 1]);
  return { declared, whole: declared.filter((name) => results[3 * names.indexOf(name) + 2]) };
}

/** Names that come with the same headers share a row. */
export function surveyGcc() {
  const headers = [...Object.keys(NAMES), ...OTHER_HEADERS].sort();
  const names = Object.values(NAMES).flatMap(words);
  const found = headers.map((header) => ({ header, ...declaredBy(header, names) }));
  /** @type {Map<string, { names: string, home: string, givenBy: string, announcedBy?: string }>} */
  const rows = new Map();
  for (const [home, listed] of Object.entries(NAMES)) {
    for (const name of words(listed)) {
      const declaring = found.filter(({ declared }) => declared.includes(name));
      /** @type {(isWhole: boolean) => string} */
      const having = (isWhole) =>
        declaring
          .filter(({ whole }) => whole.includes(name) === isWhole)
          .map(({ header }) => header)
          .join(" ");
      const row = {
        home,
        givenBy: having(true),
        ...(having(false) && { announcedBy: having(false) }),
      };
      const key = JSON.stringify(row);
      rows.set(key, { names: `${rows.get(key)?.names ?? ""} ${name}`.trim(), ...row });
    }
  }
  return { headers: headers.join(" "), rows: [...rows.values()] };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const text = `${JSON.stringify(surveyGcc(), null, 2)}\n`;
  writeFileSync(new URL("gcc-names.json", import.meta.url), text);
}
