// The exports of judge.wasm that write and read what a link says of a program.
import type { CodeLanguage } from "../runners/contract";
import { Core, type Exports } from "./core";
import type { Verdict } from "./judge-core";

interface Said {
  verdict?: Verdict;
  language?: CodeLanguage;
  moment?: number;
  line?: number;
  step?: number;
}

export interface Claim extends Said {
  /** Of a wrong answer: the first value that differs, from 0, as printed and as worked out here. */
  difference?: number;
  printed?: string;
  expected?: string;
}

interface ClaimExports extends Exports {
  snakedice_add_claim(moment: number, line: number, step: number, length: number): number;
  snakedice_read_claim(length: number): number;
}

export class ClaimCore extends Core<ClaimExports> {
  /** `link` is a plain one, to the input that is open. */
  addClaim(link: string, said: Said, output = ""): ReturnType<Core["writeLink"]> {
    const { language = "", verdict = "", moment = -1, line = -1, step = -1 } = said;
    const length = this.request([link, language, verdict, output].join("\n"));
    return this.reply(this.wasm.snakedice_add_claim(moment, line, step, length));
  }

  /** The link's input must be open. */
  readClaim(address: string): Claim {
    return this.reply(this.wasm.snakedice_read_claim(this.request(address)));
  }
}
