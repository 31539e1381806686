import type { Diagnostic } from './types.js';

/** A shader, an assembly or a module is wrong. The message is what the command would print. */
export class CompileError extends Error {
  override readonly name = 'CompileError';

  constructor(
    message: string,
    /** The errors, and any warnings among them. */
    readonly diagnostics: Diagnostic[],
  ) {
    super(message);
  }
}
