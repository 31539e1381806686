/** What WebGPU and WebGL 2 have in common. */

import type { Harnessed } from './harness';
import type { Language } from './translator';

export interface Renderer {
  canvas: HTMLCanvasElement;
  language: Language;
  /** Where the API's gl_FragCoord counts from. */
  origin: Harnessed['origin'];
  /** Settles when the browser takes the device away. */
  lost: Promise<unknown>;
  /** Gives the function that draws the shader, or throws the browser's complaint. */
  prepare(code: string, resources: Harnessed['resources']): Promise<Draw>;
}

/** Takes time, resolution and mouse, as a vec4 each. */
export type Draw = (values: Float32Array<ArrayBuffer>) => void;

export const VALUE_BYTES = 48;

/** What every texture holds: 8 by 8 squares, with red rising along u and green along v. */
export function testPattern(): ImageData {
  const SIZE = 256;
  const image = new ImageData(SIZE, SIZE);
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      const light = (x ^ y) & 32 ? 0.5 : 1;
      image.data.set([x * light, y * light, 255 * light, 255], (y * SIZE + x) * 4);
    }
  }
  return image;
}
