// Observes a build as a program written against a release would, through nothing but its exports
// and commands. `node tests/support/released.mjs CHECKOUT ID…` prints what tests/frozen keeps of it.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Wording may change. */
const WORDING = ["text", "remark"];

/** These depend on the other problems, or mend a misreading of the release. */
const OPEN_NOTES = ["other_problem", "sides_swapped"];

const ACTIONS = `add apple clear count_up digit drag erase length purifier remove resize set start
  toggle toggle set steer+north steer+east steer+south steer+west`.split(/\s+/);

export function openWasm(checkout, name) {
  const module = new WebAssembly.Module(readFileSync(join(checkout, `build/wasm/${name}.wasm`)));
  const { exports } = new WebAssembly.Instance(module);
  exports._initialize();
  // Made once, as a program may do: the memory of these modules never grows.
  const bytes = Buffer.from(exports.memory.buffer);
  return {
    signatures: Object.entries(exports)
      .filter(([name]) => name.startsWith("snakedice_"))
      .map(([name, { length }]) => `${name}/${length}`),
    /** A string among the arguments is the request, and stands for its length. */
    call(name, ...values) {
      const numbers = values.map((value) =>
        typeof value === "string" ? bytes.write(value, exports.snakedice_request()) : value,
      );
      const length = exports[`snakedice_${name}`](...numbers);
      const start = exports.snakedice_reply();
      return length < 0 ? null : JSON.parse(bytes.toString("utf8", start, start + length));
    },
  };
}

function randomFrom(seed) {
  let state = seed + 1;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) % count;
  };
}

const upTo = (count) => [...Array(count).keys()];

/** Every step of a short run, and of a long one the ends and some between. */
function stepsOf(last) {
  const spread = upTo(41).map((part) => Math.round((part * last) / 40));
  return last <= 150 ? upTo(last + 1) : [1, 2, ...spread, last - 1];
}

/** For each aspect of a problem, a function that gives the values observed. */
export function aspectsOf(checkout, wasm, problem) {
  const id = Number(problem);
  const tool = (args, input) =>
    execFileSync(join(checkout, "build/native/snakedice"), args.map(String), {
      input,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 1 << 28,
    });
  const generate = (seed, size) => wasm.call("generate", id, seed, size).input;
  const small = (count) => upTo(count).map((seed) => generate(seed, seed % 2 ? "mid" : "tiny"));
  const play = (input) => {
    const opened = wasm.call("open", id, input, 1);
    opened.messages = opened.messages.filter((note) => !OPEN_NOTES.includes(note.id));
    const steps = "steps" in opened ? stepsOf(opened.steps) : [];
    return [opened, steps.map((step) => wasm.call("seek", step))];
  };

  return {
    steps: () => [...small(40), generate(1, "max"), generate(2, "max")].map(play),
    trace: () =>
      small(4).map((input) => tool(["trace", id], input).trim().split("\n").map(JSON.parse)),
    links: () =>
      small(10).map((input) => {
        wasm.call("open", id, input, 1);
        return [wasm.call("tidy"), wasm.call("write_link", 0, "https://example.org/\n제목", 0, -1)];
      }),
    /** One value, below the first line, is changed. */
    faults: () =>
      small(300).flatMap((input, seed) => {
        const random = randomFrom(seed);
        const values = [...input.matchAll(/\S+/g)].filter(
          ({ index }) => index > input.indexOf("\n"),
        );
        const [{ index, 0: old }, { 0: other }] = upTo(2).map(() => values[random(values.length)]);
        const value = [other, other, -1, 0, 1, 2, 7, 9, 100, 2048, 20000][random(11)];
        const result = play(input.slice(0, index) + value + input.slice(index + old.length));
        const [{ outcome, messages }] = result;
        const isOfValue = ({ offset, length }) => offset <= index && index < offset + length;
        return outcome === "unreadable" ? [messages.filter(isOfValue)] : [result];
      }),
    edits: () =>
      small(12).map((start, seed) => {
        const random = randomFrom(seed);
        let input = start;
        return upTo(150).map(() => {
          const { steps } = wasm.call("open", id, input, 1);
          const values = upTo(3).map(() => random([3, 6, 11, 102][random(4)]) - (random(9) === 0));
          const action = ACTIONS[random(ACTIONS.length)].replace("+", " ");
          const edited = wasm.call("edit", random(steps + 1), ...values, action);
          input = action === "clear" && random(4) > 0 ? input : (edited.input ?? input);
          return edited;
        });
      }),
    mistakes: () =>
      wasm.call("mistakes", id).mistakes.map((mistake) =>
        [mistake.input, ...small(12)].map((input, variant) => {
          wasm.call("open", id, input, 1);
          const compared = wasm.call("compare", variant % 3, mistake.id);
          const steps = [0, compared.parting, compared.steps];
          return [mistake, compared, steps.map((step) => wasm.call("compare_seek", step))];
        }),
      ),
    cases() {
      const folder = mkdtempSync(join(tmpdir(), "snakedice-"));
      tool(["export", id, folder, "--seed", 7, "--cases", 250]);
      const files = readdirSync(folder).sort();
      const cases = files.map((file) => [file, readFileSync(join(folder, file), "utf8")]);
      rmSync(folder, { recursive: true });
      return cases;
    },
  };
}

/** With `members`, those that a later release has added are passed over. */
export function digestOf(values, members) {
  const seen = new Set();
  const isKept = (name) => !WORDING.includes(name) && (members?.split(" ").includes(name) ?? true);
  const text = JSON.stringify(values, (_, value) => {
    if (value === null || typeof value !== "object" || Array.isArray(value)) {
      return value;
    }
    const names = Object.keys(value).filter(isKept).sort();
    for (const name of names) {
      seen.add(name);
    }
    return names.flatMap((name) => [name, value[name]]);
  });
  const sha256 = createHash("sha256").update(text).digest("hex");
  return { members: [...seen].sort().join(" "), sha256 };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [checkout, ...problems] = process.argv.slice(2);
  const wasm = openWasm(checkout, "judge");
  const digests = (problem) =>
    Object.entries(aspectsOf(checkout, wasm, problem)).map(([name, observe]) => [
      name,
      digestOf(observe()),
    ]);
  const frozen = {
    exports: { snakedice: openWasm(checkout, "snakedice").signatures, judge: wasm.signatures },
    problems: Object.fromEntries(problems.map((id) => [id, Object.fromEntries(digests(id))])),
  };
  console.log(JSON.stringify(frozen, null, 2));
}
