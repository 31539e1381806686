/** The bar of options. */

import { byId, element, fill } from '../dom';
import { fileNamed, isSource, replacing, stageOfName } from '../work/files';
import type { Session } from '../work/session';
import { type Settings, type Stage, STAGES, type State } from '../work/state';

export function optionsPane(session: Session): void {
  const stage = byId('stage', HTMLSelectElement);
  const target = byId('target', HTMLSelectElement);
  const warnings = byId('warnings', HTMLSelectElement);
  const defines = byId('defines', HTMLInputElement);
  const autoMap = byId('auto-map', HTMLInputElement);
  const levels = [...byId('optimize', HTMLElement).querySelectorAll('input')];
  const byName = element('option', { value: '' });
  const others = Object.entries(STAGES).map(([value, label]) =>
    element('option', { value }, label),
  );
  fill(stage, [byName, element('hr'), ...others]);

  const set = (change: Partial<Settings>) =>
    session.edit({ settings: { ...session.state.settings, ...change } });
  target.onchange = () => set({ target: target.value as Settings['target'] });
  warnings.onchange = () => set({ warnings: warnings.value as Settings['warnings'] });
  defines.oninput = () => set({ defines: defines.value });
  autoMap.onchange = () => set({ autoMap: autoMap.checked });
  for (const level of levels)
    level.onchange = () => set({ optimize: level.value as Settings['optimize'] });
  stage.onchange = () => {
    const { state } = session;
    const file = {
      ...fileNamed(state, state.open),
      stage: (stage.value || undefined) as Stage | undefined,
    };
    session.edit(replacing(state, state.open, file));
  };

  const toggle = byId('show-options', HTMLButtonElement);
  toggle.onclick = () => (toggle.ariaExpanded = String(toggle.ariaExpanded !== 'true'));

  session.subscribe((state: State) => {
    const { settings } = state;
    const file = fileNamed(state, state.open);
    const named = stageOfName(file.name);
    byName.text = named ? `${STAGES[named]} (by name)` : 'None (included)';
    if (!isSource(file)) byName.text = 'Compiled';
    stage.value = (isSource(file) && file.stage) || '';
    stage.disabled = !isSource(file);

    target.value = settings.target;
    warnings.value = settings.warnings;
    if (defines.value !== settings.defines) defines.value = settings.defines;
    autoMap.checked = settings.autoMap;
    for (const level of levels) level.checked = level.value === settings.optimize;
    const isModule = !isSource(fileNamed(state, state.main));
    for (const control of [target, warnings, defines, autoMap]) control.disabled = isModule;
  });
}
