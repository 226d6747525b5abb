import type { Runner } from "../contract";
import { serveRpc } from "../rpc-server";
import { Compiler } from "./compiler";
import { Executable, type Program } from "./executable";

// An engine compiles each of clang's own functions when it is first called, and these call most.
const WARM_UP = {
  c: `#include <stdio.h>
    int grid[9][9];
    int main(void) {
      int n, sum = 0;
      while (scanf("%d", &n) == 1) for (int i = 0; i < n; i++) sum += grid[i % 9][n]++;
      printf("%d", sum);
    }`,
  cpp: `#include <bits/stdc++.h>
    int main() {
      std::queue<int> waiting;
      for (int n; std::cin >> n;) waiting.push(n);
      std::cout << waiting.front() << "\\n";
    }`,
};

let compiler: Compiler;
let executable: Executable;

const runner: Runner = {
  async load(files) {
    compiler = await Compiler.load(files);
  },
  async warmUp(chosen) {
    const language = chosen === "c" ? "c" : "cpp";
    const fileName = `Main.${language}`;
    const code = WARM_UP[language];
    await compiler.compile({ language, code, fileName, mainClass: "", megabytes: 128 });
  },
  compile: (source) => compiler.compile(source),
  async prepare(program) {
    executable = await Executable.prepare(program as Program);
  },
  run: (input, limits) => executable.run(input, limits),
};

serveRpc(runner);
