/** A running module and its memory. The other side is native/memory.c. */

/** An address in a module's memory. 0 is NULL. */
export type Pointer = number;

export interface MemoryExports {
  memory: WebAssembly.Memory;
  __wasm_call_ctors(): void;
  allocate_argument(size: number): Pointer;
  release_arguments(): void;
}

const PAGE = 1 << 16;

/** All addresses below this are positive as 32-bit integers. */
export const MAX_MEMORY = 2 ** 31 - PAGE;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function outOfMemory(): RangeError {
  return new RangeError('glspv is out of memory');
}

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- C declares them
export class Instance<Exports = unknown> {
  readonly exports: Exports & MemoryExports;
  #bytes = new Uint8Array();

  constructor(
    module: WebAssembly.Module,
    host: WebAssembly.ModuleImports = {},
    memoryLimit = MAX_MEMORY,
    otherImports: WebAssembly.Imports = {},
  ) {
    const grow_memory = (size: number) => this.#grow(size >>> 0, memoryLimit);
    const imports = { ...otherImports, host: { ...host, grow_memory } };
    this.exports = new WebAssembly.Instance(module, imports).exports as Exports &
      MemoryExports &
      WebAssembly.Exports;
    this.exports.__wasm_call_ctors();
  }

  /** The whole memory. Any call into the module may empty this view. */
  get bytes(): Uint8Array<ArrayBuffer> {
    if (this.#bytes.length === 0) this.#bytes = new Uint8Array(this.exports.memory.buffer);
    return this.#bytes;
  }

  #grow(size: number, limit: number): boolean {
    const present = this.bytes.length;
    // Growing is slow, so it is done by a quarter at least, where the system has that much.
    for (const wanted of [Math.max(size, Math.min(present * 1.25, limit)), size]) {
      try {
        if (wanted > limit) return false;
        this.exports.memory.grow(Math.ceil((wanted - present) / PAGE));
        return true;
      } catch {
        continue;
      }
    }
    return false;
  }

  /** What this and the methods that pass values give lasts until `release_arguments`. */
  allocate(size: number): Pointer {
    const address = size < MAX_MEMORY ? this.exports.allocate_argument(size) : 0;
    if (!address) throw outOfMemory();
    return address;
  }

  /** As UTF-8 with a terminator, and its length without. A lone surrogate becomes U+FFFD. */
  passText(text: string): [Pointer, number] {
    const room = 3 * text.length;
    const address = this.allocate(room + 1);
    const { written } = encoder.encodeInto(text, this.bytes.subarray(address, address + room));
    this.bytes[address + written] = 0;
    return [address, written];
  }

  passWords(words: ArrayLike<number>): Pointer {
    const address = this.allocate(4 * words.length);
    this.words(address, words.length).set(words);
    return address;
  }

  /** A view, like `bytes`. */
  words(address: Pointer, count: number): Uint32Array<ArrayBuffer> {
    return new Uint32Array(this.bytes.buffer, address, count);
  }

  string(address: Pointer): string {
    return decoder.decode(this.bytes.subarray(address, this.bytes.indexOf(0, address)));
  }
}
