/** The list of errors and warnings under the editor. */

import type { Diagnostic } from 'glspv';
import type { Builder } from '../compiler/builder';
import { button, byId, element, fill } from '../dom';
import { number } from '../text';
import type { SourcePane } from './source';

const MOST_SHOWN = 100;

export function problemsPane(builder: Builder, source: SourcePane): void {
  function message({ place, message, name }: Diagnostic, tagged: boolean) {
    const content = [
      place && element('span', { class: 'place' }, `${place.file}:${place.line}:${place.column} `),
      message,
      tagged && element('span', { class: 'place' }, ` -W${name}`),
    ];
    return place
      ? button({ class: 'message' }, () => source.goTo(place), ...content)
      : element('span', { class: 'message' }, ...content);
  }

  const row = (diagnostic: Diagnostic) =>
    element(
      'li',
      { class: diagnostic.severity },
      element('span', { class: 'severity' }, diagnostic.severity),
      element(
        'div',
        {},
        message(diagnostic, diagnostic.severity === 'warning'),
        ...diagnostic.notes.map((note) =>
          element('div', { class: 'remark' }, message(note, false)),
        ),
      ),
      diagnostic.fix.length > 0 && button({ class: 'fix' }, () => source.fix(diagnostic), 'Fix'),
    );

  builder.subscribe(({ diagnostics }) => {
    const rest = diagnostics.length - MOST_SHOWN;
    fill(byId('problems', HTMLElement), [
      ...diagnostics.slice(0, MOST_SHOWN).map(row),
      rest > 0 && element('li', {}, `and ${number(rest)} more`),
    ]);
    // The list may have grown over the line that is being typed.
    if (diagnostics.length > 0) source.keepCursorInSight();
  });
}
