// Prints missing.txt: what the JDK on the PATH has, and the toolchain's patched library lacks.
// Usage: npx esbuild list-missing.ts --bundle --platform=node | node - COMPILE_CLASSLIB.bin
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { patched } from "./patch";

interface Declared {
  parents: string[];
  /** Fields by name, methods and constructors as name(descriptors). */
  members: string[];
}

const output = (program: string, words: string[]) =>
  execFileSync(program, words, { encoding: "utf8", maxBuffer: 2 ** 28 });
const packageOf = (name: string) => name.slice(0, name.lastIndexOf("."));
const simpleName = (name: string) => name.replace(/.*[.$]/, "");

function withoutGenerics(text: string): string {
  const shorter = text.replace(/<[^<>]*>/g, "");
  return shorter === text ? text : withoutGenerics(shorter);
}

function declaredIn(classes: string[]): Map<string, Declared & { isPublic: boolean }> {
  const blocks = withoutGenerics(output("javap", ["-protected", "-s", ...classes])).split("\n}\n");
  return new Map(
    blocks.filter(Boolean).map((block) => {
      const [heading = "", name = "", rest = ""] =
        /^.*(?:class|interface) (\S+)(.*)\{/m.exec(block) ?? [];
      const found = block.matchAll(/([\w$]+)(?:\(.*)?;\n +descriptor: (\(.*\))?/g);
      const members = [...found].map(([, member = "", types = ""]) => simpleName(member) + types);
      const parents = rest.match(/[\w.]+\.[\w$]+/g) ?? [];
      return [name, { parents, members, isPublic: heading.startsWith("public") }];
    }),
  );
}

function inherited(all: Map<string, Declared>, name: string): string[] {
  const { parents = [], members = [] } = all.get(name) ?? {};
  const above = parents
    .filter((parent) => parent !== name)
    .flatMap((parent) =>
      inherited(all, parent).filter((member) => !member.startsWith(`${simpleName(parent)}(`)),
    );
  return [...members, ...above];
}

function libraryClasses(archive: string) {
  const folder = fs.mkdtempSync(join(tmpdir(), "declarations-"));
  const paths = [...patched(fs.readFileSync(archive), "declarations")]
    .filter(([path]) => path.startsWith("java/"))
    .map(([, bytes], index) => {
      fs.writeFileSync(join(folder, `${index}.class`), bytes);
      return join(folder, `${index}.class`);
    });
  const classes = declaredIn(paths);
  fs.rmSync(folder, { recursive: true });
  return classes;
}

function jdkClassNames(): string[] {
  const home = join(fs.realpathSync(output("which", ["javap"]).trim()), "../..");
  const listing = output(join(home, "bin/jimage"), ["list", join(home, "lib/modules")]);
  const paths = listing.match(/(?<= )(javax?|org\/(w3c|xml))\/[\w/]+(\$[A-Z]\w*)*(?=\.class)/g);
  return (paths ?? []).map((path) => path.replaceAll("/", "."));
}

/** Those outside the standard, such as com.sun.source.tree, which editors import by accident. */
function exportedPackages(): string[] {
  const modules = output("java", ["--list-modules"]).match(/^jdk[\w.]+/gm) ?? [];
  return modules.flatMap(
    (name) => output("java", ["--describe-module", name]).match(/(?<=^exports )\S+/gm) ?? [],
  );
}

const withArity = (member: string) =>
  member.replace(/\((.*)\)/, (_, types) => `/${types.match(/\[*(L[^;]+;|.)/g)?.length ?? 0}`);

const library = libraryClasses(process.argv[2] ?? "");
const packages = new Set([...library.keys()].map(packageOf));
const names = jdkClassNames();
const jdk = declaredIn(names.filter((name) => packages.has(packageOf(name))));
// Point inherits most of its methods from a package that the library lacks.
const withParents = new Map([...jdk, ...declaredIn(["java.awt.geom.Point2D"])]);
const lines = new Set(
  [...names.map(packageOf), ...exportedPackages()].filter((name) => !packages.has(name)),
);
const absent = new Map<string, string[]>();
for (const [name] of [...jdk].filter(([, { isPublic }]) => isPublic)) {
  if (library.has(name)) {
    const present = new Set([name, "java.lang.Object"].flatMap((each) => inherited(library, each)));
    const lacking = inherited(withParents, name).filter((member) => !present.has(member));
    absent.set(name, [...(absent.get(name) ?? []), ...lacking.map(withArity)]);
  } else {
    const owner = name.includes("$") ? name.replace(/\$\w+$/, "") : packageOf(name);
    if (packages.has(owner) || library.has(owner)) {
      absent.set(owner, [...(absent.get(owner) ?? []), simpleName(name)]);
    }
  }
}
for (const [owner, members] of [...absent].filter(([, { length }]) => length > 0)) {
  lines.add([owner, ...new Set(members.sort())].join(" "));
}
console.log([...lines].sort().join("\n"));
