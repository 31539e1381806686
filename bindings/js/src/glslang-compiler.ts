/** The object that @webgpu/glslang gives, over the module that only compiles. */
import { Instance, outOfMemory, type Pointer } from './instance.js';
import { Pool } from './pool.js';

export type ShaderStage = 'vertex' | 'fragment' | 'compute';
export type SpirvVersion = '1.0' | '1.1' | '1.2' | '1.3' | '1.4' | '1.5';

export interface ResultZeroCopy {
  readonly data: Uint32Array<ArrayBuffer>;
  /** Does nothing, as `data` is a copy. */
  free(): void;
}

type Parameters = [glsl: string, stage: ShaderStage, debug?: boolean, spirvVersion?: SpirvVersion];

/** A wrong shader throws an `Error`, whose message lists what is wrong. */
export interface Glslang {
  compileGLSL: (...parameters: Parameters) => Uint32Array<ArrayBuffer>;
  compileGLSLZeroCopy: (...parameters: Parameters) => ResultZeroCopy;
}

/** native/glslang.c */
interface Exports {
  compile(text: Pointer, length: number, stage: number, debug: number, version: number): number;
}

// The numbers of glspv.h.
const STAGES = new Map([
  ['vertex', 1],
  ['fragment', 5],
  ['compute', 6],
]);
const OUT_OF_MEMORY = 5;

function versionWord(version: string): number {
  if (!/^1\.[0-5]$/.test(version)) throw new TypeError("spirv_version must be '1.0' to '1.5'");
  return 0x10000 | (Number(version[2]) << 8);
}

export function createGlslang(module: WebAssembly.Module): Glslang {
  let words: Uint32Array<ArrayBuffer> | undefined;
  let errors = '';

  const pool = new Pool(() => {
    const instance: Instance<Exports> = new Instance(module, {
      parse_real: (text: Pointer) => Number(instance.string(text)),
      take_words(address: Pointer, count: number) {
        words = instance.words(address, count).slice();
      },
      take_error(file: Pointer, line: number, message: Pointer) {
        const place = file ? `${instance.string(file) || '0'}:${line}: ` : '';
        errors += `\nERROR: ${place}${instance.string(message)}`;
      },
    });
    return instance;
  });

  function compileGLSL(...[glsl, stage, debug, spirvVersion]: Parameters) {
    const stageNumber = STAGES.get(stage);
    if (!stageNumber) throw new TypeError("shader_stage must be 'vertex', 'fragment' or 'compute'");
    if (typeof glsl !== 'string') throw new TypeError('glsl must be a string');
    const version = spirvVersion ? versionWord(spirvVersion) : 0;
    errors = '';
    const made = pool.run((instance) => {
      const [text, length] = instance.passText(glsl);
      const status = instance.exports.compile(text, length, stageNumber, debug ? 1 : 0, version);
      if (status === OUT_OF_MEMORY) throw outOfMemory();
      return status ? undefined : words;
    });
    words = undefined;
    if (!made) throw new Error(`GLSL compilation failed${errors}`);
    return made;
  }

  return {
    compileGLSL,
    compileGLSLZeroCopy: (...parameters) => ({ data: compileGLSL(...parameters), free() {} }),
  };
}
