// Takes clang, lld and the WASI libraries from YoWASP's package, and precompiles what it can.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { C, CPP, HEADER, LIBRARIES, LINE_TABLES, PRECOMPILED, SUPPORT } from "./flags.mjs";
import { Llvm } from "./llvm.mjs";
import { filesIn } from "./tar.mjs";

export const pins = [
  {
    name: "@yowasp/clang",
    version: "22.0.0-git20695-13",
    integrity:
      "sha512-nNIUdoQKrttdSEvO7gpkgczB1fhRtiWEqxYNJHloD9EBf0HBu1bvcYnkTYTmUacXDItRGTFWnogWKnfSe+04Cg==",
  },
];

/** The rest of the package's headers are for other processors and for C++03. */
const WANTED_HEADER =
  /^include\/(c\+\+\/v1\/(?!__cxx03)|wasm32-wasip1\/|(__)?(std|float)\w*\.h|(inttypes|iso646|limits|tgmath)\.h)/;

const beside = (/** @type {string} */ name) => readFileSync(new URL(name, import.meta.url));

/**
 * GCC's sort takes an operator< that is not const, and many solutions have one.
 * @param {Buffer} archive changed in place, so the new text is as long as the old
 */
function allowNonConstLess(archive) {
  const comparison = [...filesIn(archive)].find(({ path }) =>
    path.endsWith("v1/__algorithm/comp.h"),
  );
  const before = "const _Tp& __lhs, const _Up& __rhs";
  const at = Buffer.from(comparison?.contents ?? []).indexOf(before);
  if (!comparison || at < 0) {
    throw new Error("libc++'s default comparison is not as expected");
  }
  comparison.contents.set(Buffer.from("_Tp&& __lhs, _Up&& __rhs".padEnd(before.length)), at);
}

/** @param {string} folder */
export async function prepare(folder) {
  const compiler = readFileSync(join(folder, "gen/llvm.core.wasm"));
  const archive = readFileSync(join(folder, "gen/llvm-resources.tar"));
  allowNonConstLess(archive);
  const system = [...filesIn(archive)].filter(
    ({ path }) => WANTED_HEADER.test(path) || LIBRARIES.includes(path),
  );
  const llvm = new Llvm(await WebAssembly.compile(compiler));
  for (const { path, contents } of system) {
    llvm.write(`usr/${path}`, contents);
  }
  const header = beside("stdc++.h");
  llvm.write(HEADER, header);
  llvm.write("support.c", beside("support.c"));

  /** @type {(product: string, command: string[]) => Promise<Uint8Array>} */
  const make = async (product, command) => {
    const { succeeded, messages } = await llvm.run([...command, "-o", product]);
    if (!succeeded) {
      throw new Error(`${product} did not compile: ${messages}`);
    }
    return llvm.take(product);
  };
  const precompile = ["-emit-pch", "-fpch-instantiate-templates", "-fno-pch-timestamp"];
  return {
    files: {
      "llvm.wasm": compiler,
      "usr.tar": Buffer.concat(system.map(({ record }) => record)),
      [HEADER]: header,
      [SUPPORT]: await make(SUPPORT, [...C, "-emit-obj", "support.c"]),
      [PRECOMPILED]: await make(PRECOMPILED, [
        ...[...CPP, ...LINE_TABLES, ...precompile],
        ...["-x", "c++-header", `/${HEADER}`],
      ]),
    },
    licence: beside("licence.txt").toString(),
  };
}
