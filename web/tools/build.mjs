// Bundles the page. Usage: node web/tools/build.mjs [OUTPUT_FOLDER]
// The wasm goes inside one classic script, because file:// allows neither fetch nor modules.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("../..", import.meta.url));
const web = join(root, "web");
const site = resolve(process.argv[2] ?? join(root, "build/site"));

/** @returns {string} a module that gathers the folder of each problem in the core's list */
function problemsModule() {
  const list = readFileSync(join(root, "core/problems/list.h"), "utf8");
  const names = [...list.matchAll(/^PROBLEM\((\w+)\)/gm)].map((match) => match[1]);
  const parts = names.map(
    (name) => `
      import * as ${name}Scene from "./${name}/scene";
      import * as ${name}Builder from "./${name}/builder";
      import ${name}Examples from "./${name}/examples.json";
      import ${name}English from "./${name}/en.json";
      import ${name}Korean from "./${name}/ko.json";
      const ${name} = {
        scene: ${name}Scene.scene,
        builder: ${name}Builder,
        examples: ${name}Examples,
        phrases: { en: ${name}English, ko: ${name}Korean },
      };`,
  );
  return `${parts.join("")} export default { ${names.join()} };`;
}

/** @type {import("esbuild").Plugin} */
const buildModules = {
  name: "build-modules",
  setup(bundler) {
    bundler.onResolve({ filter: /^build:/ }, ({ path }) => ({ path, namespace: "build" }));
    bundler.onLoad({ filter: /^build:wasm$/, namespace: "build" }, () => ({
      contents: readFileSync(join(root, "build/wasm/snakedice.wasm")),
      loader: "binary",
    }));
    bundler.onLoad({ filter: /^build:problems$/, namespace: "build" }, () => ({
      contents: problemsModule(),
      resolveDir: join(web, "problems"),
    }));
  },
};

const { outputFiles } = await build({
  entryPoints: { app: join(web, "main.ts"), open: join(web, "open.ts") },
  outdir: site,
  bundle: true,
  minify: true,
  write: false,
  charset: "utf8",
  format: "iife",
  target: ["es2021", "safari15.4"],
  define: { PUBLIC_URL: JSON.stringify(process.env.SNAKEDICE_PUBLIC_URL ?? "") },
  plugins: [buildModules],
});

mkdirSync(site, { recursive: true });
const hash = createHash("sha256");
for (const { path, contents } of outputFiles) {
  writeFileSync(path, contents);
  hash.update(contents);
}
// The hash keeps a browser from pairing a new page with a cached script.
const page = readFileSync(join(web, "index.html"), "utf8");
writeFileSync(
  join(site, "index.html"),
  page.replaceAll("%BUILD%", hash.digest("hex").slice(0, 10)),
);
copyFileSync(join(web, "icon.svg"), join(site, "icon.svg"));
copyFileSync(join(root, "LICENSE"), join(site, "LICENSE.txt"));
