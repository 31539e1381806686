/** What the page asks of the compiler's worker, and what it gets back. */

import type { Diagnostic, Optimization, StageInterface } from 'glspv';
import type { State } from '../work/state';
import type { Census } from './census';
import type { Origins } from './origins';

export interface Job extends Pick<State, 'files' | 'main' | 'settings'> {
  /** Whether to measure every level of optimization, which doubles the work. */
  compare?: boolean;
}

export type Levels = Record<Optimization, Census>;

export interface Output {
  words: Uint32Array;
  isFragment: boolean;
  listing: string;
  origins: Origins;
  optimization: Optimization;
  /** Of the one compile that made `words`. */
  milliseconds?: number;
  /** Each of these two, or why there is none. */
  levels: Levels | string;
  reflection: StageInterface | string;
}

export interface Build {
  diagnostics: Diagnostic[];
  output?: Output;
}

export function failure(message: string): Build {
  return { diagnostics: [{ severity: 'error', name: '', message, notes: [], fix: [] }] };
}
