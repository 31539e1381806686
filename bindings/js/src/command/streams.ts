/** The few calls of WASI through which the C library reads and writes. */
import fs from 'node:fs';
import { isatty } from 'node:tty';
import type { Pointer } from '../instance.js';
import { attempt, codeOf, ERRNO, type Program } from './program.js';

/** As shells report a process that SIGPIPE has ended. */
const STATUS_OF_BROKEN_PIPE = 141;

/** Another program may have left a pipe or a terminal so that it does not wait by itself. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      // The first is how Windows ends a pipe.
      if (codeOf(error) === 'EOF') return 0;
      if (codeOf(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function write(descriptor: number, bytes: Buffer): void {
  // Only Node's own streams turn UTF-8 into what a Windows console shows.
  if (process.platform === 'win32' && isatty(descriptor)) {
    (descriptor === 1 ? process.stdout : process.stderr).write(bytes);
    return;
  }
  for (let done = 0; done < bytes.length;)
    done += patiently(() => fs.writeSync(descriptor, bytes, done));
}

export function streamImports(self: () => Program): WebAssembly.ModuleImports {
  const viewsOf = (vectors: Pointer, count: number) =>
    Array.from({ length: count }, (_, index) => {
      const [address = 0, length = 0] = self().words(vectors + 8 * index, 2);
      return self().bytes.subarray(address, address + length);
    });
  return {
    fd_read: (descriptor: number, vectors: Pointer, count: number, total: Pointer) =>
      attempt(() =>
        self().setWord(
          total,
          patiently(() => fs.readvSync(descriptor, viewsOf(vectors, count))),
        ),
      ),
    fd_write(descriptor: number, vectors: Pointer, count: number, total: Pointer) {
      const bytes = Buffer.concat(viewsOf(vectors, count));
      const error = attempt(() => write(descriptor, bytes));
      if (error === ERRNO.EPIPE && descriptor === 1) process.exit(STATUS_OF_BROKEN_PIPE);
      self().setWord(total, bytes.length);
      return error;
    },
    fd_close: (descriptor: number) => attempt(() => fs.closeSync(descriptor)),
    fd_seek: () => ERRNO.ESPIPE,
  };
}
