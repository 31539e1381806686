/** The interface of @webgpu/glslang. */
import { createGlslang, type Glslang } from './glslang-compiler.js';
import { compileWasm, type WasmSource } from './wasm.js';

export type { Glslang, ResultZeroCopy, ShaderStage, SpirvVersion } from './glslang-compiler.js';

let shared: Promise<Glslang> | undefined;

/** `wasm` is `glspv/glslang.wasm`, where it is not beside the script and no bundler has seen to it. */
export default function load(wasm?: WasmSource): Promise<Glslang> {
  shared ??= compileWasm(wasm ?? new URL('./glslang.wasm', import.meta.url))
    .then(createGlslang)
    .catch((error: unknown) => {
      shared = undefined;
      throw error;
    });
  return shared;
}
