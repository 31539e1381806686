/** Opening files, by a drop or from the chooser. */

import { byId } from '../dom';
import { messageOf } from '../text';
import { addFiles, readFile } from '../work/import';
import type { Session } from '../work/session';
import { MAX_FILES } from '../work/state';
import { notify } from './notices';

async function openFiles(session: Session, files: File[]): Promise<void> {
  byId('library', HTMLDialogElement).close();
  const read = (file: File) =>
    readFile(file).catch((error: unknown) => {
      notify(`${file.name} was not opened: ${messageOf(error)}.`);
      return [];
    });
  try {
    if (files.length > MAX_FILES) throw new Error(`The limit is ${MAX_FILES} files.`);
    if (addFiles(session, (await Promise.all(files.map(read))).flat())) {
      notify('Files of the same name were replaced in a copy. The earlier work is still saved.');
    }
  } catch (error) {
    notify(`Nothing was opened. ${messageOf(error)}`);
  }
}

export function acceptFiles(session: Session): void {
  const chooser = byId('chooser', HTMLInputElement);
  byId('browse', HTMLElement).onclick = () => chooser.click();
  chooser.onchange = () => {
    void openFiles(session, [...(chooser.files ?? [])]);
    chooser.value = '';
  };

  const { classList } = document.body;
  const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files');
  window.addEventListener('dragover', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    classList.add('dropping');
  });
  window.addEventListener('dragleave', () => classList.remove('dropping'));
  window.addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    classList.remove('dropping');
    void openFiles(session, [...(event.dataTransfer?.files ?? [])]);
  });
}
