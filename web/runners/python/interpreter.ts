// One CPython, put back to a snapshot before each compile and each run.
import type { Limits, RunResult } from "../contract";
import { cutAsFull, MOST_WORDS, RECORDING_SHARE_OF_TIME } from "../recording-writer";
import { isStackOverflow } from "../streams";
import { Disk, ENVIRONMENT } from "./disk";
import { Driver, type Outcome } from "./driver";
import { type Emscripten, instantiate, type Pointer } from "./emscripten";
import { RunMonitor, Stop } from "./run-monitor";
import { Snapshot } from "./snapshot";

export interface Program {
  fileName: string;
  code: string;
  records?: boolean;
}

interface Prepared {
  program: Program;
  snapshot: Snapshot;
  deepSnapshot?: Snapshot;
  words?: Pointer;
}

const NO_PROGRAM: Program = { fileName: "Main.py", code: "" };
/** For the words, the shadows, and the objects that those keep alive. */
const RECORDER_MEGABYTES = 256;

/** The interpreter's hooks are fixed when it is made, and the monitor changes with each run. */
let monitor = new RunMonitor();

export class Interpreter {
  private readonly disk: Disk;
  private readonly driver: Driver;
  private readonly fresh: Snapshot;
  private prepared?: Prepared;
  private wasAbandoned = false;

  private constructor(
    private readonly python: Emscripten,
    library: ArrayBuffer,
  ) {
    Object.assign(python.ENV, ENVIRONMENT);
    this.disk = new Disk(python.FS, library, {
      onOutput: (bytes) => monitor.writeOutput(bytes),
      onError: (bytes) => monitor.writeError(bytes),
      onFile: (size) => monitor.countFileBytes(size),
    });
    this.disk.reset(NO_PROGRAM.fileName, NO_PROGRAM.code, "");
    this.driver = new Driver(python);
    this.fresh = new Snapshot(python);
  }

  static async start(glue: string, wasm: ArrayBuffer, library: ArrayBuffer): Promise<Interpreter> {
    const python = await instantiate(glue, wasm, {
      onTick: () => monitor.checkTime(),
      onGrowth: (heapEnd) => monitor.checkMemory(heapEnd),
      onExit: (status) => {
        throw new Stop(status & 0xff ? "runtime_error" : "accepted", status & 0xff);
      },
    });
    return new Interpreter(python, library);
  }

  /** A program that records is given the list of its `words`. */
  compile(program: Program): Outcome & { words?: Pointer } {
    this.reset(this.fresh, program, "");
    try {
      const outcome = this.driver.compile(program.fileName);
      const records = program.records && outcome.ending === "accepted";
      return records ? { ...outcome, words: this.driver.addRecorder() } : outcome;
    } catch (thrown) {
      return this.explain(thrown);
    }
  }

  /** Leaves the bytecode of the modules that `code` imports on the disk. */
  precompileImports(code: string): void {
    this.compile({ ...NO_PROGRAM, code });
    this.driver.importAhead();
  }

  prepare(program: Program): void {
    this.prepared = undefined;
    let { ending, errors, words } = this.compile(program);
    if (ending !== "accepted") {
      throw new Error(`The program does not compile. ${errors}`);
    }
    try {
      this.driver.importAhead();
    } catch {
      ({ words } = this.compile(program)); // Each run will meet the same trouble, and can report it.
    }
    this.prepared = { program, words, snapshot: new Snapshot(this.python) };
  }

  run(input: string, limits: Limits): RunResult {
    if (!this.prepared) {
      throw new Error("No program has been prepared.");
    }
    const { program, snapshot } = this.prepared;
    const deadline = Date.now() + limits.milliseconds;
    const ran = this.runFrom(snapshot, program, input, limits);
    if (ran.limitation?.kind !== "recursion") {
      return ran;
    }
    this.prepared.deepSnapshot ??= this.deepened(snapshot, program);
    const rest = { ...limits, milliseconds: deadline - Date.now() };
    const deep = this.runFrom(this.prepared.deepSnapshot, program, input, rest);
    // That way takes more time and memory, so running out of either proves nothing.
    return deep.ending === "time_limit" || deep.ending === "memory_limit" ? ran : deep;
  }

  private deepened(snapshot: Snapshot, program: Program): Snapshot {
    this.reset(snapshot, program, "");
    this.driver.deepen();
    return new Snapshot(this.python);
  }

  private runFrom(snapshot: Snapshot, program: Program, input: string, limits: Limits): RunResult {
    this.reset(snapshot, program, input);
    const words = this.prepared?.words;
    if (words) {
      return this.record(snapshot, words, limits);
    }
    monitor = new RunMonitor(limits, snapshot.heapEnd);
    return this.execute();
  }

  private record(snapshot: Snapshot, words: Pointer, limits: Limits): RunResult {
    const { mostWords = MOST_WORDS } = limits;
    const milliseconds = limits.milliseconds * RECORDING_SHARE_OF_TIME;
    const megabytes = limits.megabytes + RECORDER_MEGABYTES;
    const written = () => this.python._PyList_Size(words);
    monitor = new RunMonitor({ milliseconds, megabytes }, snapshot.heapEnd);
    monitor.isFull = () => written() >= mostWords;
    const ran = this.execute();
    monitor = new RunMonitor();
    const length = this.wasAbandoned ? written() : this.driver.recordedLength();
    const recording = this.driver.integersOf(words, Math.min(length, mostWords));
    return ran.ending === "time_limit" || length >= mostWords
      ? { ...ran, ending: "time_limit", recording: cutAsFull(recording, mostWords) }
      : { ...ran, recording };
  }

  private execute(): RunResult {
    this.wasAbandoned = false;
    let outcome: Outcome;
    try {
      outcome = this.driver.run();
      // A memory that an earlier run enlarged can be overfilled without growing.
      monitor.checkMemory(this.python._sbrk(0) >>> 0);
    } catch (thrown) {
      this.wasAbandoned = true;
      outcome = this.explain(thrown);
    }
    const { streams } = monitor;
    streams.writeError(outcome.errors);
    return { ...outcome, output: streams.output, errors: streams.errors };
  }

  private reset(snapshot: Snapshot, { fileName, code }: Program, input: string): void {
    monitor = new RunMonitor();
    snapshot.restore();
    this.disk.reset(fileName, code, input);
  }

  private explain(thrown: unknown): Outcome {
    if (thrown instanceof Stop) {
      const { ending, status } = thrown;
      return (ending === "time_limit" && this.locateTimeout()) || { ending, status, errors: "" };
    }
    const kind = isStackOverflow(thrown) ? "recursion" : "runtime";
    return {
      ending: "runtime_error",
      status: 1,
      errors: "",
      limitation: { kind, detail: `${thrown}` },
    };
  }

  private locateTimeout(): Outcome | undefined {
    try {
      return this.driver.describeTimeout();
    } catch {
      return undefined; // The verdict is then given without a line.
    }
  }
}
