/** The preview's controls and messages. What draws is loaded when there is first something to see. */

import type { Output } from '../compiler/job';
import type { Builder } from '../compiler/builder';
import { byId, fill, icon } from '../dom';
import type { Api, Loader, Picture } from '../preview/loader';
import { Player } from '../preview/player';
import { messageOf } from '../text';

const APIS: Api[] = ['WebGPU', 'WebGL 2'];
const MOST_NAMES = 6;

function remarkOn({ unset }: Picture): string {
  if (unset.length === 0) return '';
  const names =
    unset.slice(0, MOST_NAMES).join(', ') + (unset.length > MOST_NAMES ? ' and more' : '');
  return `Left at zero: ${names}. The preview sets time, resolution, mouse and vec2 inputs.`;
}

const sameWords = (a: Uint32Array, b?: Uint32Array) =>
  a.length === b?.length && a.every((word, index) => word === b[index]);

export class PreviewPane {
  private readonly pane = byId('preview', HTMLElement);
  private readonly api = byId('api', HTMLSelectElement);
  private readonly player: Player;
  private loader?: Promise<Loader>;
  private output?: Output;
  /** The module that is shown, or on its way. */
  private wanted?: Uint32Array;

  constructor(private readonly builder: Builder) {
    const figures = byId('frame', HTMLElement);
    this.player = new Player(byId('stage-area', HTMLElement), (seconds, width, height) => {
      figures.textContent = `${seconds.toFixed(1)} s · ${width} × ${height}`;
    });
    this.play(this.player.playing);
    byId('play', HTMLElement).onclick = () => this.play(!this.player.playing);
    byId('rewind', HTMLElement).onclick = () => this.player.rewind();
    const fold = byId('fold', HTMLElement);
    fold.onclick = () => (fold.ariaExpanded = String(!this.pane.classList.toggle('folded')));
    this.api.onchange = () => {
      this.wanted = undefined;
      this.update();
    };

    new ResizeObserver(() => requestAnimationFrame(() => this.update())).observe(this.pane);
    builder.subscribe(({ output }) => {
      this.output = output;
      this.update();
      if (output?.isFragment) return;
      this.wanted = undefined;
      this.show(
        'absent',
        output ? 'Only a fragment shader has a picture.' : 'There is no module to draw.',
      );
    });
  }

  private play(playing: boolean): void {
    const control = byId('play', HTMLElement);
    this.player.play(playing);
    control.title = control.ariaLabel = playing ? 'Pause' : 'Play';
    fill(control, [icon(playing ? 'pause' : 'play')]);
  }

  private show(
    status: 'absent' | 'loading' | 'refused' | 'drawn',
    message: string,
    picture?: Picture,
  ): void {
    this.pane.dataset.status = status;
    byId('preview-message', HTMLElement).textContent = message;
    const [automatic] = this.api.options;
    if (automatic)
      automatic.text = picture && !this.api.value ? `${picture.api} (automatic)` : 'Automatic';
    this.player.show(picture);
  }

  private update(): void {
    const words = this.output?.isFragment ? this.output.words : undefined;
    const inSight = this.pane.clientHeight > 0 && !this.pane.classList.contains('folded');
    if (!words || !inSight || sameWords(words, this.wanted)) return;
    this.wanted = words;
    if (!this.player.picture) this.show('loading', 'Loading the preview…');
    void this.load(words, this.api.value);
  }

  private async load(words: Uint32Array, api: string): Promise<void> {
    const isWanted = () => this.wanted === words && this.api.value === api;
    try {
      this.loader ??= import('../preview/loader').then(
        ({ Loader }) =>
          new Loader(this.builder.compiler, (renderer) => {
            if (renderer !== this.player.picture?.renderer) return;
            this.show(
              'refused',
              'The browser stopped the preview, as it does when a shader runs too long. The next change starts it again.',
            );
          }),
      );
      const picture = await (await this.loader).load(words, api ? [api as Api] : APIS, isWanted);
      if (picture && isWanted()) this.show('drawn', remarkOn(picture), picture);
    } catch (error) {
      if (isWanted())
        this.show('refused', `The shader compiles, but cannot be drawn here.\n${messageOf(error)}`);
    }
  }
}
