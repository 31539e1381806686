/** The worker that turns SPIR-V into the browser's shading languages. Only it knows of naga. */

import { init, NagaError, translate } from 'naga-wasm';
import { serve } from '../remote';

export type Language = 'wgsl' | 'glsl';

const functions = {
  translate({ words, language }: { words: Uint32Array; language: Language }): string {
    const input = { from: 'spirv', source: words } as const;
    const options = { version: '300 es', stage: 'fragment', entryPoint: 'main' } as const;
    try {
      return translate(
        language === 'wgsl' ? { ...input, to: 'wgsl' } : { ...input, to: 'glsl', options },
      );
    } catch (error) {
      if (!(error instanceof NagaError)) throw error;
      // The causes follow a picture of the place, which a binary input leaves empty.
      const causes = error.formatted.match(/(?<=^\s*= ).*/gm) ?? [];
      throw new Error(`naga cannot translate it: ${causes.at(-1) ?? error.message}`, {
        cause: error,
      });
    }
  },
};

export type TranslatorFunctions = typeof functions;

void serve(init().then(() => functions));
