/** In Node, @webgpu/glslang is also required, and used without waiting for it. */
import { createGlslang, type Glslang } from './glslang-compiler.js';
import loadFrom from './glslang.js';
import { readWasm, type WasmSource } from './wasm.js';

let shared: (Promise<Glslang> & Glslang) | undefined;

export default function load(wasm?: WasmSource): Promise<Glslang> {
  if (wasm) return loadFrom(wasm);
  if (!shared) {
    const glslang = createGlslang(readWasm(new URL('./glslang.wasm', import.meta.url)));
    shared = Object.assign(Promise.resolve(glslang), glslang);
  }
  return shared;
}

export { load as 'module.exports' };
