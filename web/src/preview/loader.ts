/** From a module to something that draws it. This and all it needs are loaded on demand. */

import type { Builder } from '../compiler/builder';
import { Remote } from '../remote';
import { messageOf } from '../text';
import type { Harnessed } from './harness';
import type { Draw, Renderer } from './renderer';
import type { TranslatorFunctions } from './translator';
import script from './translator?worker&url';
import { startWebGl } from './webgl';
import { startWebGpu } from './webgpu';

const STARTERS = {
  WebGPU: startWebGpu,
  'WebGL 2': () => Promise.resolve().then(startWebGl),
};

export type Api = keyof typeof STARTERS;

export interface Picture extends Harnessed {
  api: Api;
  renderer: Renderer;
  draw: Draw;
}

export class Loader {
  private readonly renderers = new Map<Api, Promise<Renderer>>();
  private readonly translator = new Remote<TranslatorFunctions>(script);

  constructor(
    private readonly compiler: Builder['compiler'],
    private readonly onLost: (renderer: Renderer) => void,
  ) {}

  /** Uses the first API that can draw it, or throws the reasons. Gives nothing if overtaken. */
  async load(
    words: Uint32Array,
    apis: Api[],
    isWanted: () => boolean,
  ): Promise<Picture | undefined> {
    const harnessed = await this.compiler.call('harness', words);
    const reasons = new Set<string>();
    for (const api of apis) {
      try {
        const renderer = await this.renderer(api);
        if (!harnessed || !isWanted()) return undefined;
        const { language } = renderer;
        const code = await this.translator.call('translate', { words: harnessed.words, language });
        if (code === undefined) return undefined;
        const draw = await renderer.prepare(code, harnessed.resources);
        return { ...harnessed, api, renderer, draw };
      } catch (error) {
        reasons.add(messageOf(error));
      }
    }
    throw new Error([...reasons].join('\n'));
  }

  private renderer(api: Api): Promise<Renderer> {
    const started =
      this.renderers.get(api) ??
      STARTERS[api]().then((renderer) => {
        void renderer.lost.then(() => {
          this.renderers.delete(api);
          this.onLost(renderer);
        });
        return renderer;
      });
    this.renderers.set(api, started);
    return started;
  }
}
