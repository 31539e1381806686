/** The dialog of examples and saved work. */

import { button, byId, download, element, fill, icon } from '../dom';
import { EXAMPLES } from '../work/examples';
import type { Session } from '../work/session';
import * as shelf from '../work/shelf';
import type { State } from '../work/state';

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const unreadable = ({ state }: shelf.Saved) =>
  state === 'newer' ? 'Saved by a newer playground' : 'Damaged';

export function libraryDialog(session: Session): void {
  const dialog = byId('library', HTMLDialogElement);
  const list = byId('saved', HTMLElement);

  function entry(state: State, detail: string, open: () => void): HTMLElement {
    const act = () => {
      open();
      dialog.close();
    };
    return button(
      { class: 'entry' },
      act,
      element('strong', {}, state.title || 'Untitled'),
      element('code', { class: 'chip' }, state.main),
      element('span', { class: 'hint' }, detail),
    );
  }

  function savedRow(saved: shelf.Saved): HTMLElement {
    const { id, json, state, edited } = saved;
    const title = typeof state === 'object' ? state.title || 'Untitled' : unreadable(saved);
    const remove = () => {
      if (!confirm(`Delete “${title}” for good?`)) return;
      shelf.remove(id);
      session.shelfChanged();
      render();
    };
    const isOpen = id === session.id;
    return element(
      'li',
      {},
      typeof state === 'object'
        ? entry(
            state,
            isOpen ? 'Open now' : dates.format(edited),
            () => isOpen || session.open(state, saved),
          )
        : element(
            'div',
            { class: 'entry' },
            element('strong', {}, title),
            button({}, () => download(`glspv-${id}.json`, json), 'Download it'),
          ),
      button(
        { class: 'quiet', 'aria-label': `Delete ${title}`, title: 'Delete' },
        remove,
        icon('delete'),
      ),
    );
  }

  function render(): void {
    const rows = shelf.list().map(savedRow);
    fill(
      list,
      rows.length > 0
        ? rows
        : [element('li', { class: 'hint' }, 'Whatever you edit is kept here.')],
    );
  }

  fill(
    byId('examples', HTMLElement),
    EXAMPLES.map(({ state, summary }) =>
      element(
        'li',
        {},
        entry(state, summary, () => session.open(state)),
      ),
    ),
  );
  byId('open', HTMLElement).onclick = () => {
    render();
    dialog.showModal();
  };
}
