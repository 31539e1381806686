/** Which panes are in sight, and how wide they are. */

import type { Output } from '../compiler/job';
import type { Builder } from '../compiler/builder';
import { byId, type Child, fill, moveAmongTabs } from '../dom';
import type { Session } from '../work/session';
import type { State } from '../work/state';

/** As in layout.css. A narrow screen shows one pane; a wide one always shows source and preview. */
export const narrow = matchMedia('(width < 860px)');

function shownPane({ pane }: State): State['pane'] {
  return !narrow.matches && (pane === 'source' || pane === 'preview') ? 'listing' : pane;
}

export function viewTabs(session: Session, builder: Builder): void {
  const list = byId('views', HTMLElement);
  const tabs = [...list.querySelectorAll('button')];
  for (const tab of tabs)
    tab.onclick = () => session.show({ pane: tab.dataset.pane as State['pane'] });
  moveAmongTabs(list);

  function render(): void {
    const pane = shownPane(session.state);
    document.body.dataset.pane = pane;
    for (const tab of tabs) {
      tab.ariaSelected = String(tab.dataset.pane === pane);
      tab.tabIndex = tab.dataset.pane === pane ? 0 : -1;
    }
  }
  session.subscribe(render);
  narrow.addEventListener('change', render);

  builder.subscribe(({ output, outdated }) => {
    document.body.classList.toggle('outdated', outdated);
    const message = output
      ? 'This is from before the errors.'
      : 'There is no module until the errors are mended.';
    byId('output-message', HTMLElement).textContent = outdated ? message : '';
  });
}

/** Fills a pane from each output, but only once it is in sight. */
export function outputPane(
  pane: 'optimizer' | 'reflection',
  session: Session,
  builder: Builder,
  render: (output: Output) => Child[],
): void {
  let latest: Output | undefined;
  let shown: Output | undefined;
  function update(): void {
    if (session.state.pane !== pane || shown === latest) return;
    shown = latest;
    fill(byId(pane, HTMLElement), shown ? render(shown) : []);
  }
  session.subscribe(update);
  builder.subscribe(({ output }) => {
    latest = output;
    update();
  });
}

export function splitter(): void {
  const handle = byId('splitter', HTMLElement);
  const panes = byId('panes', HTMLElement);
  function set(percent: number): void {
    const bounded = Math.min(
      Math.max(percent, Number(handle.ariaValueMin)),
      Number(handle.ariaValueMax),
    );
    handle.ariaValueNow = bounded.toFixed();
    panes.style.setProperty('--split', `${bounded}%`);
  }
  handle.onpointerdown = (event) => handle.setPointerCapture(event.pointerId);
  handle.onpointermove = ({ pointerId, clientX }) => {
    if (handle.hasPointerCapture(pointerId)) set((clientX / panes.clientWidth) * 100);
  };
  handle.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -2, ArrowRight: 2 }[key];
    if (step) set(Number(handle.ariaValueNow) + step);
  };
}
