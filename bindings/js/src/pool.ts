/** Lends each call an instance that is in good order. */
import type { Instance } from './instance.js';

/** A memory never shrinks, so the only way to give it back is to drop its instance. */
const MAX_KEPT_MEMORY = 64 << 20;

export class Pool<Lent extends Instance> {
  readonly #create: () => Lent;
  #idle: Lent | undefined;

  constructor(create: () => Lent) {
    this.#create = create;
    this.#idle = create();
  }

  /**
   * An exception may have cut the C code short anywhere, so the instance is then dropped. A job that
   * a callback starts gets an instance of its own.
   */
  run<Result>(job: (instance: Lent) => Result): Result {
    const instance = this.#idle ?? this.#create();
    this.#idle = undefined;
    const result = job(instance);
    instance.exports.release_arguments();
    if (instance.bytes.length <= MAX_KEPT_MEMORY) this.#idle = instance;
    return result;
  }
}
