/** The library counts lines, characters and UTF-8 bytes, and JavaScript UTF-16 units. */

/** A text with the name that its caller gave it. */
export class File {
  #lineStarts: number[] | undefined;
  #hasPairs = false;

  constructor(
    readonly name: string,
    readonly text: string,
  ) {}

  #findLines(): number[] {
    this.#hasPairs = /[\u{10000}-\u{10FFFF}]/u.test(this.text);
    const starts = [this.text.startsWith('\uFEFF') ? 1 : 0];
    for (const end of this.text.matchAll(/\r\n?|\n/g)) starts.push(end.index + end[0].length);
    return starts;
  }

  /** Both count from 1. */
  offsetAt(line: number, column: number): number {
    this.#lineStarts ??= this.#findLines();
    let offset = this.#lineStarts[Math.max(line, 1) - 1] ?? this.text.length;
    if (!this.#hasPairs) return Math.min(offset + column - 1, this.text.length);
    for (let passed = 1; passed < column && offset < this.text.length; passed++)
      offset += unitsAt(this.text, offset);
    return offset;
  }
}

function unitsAt(text: string, offset: number): number {
  return (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
}

function bytesAt(text: string, offset: number): number {
  const code = text.codePointAt(offset) ?? 0;
  return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

export function toByteOffset(text: string, offset: number): number {
  let bytes = 0;
  for (let at = 0; at < offset && at < text.length; at += unitsAt(text, at))
    bytes += bytesAt(text, at);
  return bytes;
}

export function fromByteOffset(text: string, bytes: number): number {
  let at = 0;
  for (let passed = 0; passed < bytes && at < text.length; at += unitsAt(text, at))
    passed += bytesAt(text, at);
  return at;
}

/** The files of one call, by the names that the library reports. */
export class Files {
  readonly #byName = new Map<string, File>();

  add(name: string, text: string): void {
    const known = this.#byName.get(wellFormed(name));
    if (!known) this.#byName.set(wellFormed(name), new File(name, text));
    else if (known.text !== text)
      throw new TypeError(`two different files are named '${name}'; give each its own name`);
  }

  get(name: string): File | undefined {
    return this.#byName.get(wellFormed(name));
  }
}

/** As it comes back from UTF-8. */
function wellFormed(name: string): string {
  return name.replace(/\p{Surrogate}/gu, '\uFFFD');
}
