const program = (what, code, expectation) => ({
  what,
  file: "a.js",
  code,
  input: "1 2\n",
  ...expectation,
});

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
  program("a flood", "for (;;) console.log('1'.repeat(999));", { ending: "output_limit" }),
  program("deep recursion", "const down = (n) => n && 1 + down(n - 1); down(1e6);", {
    limitation: "recursion",
  }),
  program("a module that the shims lack", "require('os');", { limitation: "library" }),
];
