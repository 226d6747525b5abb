// Drops entries from a zip file without unpacking any.

const END_SIGNATURE = Buffer.from("PK\x05\x06", "latin1");
const END_BYTES = 22;
const RECORD_BYTES = 46;

/**
 * @param {Buffer} zip whose directory lists the entries in the order of their data
 * @param {RegExp} wanted
 */
export function filterZip(zip, wanted) {
  const endAt = zip.lastIndexOf(END_SIGNATURE);
  const directoryAt = zip.readUInt32LE(endAt + 16);
  const [bodies, records] = /** @type {[Buffer[], Buffer[]]} */ ([[], []]);
  let size = 0;
  for (let at = directoryAt; at < endAt; ) {
    const nameEnd = at + RECORD_BYTES + zip.readUInt16LE(at + 28);
    const next = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
    if (wanted.test(zip.toString("utf8", at + RECORD_BYTES, nameEnd))) {
      const bodyEnd = next < endAt ? zip.readUInt32LE(next + 42) : directoryAt;
      const body = zip.subarray(zip.readUInt32LE(at + 42), bodyEnd);
      const record = Buffer.from(zip.subarray(at, next));
      record.writeUInt32LE(size, 42);
      bodies.push(body);
      records.push(record);
      size += body.length;
    }
    at = next;
  }
  const directory = Buffer.concat(records);
  const end = Buffer.alloc(END_BYTES);
  END_SIGNATURE.copy(end);
  end.writeUInt16LE(records.length, 8);
  end.writeUInt16LE(records.length, 10);
  end.writeUInt32LE(directory.length, 12);
  end.writeUInt32LE(size, 16);
  return Buffer.concat([...bodies, directory, end]);
}
