/** The tabs of the files, and adding, renaming and deleting them. */

import { button, byId, fill, moveAmongTabs } from '../dom';
import { fileNamed, opening, replacing, stageOfName } from '../work/files';
import type { Session } from '../work/session';
import { MAX_FILES, type State } from '../work/state';
import { notify } from './notices';

function askName(
  suggestion: string,
  isTaken: (name: string) => boolean,
  use: (name: string) => void,
) {
  const input = byId('name', HTMLInputElement);
  input.value = suggestion;
  input.setCustomValidity('');
  input.oninput = () => {
    const name = input.value.trim();
    const fault = name ? 'Another file has this name.' : 'A file needs a name.';
    input.setCustomValidity(!name || isTaken(name) ? fault : '');
  };
  byId('name-form', HTMLFormElement).onsubmit = () => use(input.value.trim());
  byId('naming', HTMLDialogElement).showModal();
  input.select();
}

export function filesPane(session: Session): void {
  const list = byId('files', HTMLElement);
  const adder = byId('add-file', HTMLButtonElement);
  const deleter = byId('delete-file', HTMLButtonElement);
  const exists = (name: string) => session.state.files.some((file) => file.name === name);
  let undo: HTMLElement | undefined;

  function open(name: string): void {
    session.show(opening(session.state.files, name, session.state.main));
    list.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
  }

  function add(): void {
    let suggestion = 'common.glsl';
    for (let n = 2; exists(suggestion); n++) suggestion = `common${n}.glsl`;
    askName(suggestion, exists, (name) => {
      const text = stageOfName(name) ? '#version 460\n\nvoid main()\n{\n}\n' : '';
      const files = [...session.state.files, { name, text }];
      session.edit({ files, ...opening(files, name, session.state.main) });
    });
  }

  function rename(): void {
    const old = session.state.open;
    askName(
      old,
      (name) => name !== old && exists(name),
      (name) =>
        session.edit(replacing(session.state, old, { ...fileNamed(session.state, old), name })),
    );
  }

  function remove(): void {
    const { files: all, open, main } = session.state;
    const at = all.findIndex(({ name }) => name === open);
    const files = all.toSpliced(at, 1);
    session.edit({ files, ...opening(files, (files[at] ?? files[at - 1])?.name ?? main, main) });
    const run = () => session.edit({ files: all, open, main });
    undo = notify(`${open} was deleted.`, { label: 'Undo', run });
  }

  function render({ files, open: opened, main }: State): void {
    const tab = ({ name }: { name: string }) => {
      const attributes = {
        role: 'tab',
        'aria-selected': name === opened,
        'aria-controls': 'editor',
        tabindex: name === opened ? 0 : -1,
        class: name === main && files.length > 1 ? 'main' : undefined,
        title: name === main ? `${name} is compiled` : name,
      };
      return button(attributes, () => open(name), name);
    };
    fill(list, files.map(tab));
    const current = list.querySelector<HTMLElement>('[aria-selected=true]');
    list.scrollLeft = (current?.offsetLeft ?? 0) - list.clientWidth / 3;
    adder.disabled = files.length >= MAX_FILES;
    deleter.disabled = files.length === 1;
  }

  moveAmongTabs(list);
  adder.onclick = add;
  deleter.onclick = remove;
  byId('rename-file', HTMLButtonElement).onclick = rename;
  session.subscribe((state, previous) => {
    // Undoing would take later edits back too.
    if (state.files !== previous?.files) undo?.remove();
    const sameTabs = state.open === previous?.open && state.main === previous.main;
    if (!sameTabs || state.files.length !== previous.files.length) render(state);
  });
}
