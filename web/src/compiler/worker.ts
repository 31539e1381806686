import { type Compiler, type Cursor, load } from 'glspv';
import { harness } from '../preview/harness';
import { serve } from '../remote';
import { fileNamed, isSource, stageOf } from '../work/files';
import { readAssembly } from './assembly';
import { build } from './build';
import type { Job } from './job';
import { optionsOf } from './options';

type Question = Job & { cursor: Cursor };

function functions(compiler: Compiler) {
  function ask<Name extends 'complete' | 'hover'>(name: Name, question: Question) {
    const source = fileNamed(question, question.main);
    if (!isSource(source) || !stageOf(source)) return undefined;
    const file = question.cursor.file === source.name ? undefined : question.cursor.file;
    const answer = compiler[name](source, { ...question.cursor, file }, optionsOf(question));
    return answer as ReturnType<Compiler[Name]>;
  }

  return {
    build: (job: Job) => build(compiler, job),
    complete: (question: Question) => ask('complete', question),
    // Apart from `complete`, so that neither takes the other's place in the queue.
    signature: (question: Question) => ask('complete', question)?.call ?? null,
    hover: (question: Question) => ask('hover', question),
    harness(words: Uint32Array) {
      const { text, ...rest } = harness(
        readAssembly(compiler.disassemble(words, { rawIds: true })),
      );
      return { words: compiler.assemble(text), ...rest };
    },
  };
}

export type CompilerFunctions = ReturnType<typeof functions>;

void serve(load().then(functions));
