/** Draws a picture when it must, and keeps its time, size and mouse. */

import type { Picture } from './loader';

const SLOW_FRAME_MS = 50;
const SLOW_FRAMES = 5;
const LEAST_SCALE = 0.25;
const ARROW_STEP = 0.05;

export class Player {
  picture?: Picture;
  playing = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  private seconds = 0;
  /** From the top left, from 0 to 1. */
  private readonly mouse = { x: 0.5, y: 0.5, pressed: false };
  /** Falls while the device cannot keep up. */
  private scale = 1;
  private slowFrames = 0;
  private lastFrame?: number;
  private requested = false;

  constructor(
    private readonly stage: HTMLElement,
    private readonly onFrame: (seconds: number, width: number, height: number) => void,
  ) {
    new ResizeObserver(() => this.request()).observe(stage);
    document.addEventListener('visibilitychange', () => (this.lastFrame = undefined));
    for (const type of ['pointermove', 'pointerdown', 'pointerup'] as const) {
      stage.addEventListener(type, (event) => {
        const { left, top, width, height } = stage.getBoundingClientRect();
        this.mouse.pressed = event.buttons !== 0;
        this.moveMouse((event.clientX - left) / width, (event.clientY - top) / height);
      });
    }
    stage.addEventListener('keydown', (event) => {
      const x = { ArrowLeft: -ARROW_STEP, ArrowRight: ARROW_STEP }[event.key] ?? 0;
      const y = { ArrowUp: -ARROW_STEP, ArrowDown: ARROW_STEP }[event.key] ?? 0;
      if (x === 0 && y === 0) return;
      event.preventDefault();
      this.moveMouse(this.mouse.x + x, this.mouse.y + y);
    });
  }

  show(picture?: Picture): void {
    this.picture = picture;
    if (!picture) this.stage.replaceChildren();
    this.request();
  }

  play(playing: boolean): void {
    this.playing = playing;
    this.scale = 1;
    this.lastFrame = undefined;
    this.request();
  }

  rewind(): void {
    this.seconds = 0;
    this.request();
  }

  private moveMouse(x: number, y: number): void {
    this.mouse.x = Math.min(Math.max(x, 0), 1);
    this.mouse.y = Math.min(Math.max(y, 0), 1);
    this.request();
  }

  private request(): void {
    if (this.requested) return;
    this.requested = true;
    requestAnimationFrame((now) => {
      this.requested = false;
      const picture = this.stage.clientHeight > 0 ? this.picture : undefined;
      const moves = this.playing && picture?.usesTime;
      if (moves && this.lastFrame !== undefined) this.advance(now - this.lastFrame);
      this.lastFrame = moves ? now : undefined;
      if (!moves) this.scale = 1;
      if (picture) this.draw(picture);
      if (moves) this.request();
    });
  }

  private advance(milliseconds: number): void {
    this.seconds += milliseconds / 1000;
    this.slowFrames = milliseconds > SLOW_FRAME_MS ? this.slowFrames + 1 : 0;
    if (this.slowFrames < SLOW_FRAMES) return;
    this.slowFrames = 0;
    this.scale = Math.max(this.scale * 0.7, LEAST_SCALE);
  }

  private draw({ renderer, origin, draw }: Picture): void {
    const { canvas } = renderer;
    if (!canvas.isConnected) this.stage.replaceChildren(canvas);
    // Turning the canvas over, and not gl_FragCoord, also keeps the sign of dFdy.
    canvas.classList.toggle('flipped', origin !== renderer.origin);

    const ratio = Math.min(devicePixelRatio, 2) * this.scale;
    const width = Math.max(Math.round(this.stage.clientWidth * ratio), 1);
    const height = Math.max(Math.round(this.stage.clientHeight * ratio), 1);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });

    const { x, y, pressed } = this.mouse;
    const mouse = [x * width, (origin === 'top' ? y : 1 - y) * height, Number(pressed), 0];
    draw(new Float32Array([this.seconds, 0, 0, 0, width, height, 1, 1, ...mouse]));
    this.onFrame(this.seconds, width, height);
  }
}
