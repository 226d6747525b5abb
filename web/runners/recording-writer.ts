// Writes the words of docs/recording-format.md.

export const MOST_WORDS = 8 << 20;
export const RECORDING_SHARE_OF_TIME = 0.8;
const LONGEST_TEXT = 1000;

export const GLOBALS = 0;

export const TAG = {
  absent: 0,
  none: 1,
  integer: 2,
  boolean: 3,
  character: 4,
  string: 5,
  object: 6,
  other: 7,
} as const;

export const KIND = { list: 0, tuple: 1, queue: 2, set: 3, map: 4, record: 5 } as const;

const [LINE, CALL, RETURN, TEXT, LOOP, NEW, SET, INSERT, REMOVE, FIELD, FULL, RESULT] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11,
];

export const siteOf = (line: number, column: number): number =>
  Math.min(line, 0xffff) + (Math.min(column, 0x7ff) << 16);

const SIZES = [1, 1, 1, 1, 2, 4, 4, 4, 3, 4, 1, 2];

/** For words that were written elsewhere: as many whole events as fit, and then "full". */
export function cutAsFull(words: Int32Array, mostWords: number): Int32Array {
  const room = Math.min(words.length, mostWords - 1);
  let length = 0;
  for (let end = 0; end <= room; ) {
    length = end;
    const head = words[length] ?? LINE;
    end += (SIZES[head & 15] ?? 1) + ((head & 15) === TEXT ? head >>> 4 : 0);
  }
  const cut = new Int32Array(length + 1);
  cut.set(words.subarray(0, length));
  cut[length] = FULL;
  return cut;
}

export class RecordingWriter {
  private words = new Int32Array(1 << 12);
  private length = 0;
  private objects = 0;
  private readonly texts = new Map([["", 0]]);
  /** From then on nothing is written, and the recorder must stop the program. */
  isFull = false;

  constructor(private readonly mostWords: number) {}

  get size(): number {
    return this.length;
  }

  finish(): Int32Array {
    return this.words.slice(0, this.length);
  }

  stop(): void {
    if (!this.isFull) {
      this.words[this.length++] = FULL;
    }
    this.isFull = true;
  }

  line(site: number): void {
    this.event(1, LINE | (site << 4));
  }

  loop(head: number, end: number): void {
    this.event(2, LOOP | (head << 4), end << 4);
  }

  /** Returns its frame. */
  call(name: number): number {
    this.event(1, CALL | (name << 4));
    return ++this.objects;
  }

  result(value: number): void {
    this.event(2, RESULT, value);
  }

  return(): void {
    this.event(1, RETURN);
  }

  text(whole: string): number {
    const text = whole.slice(0, LONGEST_TEXT);
    const known = this.texts.get(text);
    if (known !== undefined) {
      return known;
    }
    const points = Array.from(text, (character) => character.codePointAt(0) as number);
    if (this.reserve(1 + points.length)) {
      this.words.set([TEXT | (points.length << 4), ...points], this.length);
      this.length += 1 + points.length;
    }
    this.texts.set(text, this.texts.size);
    return this.texts.size - 1;
  }

  /** Returns the object. */
  create(kind: number, type: number, length: number, tag: number, payload: number): number {
    this.event(4, NEW | (tag << 4) | (kind << 8), type, length, payload);
    return ++this.objects;
  }

  set(object: number, index: number, tag: number, payload: number): void {
    this.event(4, SET | (tag << 4), object, index, payload);
  }

  insert(object: number, index: number, tag: number, payload: number): void {
    this.event(4, INSERT | (tag << 4), object, index, payload);
  }

  remove(object: number, index: number): void {
    this.event(3, REMOVE, object, index);
  }

  field(object: number, name: number, tag: number, payload: number): void {
    this.event(4, FIELD | (tag << 4), object, name, payload);
  }

  private event(size: number, head: number, second = 0, third = 0, fourth = 0): void {
    if (this.reserve(size)) {
      const { words, length } = this;
      words[length] = head;
      words[length + 1] = second;
      words[length + 2] = third;
      words[length + 3] = fourth;
      this.length += size;
    }
  }

  /** It leaves four words spare, for `event` and for `stop`. */
  private reserve(size: number): boolean {
    if (this.length + size >= this.mostWords) {
      this.stop();
    } else if (!this.isFull && this.length + size + 4 > this.words.length) {
      const grown = new Int32Array(Math.min(2 * this.words.length, this.mostWords + 4));
      grown.set(this.words);
      this.words = grown;
    }
    return !this.isFull;
  }
}
