/** Makes a signal such as Ctrl+C wait while the worker has drafts, so that none is left behind. */

// Each side sets its own before it looks at the other's, so one of them always sees both.
const POSTPONED = 0;
const PENDING = 1;

export class Interrupts {
  readonly #flags: Int32Array;

  constructor(readonly buffer = new SharedArrayBuffer(8)) {
    this.#flags = new Int32Array(buffer);
  }

  /** For the main thread. */
  listen(): void {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
      process.once(signal, () => {
        Atomics.store(this.#flags, PENDING, 1);
        Atomics.wait(this.#flags, POSTPONED, 1);
        // Windows cannot send SIGHUP.
        process.kill(process.pid, process.platform === 'win32' ? 'SIGTERM' : signal);
      });
    }
  }

  postpone(): void {
    Atomics.store(this.#flags, POSTPONED, 1);
    if (Atomics.load(this.#flags, PENDING)) this.allow();
  }

  allow(): void {
    Atomics.store(this.#flags, POSTPONED, 0);
    if (!Atomics.load(this.#flags, PENDING)) return;
    Atomics.notify(this.#flags, POSTPONED);
    // Until the process ends.
    Atomics.wait(this.#flags, PENDING, 1);
  }
}
