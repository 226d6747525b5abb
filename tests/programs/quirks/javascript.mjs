const program = (what, code, expectation) => ({
  what,
  file: "a.js",
  code,
  input: "1 2\n",
  ...expectation,
});

const DOWN = "const down = (n) => n && 1 + down(n - 1);";

/** Each prints N, from at least N calls deep. */
const RECURSIONS = {
  "between hoisted functions": `console.log(even(5 * N) / 5)
    function even(n) { "use strict"; return n && odd(n - 1) + (this === undefined) }
    function odd() { return even(arguments[0] - 1) + 1 }`,
  "with no semicolons": `let calls = 0
    const down = (n, step = 1, ...rest) => {
      if (!n) return
      calls++
      down(...[n - step], )
    }
    [N].forEach(n => down(n))
    console.log(calls)`,
  "in a block, a closure and a named expression": `{ function outer(n) {
      const inner = function again(twice) { return twice ? again(false) : outer(n - 1) + 1; };
      return n && inner(true);
    } }
    console.log(outer(N));`,
  "in methods": `class Base { step(n) { return this.down(n); } }
    class Walker extends Base {
      #one = 1;
      field = (n) => Walker.hop(this, n);
      static hop(walker, n) { return helper.pass(walker, n); }
      down(n) { return n && this.#hidden(n - 1) + this.#one; }
      #hidden(n) { return this.field(n); }
      step(n) { return super.step(n); }
    }
    const helper = { name: "step", pass(walker, n) { return walker[this.name](n); } };
    console.log(new Walker().down(N));`,
  "through callbacks": `function down(n) {
      let total = 0;
      [n].filter(Boolean)?.forEach(() => new Set([n - 1]).forEach((next) => {
        total = [next].reduce((sum, each) => sum + [each].map(down)[0], 1);
      }));
      return total;
    }
    console.log(down(N));`,
  "through a memoizer, call and apply": `const memoize = (f, known = new Map()) => (...all) =>
      known.get(all[0]) ?? known.set(all[0], f.apply(null, all)).get(all[0]);
    const down = memoize((n) => n && down.call(null, n - 1) + 1);
    console.log(down(N));`,
  "that throws through finally": `let left = 0;
    function down(n) { if (!n) throw 0; try { down(n - 1); } finally { left++; } }
    try { down(N); } catch (thrown) { console.log(left + thrown); }`,
  "whose overflow is caught": `${DOWN} try { console.log(down(N)); } catch { console.log(-1); }`,
  "whose overflow is printed": `${DOWN} (async () => down(N))().then(console.log, console.log);`,
  "that exits at the bottom": `(function down(n) {
      if (n === N) { console.log(n); process.exit(); }
      down(n + 1);
    })(0);`,
};

