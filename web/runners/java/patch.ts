// Applies the workarounds to one of the toolchain's two archives.
import { readArchive } from "./archive.mjs";
import { ClassFile } from "./class-file";
import { type Edit, inLibrary } from "./edits";
import { WORKAROUNDS } from "./workarounds";

export function patched(archive: Uint8Array, side: "declarations" | "library") {
  const entries = readArchive(archive);
  const edits = WORKAROUNDS.flatMap((each) => [each[side], each.both]);
  for (const [owner, edit] of edits.flatMap((each) => Object.entries<Edit>(each ?? {}))) {
    const path = `${side === "library" ? inLibrary(owner) : owner}.class`;
    const file = new ClassFile(entries.get(path) as Uint8Array);
    edit(file, owner);
    entries.set(path, file.toBytes());
  }
  return entries;
}
