// Fills build/package, which is what the npm package ships: the library with its types, the
// command, and a site without the language runtimes for the command's links to open.
// Usage: node web/tools/package.mjs
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { bundle, root } from "./bundle.mjs";

const folder = join(root, "build/package");
const site = join(folder, "site");
const types = join(root, "build/types");

/** @type {(script: string, ...words: string[]) => void} */
function run(script, ...words) {
  const env = { ...process.env, SNAKEDICE_LIGHT: "1" };
  execFileSync(process.execPath, [join(root, script), ...words], {
    cwd: root,
    env,
    stdio: "inherit",
  });
}

fs.rmSync(folder, { recursive: true, force: true });
run("web/tools/build.mjs", site);
run("web/tools/runtimes.mjs", site);

fs.copyFileSync(join(site, "LICENSE.txt"), join(folder, "LICENSE.txt"));

const library = await bundle("wasm/library.ts", { asModule: true });
fs.writeFileSync(join(folder, "library.js"), library.script);
const command = await bundle("../core/hosts/node/command.ts", { asModule: true });
fs.writeFileSync(join(folder, "command.js"), `#!/usr/bin/env node\n${command.script}`, {
  mode: 0o755,
});
fs.copyFileSync(join(root, "build/wasm/command.wasm"), join(folder, "command.wasm"));

run(
  "node_modules/typescript/bin/tsc",
  ...["--ignoreConfig", "--declaration", "--emitDeclarationOnly", "--noCheck", "--strict"],
  ...["--outDir", types, "web/wasm/library.ts"],
);
for (const name of ["library.d.ts", "replies.d.ts"]) {
  fs.copyFileSync(join(types, name), join(folder, name));
}
