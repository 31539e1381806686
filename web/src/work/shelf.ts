/** Saved work. Each piece has keys of its own, so that no tab writes what it has not opened. */

import { type Fault, readState, type State } from './state';

const WORK = 'glspv.work.';
const EDITED = 'glspv.edited.';

export interface Saved {
  id: string;
  /** As it is stored. */
  json: string;
  state: State | Fault;
  edited: number;
}

/** Gives nothing where the browser forbids storage, or it is full. */
export function tryStorage<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

export const storedJson = (id: string) =>
  tryStorage(() => localStorage.getItem(WORK + id)) ?? undefined;

export function load(id: string): Saved | undefined {
  const json = storedJson(id);
  if (json === undefined) return undefined;
  const edited = new Date(Number(localStorage.getItem(EDITED + id))).getTime() || 0;
  return { id, json, state: readState(json), edited };
}

/** The latest first. */
export function list(): Saved[] {
  return (tryStorage(() => Object.keys(localStorage)) ?? [])
    .flatMap((key) => (key.startsWith(WORK) ? (load(key.slice(WORK.length)) ?? []) : []))
    .sort((a, b) => b.edited - a.edited);
}

/** Tells whether it could. */
export function store(id: string, json: string): boolean {
  const stored = tryStorage(() => {
    localStorage.setItem(WORK + id, json);
    return true;
  });
  if (stored) tryStorage(() => localStorage.setItem(EDITED + id, String(Date.now())));
  return stored ?? false;
}

export function remove(id: string): void {
  localStorage.removeItem(WORK + id);
  localStorage.removeItem(EDITED + id);
}
