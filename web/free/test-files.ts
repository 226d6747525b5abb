// Pairs files such as 1.in and 1.out, or input1.txt and output1.txt, into samples.
import { type FreeCore, LONGEST_INPUT, type Sample } from "../wasm/free-core";

const OF_OUTPUT = /(?<![a-z])(?:out(?:put)?|ans(?:wer)?|expected)(?![a-z])|출력|\.a$/;
const OF_INPUT = /(?<![a-z])in(?:put)?(?![a-z])|입력/;

/** Null if it is too long, or no text. */
export async function textOfFile(
  core: FreeCore,
  file: File,
  longest = LONGEST_INPUT,
): Promise<string | null> {
  const bytes = file.size <= longest ? await file.arrayBuffer().catch(() => null) : null;
  const text = bytes && core.decode(new Uint8Array(bytes));
  return text === null || text.includes("\0") ? null : text;
}

/** `skipped` names the files that could not be read, and outputs that have no input. */
export async function samplesInFiles(
  core: FreeCore,
  files: File[],
): Promise<{ samples: Sample[]; skipped: string[] }> {
  const read = await Promise.all(
    files.map(async (file) => {
      const name = file.name.normalize().toLowerCase();
      const isOutput = OF_OUTPUT.test(name);
      const stem = name
        .replace(isOutput ? OF_OUTPUT : OF_INPUT, "")
        .replace(/\.txt$|[._ -]+$/g, "");
      return { name: file.name, stem, isOutput, text: await textOfFile(core, file) };
    }),
  );
  read.sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }));
  const used = new Set<unknown>();
  const samples = read.flatMap((input) => {
    if (input.isOutput || !input.text) {
      return [];
    }
    const output = read.find((each) => each.isOutput && each.stem === input.stem && each.text);
    used.add(input).add(output);
    return output?.text
      ? [{ input: core.tidied(input.text), expected: core.tidied(output.text) }]
      : core.samplesIn(input.text).samples;
  });
  return { samples, skipped: read.filter((each) => !used.has(each)).map(({ name }) => name) };
}
