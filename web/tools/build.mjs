// Builds the site. Usage: node web/tools/build.mjs [OUTPUT_FOLDER]
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { bundle, root, web } from "./bundle.mjs";

const site = resolve(process.argv[2] ?? join(root, "build/site"));
const page = readFileSync(join(web, "index.html"), "utf8").replace(/\n\s*(<!--.*-->)?/g, "\n");
const icon = readFileSync(join(web, "icon.svg"), "utf8");

/** @type {(text: string, encoding: "hex" | "base64") => string} */
const hashOf = (text, encoding) => createHash("sha256").update(text).digest(encoding);

/** @type {(name: string, text: string) => void} */
const write = (name, text) => writeFileSync(join(site, name), text);

/**
 * A name that holds its file's hash can never be answered with another release's file.
 * @type {(name: string, text: string) => string}
 */
function writeHashed(name, text) {
  const hashed = name.replace(".", `-${hashOf(text, "hex").slice(0, 10)}.`);
  write(hashed, text);
  return hashed;
}

/**
 * The page as one file, under a policy that allows just its own script and style. The script is
 * left out: the running page supplies its own text, so that it is not downloaded twice.
 * @type {(script: string, style: string) => string}
 */
function replayTemplateOf(script, style) {
  const policy = `script-src 'sha256-${hashOf(script, "base64")}' 'wasm-unsafe-eval'; style-src 'sha256-${hashOf(style, "base64")}'; img-src data:;`;
  return page
    .replace(/script-src .* img-src 'self';/, policy)
    .replace(/<title>.*<\/title>/, "<title>%TITLE%</title>")
    .replace(/<meta name="snakedice-export".*>/, '<meta name="snakedice-link" content="%LINK%">')
    .replace(/<script .*<\/script>/, "")
    .replace("</body>", "<script>%SCRIPT%</script></body>")
    .replace(/<link rel="stylesheet".*>/, () => `<style>${style}</style>`)
    .replaceAll('"icon.svg"', `"data:image/svg+xml;base64,${btoa(icon)}"`);
}

mkdirSync(site, { recursive: true });
for (const name of readdirSync(site).filter((each) => /^(app|export)[-.]/.test(each))) {
  rmSync(join(site, name));
}

const app = await bundle("main.ts", {
  constants: { PUBLIC_URL: process.env.SNAKEDICE_PUBLIC_URL ?? "" },
});
const script = `(function snakedicePage(){${app.script}})();`;
const exporter = await bundle("export/main.ts", {
  replayTemplate: replayTemplateOf(script, app.style),
});
const names = {
  SCRIPT: writeHashed("app.js", script),
  STYLE: writeHashed("app.css", app.style),
  EXPORT: writeHashed("export.js", exporter.script),
};
const index = Object.entries(names).reduce(
  (text, [part, name]) => text.replace(`%${part}%`, name),
  page,
);
const RELEASE = {
  id: hashOf(index + icon, "hex").slice(0, 10),
  files: [names.SCRIPT, names.STYLE, "icon.svg"],
  onDemand: names.EXPORT,
};

write("index.html", index);
write("icon.svg", icon);
write("service-worker.js", (await bundle("service-worker.ts", { constants: { RELEASE } })).script);
write("open.js", (await bundle("open.ts")).script);
const gifencLicence = readFileSync(join(root, "node_modules/gifenc/LICENSE.md"), "utf8");
write(
  "LICENSE.txt",
  `${readFileSync(join(root, "LICENSE"), "utf8")}\n\nThe export code includes gifenc:\n\n${gifencLicence}`,
);
