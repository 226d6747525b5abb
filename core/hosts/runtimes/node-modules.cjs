// What `require` gives. Editors add imports by themselves, so any of Node's modules, and any name
// in one, may be imported. What the shims lack stops the program only when it is used.

/**
 * @param {string} filename
 * @param {ReturnType<typeof import("./node-guards.cjs").createGuards>} guards
 * @param {ReturnType<typeof import("./node-path.cjs").createPath>} paths
 * @param {Record<string, object>} imitated The members that the shims have, by module.
 */
function createModules(filename, guards, paths, imitated) {
  "use strict";
  // biome-ignore lint/suspicious/noShadowRestrictedNames: A sloppy program may assign to these.
  const { Error, Map, Object, Proxy, Reflect } = globalThis;
  const { unsupported, rejectArgument } = guards;
  const { dirname, resolve } = paths;

  const MODULES = `assert assert/strict async_hooks buffer child_process cluster console constants
    crypto dgram diagnostics_channel dns dns/promises domain events fs fs/promises http http2 https
    inspector inspector/promises module net os path path/posix path/win32 perf_hooks process
    punycode querystring readline readline/promises repl stream stream/consumers stream/promises
    stream/web string_decoder sys timers timers/promises tls trace_events tty url util util/types
    v8 vm wasi worker_threads zlib _http_agent _http_client _http_common _http_incoming
    _http_outgoing _http_server _stream_duplex _stream_passthrough _stream_readable
    _stream_transform _stream_wrap _stream_writable _tls_common _tls_wrap
    node:sea node:sqlite node:test node:test/reporters`.split(/\s+/);
  const USES = `apply construct defineProperty deleteProperty get getOwnPropertyDescriptor
    getPrototypeOf has ownKeys set`.split(/\s+/);

  /** @type {Map<string, object>} */
  const loaded = new Map();

  /** @param {string} what @param {ProxyHandler<object>} [allowed] @returns {object} */
  function standIn(what, allowed) {
    const refusals = Object.fromEntries(USES.map((use) => [use, () => unsupported(what)]));
    // A class, since only a proxy of one can be both called and constructed.
    return new Proxy(class {}, { ...refusals, ...allowed });
  }

  /** @param {string} name */
  function createModule(name) {
    const members = imitated[name];
    /** @param {object} _ @param {string | symbol} key */
    function get(_, key) {
      if (members && key in members) return Reflect.get(members, key);
      if (typeof key === "symbol") return members ? undefined : unsupported(`the module ${name}`);
      return key === "then" ? undefined : standIn(`${name}.${key}`);
    }
    return members ? new Proxy(members, { get }) : standIn(`the module ${name}`, { get });
  }

  /** @param {string} request @returns {never} */
  function rejectUnknown(request) {
    if (request.startsWith("node:")) {
      const error = new Error(`No such built-in module: ${request}`);
      throw Object.assign(error, { code: "ERR_UNKNOWN_BUILTIN_MODULE" });
    }
    const file = /^[./]/.test(request) ? resolve(request) : "";
    if ([dirname, filename].includes(file) || `${file}.js` === filename || /^\/dev\//.test(file)) {
      unsupported(`the module ${request}`);
    }
    throw Object.assign(new Error(`Cannot find module '${request}'`), { code: "MODULE_NOT_FOUND" });
  }

  return (/** @type {unknown} */ request) => {
    if (typeof request !== "string") return rejectArgument("id", "string");
    const name = request.replace(/^node:/, "");
    if (!MODULES.includes(name) && !MODULES.includes(request)) rejectUnknown(request);
    if (!loaded.has(name)) loaded.set(name, createModule(name));
    return loaded.get(name);
  };
}

module.exports = { createModules };