export const quirks = [
  program(
    "globals and patched prototypes do not carry over",
    `console.log(typeof count, [].last, Math.max(1, 2), [3].map(String).join());
     count = 1; Array.prototype.last = 1; Math.max = Math.min; Array.prototype.map = null;`,
    { output: "undefined undefined 2 3\n", twice: true },
  ),
  program(
    "a frozen prototype costs a new worker, and no more",
    "Array.prototype.first = 5; console.log([].first); Object.freeze(Object.prototype); Array.prototype.first = 6;",
    { output: "5\n", twice: true },
  ),
  program(
    "names that a browser has are free to use",
    "name = 5; self = 6; close = 7; console.log(name + self + close, structuredClone([1])[0]);",
    { output: "18 1\n" },
  ),
  program("a crash has its line", "\n\nnull.length;", {
    ending: "runtime_error",
    line: 3,
    errors: /TypeError/,
  }),
  program("a syntax error has its line", "\nlet a;\nlet a;", { compileLine: 3 }),
  program("a rejected promise is a crash", "(async () => null.length)();", {
    ending: "runtime_error",
  }),
  program("an endless loop", "for (;;);", { ending: "time_limit" }),
  program("a queue that explodes", "for (const queue = []; ; ) queue.push(1);", {
    ending: "memory_limit",
  }),
  program("a flood", "for (let n = 3000; n--; ) console.log('1'.repeat(999));", {
    ending: "output_limit",
  }),

  program(
    "imports that are never used",
    `const { kill } = require("process"), { count, log } = require("console"), os = require("os");
     const { Worker } = require("node:worker_threads"), exec = require("child_process").exec;
     { let count = 1; log(count + os.EOL); }`,
    { output: "1\n\n" },
  ),
  program("a comment is no import", "/*\nimport fs from 'fs';\n*/ console.log(1);", {
    output: "1\n",
  }),
  program("using what the shims lack", "const { cpus } = require('os'); try { cpus(); } catch {}", {
    limitation: "library",
    differs: "other parts of Node",
  }),
  program("a module that Node lacks too", "\nrequire('lodahs');", {
    ending: "runtime_error",
    line: 2,
    errors: /Cannot find module 'lodahs'/,
  }),

  ...Object.entries(RECURSIONS).map(([what, code]) =>
    program(`deep recursion ${what}`, `const N = 20000;\n${code}`, { output: "20000\n" }),
  ),
  program(
    "a flood fill of 100,000 cells",
    `const seen = Array.from({ length: 250 }, () => Array(400).fill(false));
     function fill(row, col) {
       let cells = seen[row][col] = 1;
       for (const [down, right] of [[0, 1], [0, -1], [1, 0], [-1, 0]])
         if (seen[row + down]?.[col + right] === false) cells += fill(row + down, col + right);
       return cells;
     }
     console.log(fill(0, 0));`,
    { output: "100000\n", twice: true },
  ),
  program(
    "what was printed or changed before an overflow counts once",
    `console.log(typeof mark, require("fs").readFileSync(0, "utf8").trim()); mark = 1;
     ${DOWN} console.log(down(20000), down.name, down.length);`,
    { output: "undefined 1 2\n20000 down 1\n" },
  ),
  program(
    "array methods mean the same on the deep stack",
    `${DOWN} down(20000);
     function show(n) {
       if (n < 9) return n;
       const list = [0, , 2, 3], seen = [];
       const see = function (item, at) { seen.push(at + (this.mark ?? "")); return show(item ?? 0); };
       const results = [list.map(see, { mark: "!" }), list.filter(see), list.some(see),
         list.every(see), list.find(see), list.findIndex(see), list.forEach(see),
         list.flatMap((item) => [show(item), [1]]), list.reduce((sum, item) => sum + show(item)),
         Int8Array.of(1).map(see).length];
       try { [].reduce(see); } catch (error) { results.push(error.name); }
       return JSON.stringify(results) + seen.join("");
     }
     console.log(show(9));`,
    {
      output:
        '[[0,null,2,3],[2,3],true,false,2,2,null,[0,[1],2,[1],3,[1]],5,1,"TypeError"]0!2!3!0230200120120230\n',
    },
  ),
  program(
    "a crash deep down has its line",
    "const down = (\n  n, // levels\n) =>\n  n ? down(\n    n - 1) :\n  null.length;\ndown(20000);",
    { ending: "runtime_error", line: 6, errors: /^TypeError/ },
  ),
  program("endless recursion", "\nfunction down(n) {\n  return down(n + 1) + 1;\n}\ndown(0);", {
    ending: "runtime_error",
    line: 3,
    errors: /^RangeError: Maximum call stack size exceeded\n {4}at down /,
  }),
  program(
    "a slow run on the deep stack is no time-out",
    `${DOWN} down(20000); const spin = (n) => n && spin(n - 1) + spin(n - 1); spin(99);`,
    { ending: "time_limit", limitation: "recursion", differs: "slow deep recursion" },
  ),
  program(
    "deep recursion through a constructor",
    "class Link { constructor(n) { this.rest = n && new Link(n - 1); } } try { new Link(1e5); } catch {}",
    { limitation: "recursion", differs: "recursion through other paths" },
  ),
];
