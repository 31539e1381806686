/** All that the panes show of the file that is compiled. */

import { CompileError, type Compiler, type Optimization } from 'glspv';
import { messageOf } from '../text';
import { fromBase64 } from '../work/base64';
import { fileNamed, isSource, stageOf } from '../work/files';
import type { SourceFile } from '../work/state';
import { readAssembly } from './assembly';
import { takeCensus } from './census';
import { type Build, failure, type Job, type Output } from './job';
import { optionsOf } from './options';
import { findOrigins, withoutLineDirectives } from './origins';

export function build(compiler: Compiler, job: Job): Build {
  const file = fileNamed(job, job.main);
  try {
    return isSource(file)
      ? buildSource(compiler, file, job)
      : buildModule(compiler, fromBase64(file.spirv), job);
  } catch (error) {
    if (error instanceof CompileError) return { diagnostics: error.diagnostics };
    throw error;
  }
}

/** Gives the message if the compiler refuses, since a module is good without its extras. */
function extra<Result>(make: () => Result): Result | string {
  try {
    return make();
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return messageOf(error);
  }
}

function buildSource(compiler: Compiler, file: SourceFile, job: Job): Build {
  if (!stageOf(file)) {
    return failure(`choose a stage for '${file.name}', or end its name in one, such as '.frag'`);
  }
  const options = optionsOf(job);
  const withLines = extra(() => {
    const files = job.files.map((each) => (isSource(each) ? withoutLineDirectives(each) : each));
    const lines = { ...optionsOf({ ...job, files }), debug: 'lines' } as const;
    return readAssembly(
      compiler.disassemble(compiler.compile(withoutLineDirectives(file), lines).words),
    );
  });

  // Second, so that the browser's first translation of the compiler is not in the time.
  const start = performance.now();
  const { words, warnings } = compiler.compile(file, options);
  const milliseconds = performance.now() - start;

  const plain = () => compiler.compile(file, { ...options, optimize: 'none' }).words;
  const { output, instructions } = describe(compiler, job, words, plain);
  if (typeof withLines !== 'string') output.origins = findOrigins(instructions, withLines);
  output.reflection = extra(() => compiler.reflect(file, options).stages[0] ?? '');
  return { diagnostics: warnings, output: { ...output, milliseconds } };
}

function buildModule(compiler: Compiler, bytes: Uint8Array<ArrayBuffer>, job: Job): Build {
  if (bytes.length % 4 !== 0) return failure('this is no SPIR-V: its size is not a multiple of 4');
  const plain = new Uint32Array(bytes.buffer);
  const { optimize } = job.settings;
  const words = optimize === 'none' ? plain : compiler.optimize(plain, optimize);
  return { diagnostics: [], output: describe(compiler, job, words, () => plain).output };
}

/** What the words alone tell. */
function describe(compiler: Compiler, job: Job, words: Uint32Array, plain: () => Uint32Array) {
  const optimization = job.settings.optimize;
  const listing = compiler.disassemble(words).trimEnd();
  const instructions = readAssembly(listing);
  const compare = () => {
    const unoptimized = optimization === 'none' ? words : plain();
    const census = (level: Optimization) => {
      if (level === optimization) return takeCensus(words, instructions);
      const other = level === 'none' ? unoptimized : compiler.optimize(unoptimized, level);
      return takeCensus(other, readAssembly(compiler.disassemble(other, { rawIds: true })));
    };
    return { none: census('none'), speed: census('speed'), size: census('size') };
  };
  const output: Output = {
    words,
    listing,
    isFragment: instructions.some(
      ({ op, operands }) => op === 'OpEntryPoint' && operands[0] === 'Fragment',
    ),
    origins: new Map(),
    optimization,
    levels: job.compare ? extra(compare) : '',
    reflection: 'glspv reflects GLSL, and this file is a compiled module.',
  };
  return { output, instructions };
}
