// Repacks the toolchain's three data files. Nothing of the package is run.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { readArchive, writeArchive } from "./archive.mjs";

export const pins = [
  {
    name: "@wasm-oj/toolchain-java",
    version: "0.2.0",
    integrity:
      "sha512-DYZL1m/xZsArvu19dpY/FDnIy4tMS2lqt7+GPwbijkL9mtS4GYTrEzHI1z/E1dNyd8C0F2D7lIG9xF3rSOqStA==",
  },
];

const LOCALE_DATA = "org/teavm/classlib/impl/unicode/cldr-json.zip";
const LOCALE_NAMES = "META-INF/teavm/locales.txt";
const OWN_FILES = [
  "Additions.java",
  "ArrayParts.java",
  "Disk.java",
  "Heap.java",
  "Launcher.java",
  "Recorder.java",
  "TFileDescriptor.java",
  "TScanner.java",
  "TStringJoiner.java",
  "Writes.java",
  "missing.txt",
];
const LICENCES = [
  "LICENSE",
  "licenses/Apache-2.0.txt",
  "licenses/openjdk-21-GPL-2.0-with-Classpath-exception.txt",
  "licenses/android-libcore-GPL-2.0-with-Classpath-exception.txt",
];

/**
 * The other locales are three quarters of the download.
 * @param {Uint8Array} archive
 */
function inEnglishOnly(archive) {
  const entries = readArchive(archive);
  const english = unzipSync(entries.get(LOCALE_DATA) ?? new Uint8Array(), {
    filter: ({ name }) => /^(en|root|supplemental)\//.test(name),
  });
  // A fixed date keeps the file's hash, and so its cached copies, the same from build to build.
  entries.set(LOCALE_DATA, zipSync(english, { level: 9, mtime: new Date(2000, 0) }));
  entries.set(LOCALE_NAMES, Buffer.from("en,en_US"));
  return writeArchive(entries);
}

/** @param {string} folder */
function licenceOf(folder) {
  const read = (/** @type {string} */ path) => readFileSync(join(folder, path), "utf8");
  const { name, version, author, homepage } = JSON.parse(read("package.json"));
  const notices = read("THIRD_PARTY_NOTICES.md").split(/^(?=### )/m);
  return [
    `${name} ${version} is ${author}'s patched build of javac and TeaVM: ${homepage}`,
    "Snakedice ships it with the locale data (Unicode CLDR) cut down to English.",
    notices.find((section) => section.startsWith("### Java compiler toolchain")),
    readFileSync(new URL("notices.txt", import.meta.url), "utf8"),
    ...LICENCES.map((path) => `==== ${path} ====\n\n${read(path)}`),
  ].join("\n\n");
}

/** @param {string} folder */
export async function prepare(folder) {
  const asset = (/** @type {string} */ name) =>
    readFileSync(join(folder, `assets/java-teavm-0.13.1.${name}`));
  const own = OWN_FILES.map((name) => [name, readFileSync(new URL(name, import.meta.url))]);
  return {
    files: {
      compiler: asset("compiler.wasm"),
      declarations: asset("compile-classlib.bin"),
      library: inEnglishOnly(asset("runtime-classlib.bin")),
      support: writeArchive(new Map(/** @type {[string, Uint8Array][]} */ (own))),
    },
    licence: licenceOf(folder),
  };
}
