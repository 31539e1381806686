/** The title, whether it is saved, the figures of the build, and its download. */

import type { Builder, Report } from '../compiler/builder';
import { commandOf, moduleName } from '../compiler/options';
import { byId, download } from '../dom';
import { count } from '../text';
import type { Saving, Session } from '../work/session';
import { notify } from './notices';

const SAVING: Record<Saving, string> = { draft: '', saved: 'Saved', failed: 'Not saved' };

function verdictOf({ diagnostics }: Report): { severity: string; text: string } {
  const found = (['error', 'warning'] as const)
    .map((severity) => ({ severity, n: diagnostics.filter((d) => d.severity === severity).length }))
    .filter(({ n }) => n > 0);
  return {
    severity: found[0]?.severity ?? 'good',
    text: found.map(({ severity, n }) => count(n, severity)).join(', ') || 'No problems',
  };
}

function figuresOf({ output, outdated }: Report): string {
  if (!output || outdated) return '';
  const size = count(output.words.byteLength, 'byte');
  if (output.milliseconds === undefined) return size;
  // Browsers round their clocks, some to a millisecond.
  return `${size} in ${output.milliseconds > 0 ? output.milliseconds.toFixed(1) : 'under 1'} ms`;
}

export function statusPane(session: Session, builder: Builder): void {
  const title = byId('title', HTMLInputElement);
  const saving = byId('saving', HTMLElement);
  const verdict = byId('verdict', HTMLElement);
  const downloader = byId('download', HTMLButtonElement);
  let unsaved: HTMLElement | undefined;

  title.oninput = () => session.edit({ title: title.value });
  window.addEventListener('beforeunload', (event) => {
    if (session.saving === 'failed') event.preventDefault();
  });

  session.subscribe((state) => {
    if (title.value !== state.title) title.value = state.title;
    document.title = `${state.title || 'Untitled'} · glspv playground`;
    byId('command', HTMLElement).textContent = commandOf(state) ?? '';
    verdict.ariaBusy = String(!builder.isCurrent);
    saving.textContent = SAVING[session.saving];
    saving.className = session.saving;
    if (session.saving === 'failed') {
      unsaved ??= notify(
        "This work is not saved: the browser's storage is full or forbidden. Delete older work, or keep a link from Share.",
      );
    } else {
      unsaved?.remove();
      unsaved = undefined;
    }
  });

  builder.subscribe((report) => {
    const { severity, text } = verdictOf(report);
    verdict.className = severity;
    verdict.ariaBusy = 'false';
    if (verdict.textContent !== text) verdict.textContent = text;
    byId('figures', HTMLElement).textContent = figuresOf(report);
    const words = report.outdated ? undefined : report.output?.words;
    const name = moduleName(report.main);
    downloader.disabled = !words;
    downloader.onclick = () => words && download(name, words.slice());
  });
}
