// The only file that touches wasm memory. The replies are described in docs/formats.md.

export type Severity = "error" | "warning" | "info";

export interface Note {
  severity: Severity;
  id: string;
  text: string;
  line?: number;
  column?: number;
  offset?: number;
  length?: number;
}

interface ReadingBase {
  messages: Note[];
  moreMessages: number;
}

export interface Solved extends ReadingBase {
  outcome: "valid" | "outside";
  steps: number;
  answer: string;
  setup: unknown;
}

export interface Unreadable extends ReadingBase {
  outcome: "unreadable";
}

export type Reading = Solved | Unreadable;

export interface Frame<State = unknown> {
  step: number;
  event: { id: string };
  text: string;
  state: State;
}

export interface OpenedLink {
  status: "empty" | "problem" | "input" | "cut" | "damaged" | "newer";
  problem: string | null;
  input: string;
  step: number;
}

export type Slots = Record<string, string | number>;
export type Size = "tiny" | "mid" | "max";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  snakedice_request(): number;
  snakedice_request_capacity(): number;
  snakedice_reply(): number;
  snakedice_problems(): number;
  snakedice_set_phrases(length: number): number;
  snakedice_say(length: number): number;
  snakedice_open(problem: number, length: number): number;
  snakedice_seek(step: number): number;
  snakedice_write_link(step: number, baseLength: number): number;
  snakedice_read_link(length: number): number;
  snakedice_generate(problem: number, seed: number, sizeLength: number): number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

function nulEnded(parts: (string | number)[]): string {
  return parts.map((part) => `${String(part).replaceAll("\0", "")}\0`).join("");
}

/** One instance of the C core. It holds one input at a time: the last that was opened. */
export class Core {
  private constructor(private readonly wasm: Exports) {}

  static async load(bytes: BufferSource): Promise<Core> {
    const { instance } = await WebAssembly.instantiate(bytes);
    const wasm = instance.exports as unknown as Exports;
    wasm._initialize();
    return new Core(wasm);
  }

  problems(): { id: string; name: string }[] {
    type Reply = { problems: { id: string; name: string }[] };
    return this.reply<Reply>(this.wasm.snakedice_problems()).problems;
  }

  setPhrases(phrases: Record<string, string>): void {
    const table = nulEnded(Object.entries(phrases).flat());
    this.reply(this.wasm.snakedice_set_phrases(this.request(table)));
  }

  say(key: string, slots: Slots = {}): string {
    const request = nulEnded([key, ...Object.entries(slots).flat()]);
    return this.reply<{ text: string }>(this.wasm.snakedice_say(this.request(request))).text;
  }

  open(problem: string, text: string): Reading {
    return this.reply(this.wasm.snakedice_open(Number(problem), this.request(text)));
  }

  seek(step: number): Frame {
    return this.reply(this.wasm.snakedice_seek(step));
  }

  writeLink(base: string, step: number): { link: string; local: boolean } {
    return this.reply(this.wasm.snakedice_write_link(step, this.request(base)));
  }

  readLink(address: string): OpenedLink {
    return this.reply(this.wasm.snakedice_read_link(this.request(address)));
  }

  generate(problem: string, size: Size, seed: number): string {
    const length = this.wasm.snakedice_generate(Number(problem), seed, this.request(size));
    return this.reply<{ input: string }>(length).input;
  }

  /** Text that does not fit is passed as a full buffer, which the core refuses by its length. */
  private request(text: string): number {
    const capacity = this.wasm.snakedice_request_capacity();
    const buffer = new Uint8Array(this.wasm.memory.buffer, this.wasm.snakedice_request(), capacity);
    const { read, written } = encoder.encodeInto(text, buffer);
    return read < text.length ? capacity : written;
  }

  private reply<Reply>(length: number): Reply {
    if (length < 0) {
      throw new Error("The core refused the call.");
    }
    const bytes = new Uint8Array(this.wasm.memory.buffer, this.wasm.snakedice_reply(), length);
    return JSON.parse(decoder.decode(bytes));
  }
}
