// How console.log shows its arguments.

/** @param {ReturnType<typeof import("./node-guards.cjs").createGuards>} guards */
function createFormatting(guards) {
  "use strict";
  // biome-ignore lint/suspicious/noShadowRestrictedNames: A sloppy program may assign to these.
  const { Array, Error, Map, Number, Object, Set, String } = globalThis;
  const { unsupported } = guards;

  const MOST_CALLS_SHOWN = 10;

  /** Only V8 begins a stack with the error. The others list "name@place" alone.
   * @param {Error} error */
  function describeError(error) {
    const stack = `${error.stack}`;
    if (!/^[^\s@]*@/.test(stack)) return stack;
    const calls = stack.trim().split("\n").slice(0, MOST_CALLS_SHOWN);
    return [error, ...calls.map((call) => call.replace(/^(.*?)@(.*)/, "    at $1 ($2)"))].join(
      "\n",
    );
  }

  /** Exact for primitives; for the rest, on one line, where Node would wrap a long value.
   * @param {any} value @returns {string} */
  function inspect(value, depth = 0) {
    if (typeof value === "string") return `'${JSON.stringify(value).slice(1, -1)}'`;
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value === "function") return `[Function: ${value.name}]`;
    if (typeof value !== "object" || !value) return Object.is(value, -0) ? "-0" : String(value);
    if (value instanceof Error) return describeError(value);
    if (depth > 2) return Array.isArray(value) ? "[Array]" : "[Object]";

    const show = (/** @type {unknown} */ item) => inspect(item, depth + 1);
    /** @param {string} open @param {string[]} items @param {string} close */
    const list = (open, items, close) =>
      items.length ? `${open} ${items.join(", ")} ${close}` : open + close;
    const kind = value.constructor?.name ?? "Object";
    if (Array.isArray(value)) return list("[", Array.from(value, show), "]");
    if (value instanceof Set) return list(`Set(${value.size}) {`, Array.from(value, show), "}");
    if (value instanceof Map) {
      const pairs = Array.from(value, ([key, item]) => `${show(key)} => ${show(item)}`);
      return list(`Map(${value.size}) {`, pairs, "}");
    }
    if (value.BYTES_PER_ELEMENT) {
      return list(`${kind}(${value.length}) [`, Array.from(value, show), "]");
    }
    const fields = Object.entries(value).map(
      ([key, item]) => `${/^[a-z_]\w*$/i.test(key) ? key : show(key)}: ${show(item)}`,
    );
    return list(kind === "Object" ? "{" : `${kind} {`, fields, "}");
  }

  const display = (/** @type {unknown} */ value) =>
    typeof value === "string" ? value : inspect(value);

  /** @param {string} letter @param {any} value */
  function formatPlaceholder(letter, value) {
    if (letter === "c") return "";
    if (letter === "j") return `${JSON.stringify(value)}`;
    if (letter === "o" || letter === "O") return inspect(value);
    if (letter === "f") return inspect(Number.parseFloat(value));
    if (typeof value === "bigint") return inspect(value);
    if (letter === "d") return inspect(Number(value));
    // biome-ignore lint/correctness/useParseIntRadix: Node reads "0x10" as 16 here.
    if (letter === "i") return inspect(Number.parseInt(value));
    return Object(value) === value ? unsupported("%s with an object") : display(value);
  }

  /** @param {unknown[]} values */
  function format(...values) {
    const [template, ...rest] = values;
    if (typeof template !== "string" || !rest.length) return values.map(display).join(" ");
    const filled = template.replace(/%([%cdfijoOs])/g, (placeholder, letter) => {
      if (letter === "%") return "%";
      return rest.length ? formatPlaceholder(letter, rest.shift()) : placeholder;
    });
    return [filled, ...rest].map(display).join(" ");
  }

  return { inspect, format };
}

module.exports = { createFormatting };
