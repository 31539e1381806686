/** glspv, a GLSL to SPIR-V compiler. */
import { createCompiler } from './compiler.js';
import { MAX_MEMORY } from './instance.js';
import type { Compiler } from './types.js';
import { compileWasm, type WasmSource } from './wasm.js';

export { CompileError } from './errors.js';
export type * from './reflection.js';
export type * from './types.js';
export type { WasmSource };

export interface LoadOptions {
  /** `glspv/glspv.wasm`, where it is not beside the script and no bundler has seen to it. */
  wasm?: WasmSource;
  /** In bytes. A call that needs more throws a `RangeError`. By default 2 GiB, which is the most. */
  memoryLimit?: number;
}

/** One compiler serves a whole page or worker. */
export async function load({ wasm, memoryLimit = Infinity }: LoadOptions = {}): Promise<Compiler> {
  const module = await compileWasm(wasm ?? new URL('./glspv.wasm', import.meta.url));
  return createCompiler(module, Math.min(memoryLimit, MAX_MEMORY));
}
