/** An instance of the command's module, and the ways in which Node's answers reach it. */
import { Instance, type Pointer } from '../instance.js';

/** native/command has the parameters. */
type Exports = Record<
  'run_command' | 'allocate_result' | 'add_folder_entry' | 'end_program',
  (...parameters: number[]) => number
>;

export class Program extends Instance<Exports> {
  /** A view of a string's bytes, since a file's name need not be UTF-8. */
  path(address: Pointer): Buffer {
    return Buffer.from(this.bytes.buffer, address, this.bytes.indexOf(0, address) - address);
  }

  setWord(address: Pointer, value: number): void {
    this.words(address, 1)[0] = value;
  }

  /** A copy from malloc, with a terminator; NULL when out of memory. */
  give(value: string | Uint8Array): Pointer {
    const bytes = typeof value === 'string' ? Buffer.from(value) : value;
    const address = this.exports.allocate_result(bytes.length + 1);
    if (!address) return 0;
    this.bytes.set(bytes, address);
    this.bytes[address + bytes.length] = 0;
    return address;
  }
}

/** WASI's numbers, which Emscripten's C library uses. */
export const ERRNO = {
  EACCES: 2,
  EBADF: 8,
  EBUSY: 10,
  EDQUOT: 19,
  EEXIST: 20,
  EFBIG: 22,
  EINVAL: 28,
  EIO: 29,
  EISDIR: 31,
  ELOOP: 32,
  EMFILE: 33,
  ENAMETOOLONG: 37,
  ENFILE: 41,
  ENOENT: 44,
  ENOMEM: 48,
  ENOSPC: 51,
  ENOTDIR: 54,
  ENOTEMPTY: 55,
  ENXIO: 60,
  EPERM: 63,
  EPIPE: 64,
  EROFS: 69,
  ESPIPE: 70,
  ETXTBSY: 74,
  EXDEV: 75,
};

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

/** 0, or the `errno` value for what the system refused. */
export function attempt(action: () => unknown): number {
  try {
    action();
    return 0;
  } catch (error) {
    const code = codeOf(error);
    if (code === undefined) throw error;
    return Object.hasOwn(ERRNO, code) ? ERRNO[code as keyof typeof ERRNO] : ERRNO.EIO;
  }
}
