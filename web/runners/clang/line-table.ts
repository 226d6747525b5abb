// Maps a place in a WebAssembly file to a line of source, by its DWARF 4 line table.

const CUSTOM_SECTION = 0;
const CODE_SECTION = 10;
const FIRST_SECTION_AT = 8;

const OPCODE = {
  extended: 0,
  copy: 1,
  advance: 2,
  line: 3,
  file: 4,
  constAddPc: 8,
  fixedAdvance: 9,
};
const EXTENDED_OPCODE = { endSequence: 1, setAddress: 2 };

class Cursor {
  constructor(
    private readonly bytes: Uint8Array,
    public at: number,
  ) {}

  byte(): number {
    return this.bytes[this.at++] ?? 0;
  }

  littleEndian(size: number): number {
    return size === 0 ? 0 : this.byte() + 256 * this.littleEndian(size - 1);
  }

  /** LEB128. */
  number(isSigned = false): number {
    const byte = this.byte();
    if (byte >= 128) {
      return byte - 128 + 128 * this.number(isSigned);
    }
    return isSigned && byte >= 64 ? byte - 128 : byte;
  }

  text(length: number): string {
    this.at += length;
    return new TextDecoder().decode(this.bytes.subarray(this.at - length, this.at));
  }

  zeroEndedText(): string {
    return this.text(this.bytes.indexOf(0, this.at) + 1 - this.at).slice(0, -1);
  }
}

export class LineTable {
  /** Addresses count from the start of the code section. */
  private readonly spans: { from: number; to: number; line: number }[] = [];
  private codeAt = 0;

  constructor(
    wasm: Uint8Array,
    private readonly fileName: string,
  ) {
    const cursor = new Cursor(wasm, FIRST_SECTION_AT);
    while (cursor.at < wasm.length) {
      const kind = cursor.byte();
      const end = cursor.number() + cursor.at;
      if (kind === CODE_SECTION) {
        this.codeAt = cursor.at;
      } else if (kind === CUSTOM_SECTION && cursor.text(cursor.number()) === ".debug_line") {
        // The student's object is linked first, so its unit is the first.
        this.readUnit(cursor);
      }
      cursor.at = end;
    }
  }

  /** Nothing if that code came from another file. */
  lineAt(offset: number): number | undefined {
    const address = offset - this.codeAt;
    return this.spans.find(({ from, to }) => from <= address && address < to)?.line;
  }

  private readUnit(cursor: Cursor): void {
    const end = cursor.littleEndian(4) + cursor.at;
    const { lineBase, lineRange, operandCounts, files } = readHeader(cursor);
    const firstSpecial = operandCounts.length + 1;
    const start = { address: 0, file: 1, line: 1 };
    let row = { ...start };
    let previous: typeof row | undefined;
    const emit = () => {
      if (previous?.line && files[previous.file - 1] === this.fileName) {
        this.spans.push({ from: previous.address, to: row.address, line: previous.line });
      }
      previous = { ...row };
    };
    while (cursor.at < end) {
      const opcode = cursor.byte();
      if (opcode >= firstSpecial) {
        row.address += Math.floor((opcode - firstSpecial) / lineRange);
        row.line += lineBase + ((opcode - firstSpecial) % lineRange);
        emit();
      } else if (opcode === OPCODE.extended) {
        const next = cursor.number() + cursor.at;
        const extended = cursor.byte();
        if (extended === EXTENDED_OPCODE.endSequence) {
          emit();
          [row, previous] = [{ ...start }, undefined];
        } else if (extended === EXTENDED_OPCODE.setAddress) {
          row.address = cursor.littleEndian(4);
        }
        cursor.at = next;
      } else if (opcode === OPCODE.copy) {
        emit();
      } else if (opcode === OPCODE.advance) {
        row.address += cursor.number();
      } else if (opcode === OPCODE.line) {
        row.line += cursor.number(true);
      } else if (opcode === OPCODE.file) {
        row.file = cursor.number();
      } else if (opcode === OPCODE.constAddPc) {
        row.address += Math.floor((255 - firstSpecial) / lineRange);
      } else if (opcode === OPCODE.fixedAdvance) {
        row.address += cursor.littleEndian(2);
      } else {
        skipNumbers(cursor, operandCounts[opcode - 1] ?? 0);
      }
    }
  }
}

function skipNumbers(cursor: Cursor, count: number): void {
  for (let done = 0; done < count; done++) {
    cursor.number();
  }
}

function readHeader(cursor: Cursor) {
  // The version, the header's length, and three settings that never vary for WebAssembly.
  cursor.at += 2 + 4 + 3;
  const lineBase = (cursor.byte() << 24) >> 24;
  const lineRange = cursor.byte();
  const operandCounts = Array.from({ length: cursor.byte() - 1 }, () => cursor.byte());
  while (cursor.zeroEndedText()) {
    // The folders of the files do not matter.
  }
  const files: string[] = [];
  for (let name = cursor.zeroEndedText(); name; name = cursor.zeroEndedText()) {
    files.push(name);
    // Its folder, time and size.
    skipNumbers(cursor, 3);
  }
  return { lineBase, lineRange, operandCounts, files };
}
