/** The files of a piece of work: their stages, and changes to them. */

import type { Edit } from 'glspv';
import { type SourceFile, type Stage, STAGES, type State, type WorkFile } from './state';

export const isSource = (file: WorkFile): file is SourceFile => 'text' in file;

export function fileNamed({ files }: Pick<State, 'files'>, name: string): WorkFile {
  const file = files.find((each) => each.name === name);
  if (!file) throw new Error(`There is no file ${name}`);
  return file;
}

export function stageOfName(name: string): Stage | undefined {
  const suffix = /\.(\w+?)(\.glsl)?$/.exec(name)?.[1] ?? '';
  return Object.hasOwn(STAGES, suffix) ? (suffix as Stage) : undefined;
}

export const stageOf = (file: SourceFile) => file.stage ?? stageOfName(file.name);

/** Whether it makes a module, and is not only there to be included. */
export const standsAlone = (file: WorkFile) => !isSource(file) || stageOf(file) !== undefined;

/** Opens a file. It becomes the one that is compiled, unless it is only included. */
export function opening(files: WorkFile[], open: string, main: string) {
  const preferred = [open, main].flatMap((name) => files.filter((file) => file.name === name));
  return { open, main: [...preferred, ...files].find(standsAlone)?.name ?? open };
}

export function replacing(state: State, name: string, file: WorkFile) {
  const files = state.files.map((each) => (each.name === name ? file : each));
  const renamed = (other: string) => (other === name ? file.name : other);
  return { files, ...opening(files, renamed(state.open), renamed(state.main)) };
}

export function withEdits(files: WorkFile[], edits: Edit[]): WorkFile[] {
  const lastFirst = edits.toSorted((a, b) => a.start - b.start).reverse();
  return files.map((file) => {
    const own = lastFirst.filter((edit) => edit.file === file.name);
    if (!isSource(file) || own.length === 0) return file;
    const apply = (text: string, edit: Edit) =>
      text.slice(0, edit.start) + edit.text + text.slice(edit.end);
    return { ...file, text: own.reduce(apply, file.text) };
  });
}
