/** The source and the listing, whose lines highlight each other. */

import type { Builder } from '../compiler/builder';
import type { Origins, Place } from '../compiler/origins';
import { cursorLine, markLines } from '../editor/common';
import type { Session } from '../work/session';
import { listingPane } from './listing';
import { SourcePane } from './source';

type Side = 'source' | 'listing';

export function codePanes(session: Session, builder: Builder): SourcePane {
  let origins: Origins = new Map();
  /** The side whose cursor moved last. The marks go back to it when the mouse leaves. */
  let leader: Side = 'source';

  const pointing = (side: Side) => (line: number, by: 'cursor' | 'mouse') => {
    if (by === 'cursor') leader = side;
    if (line === 0) followCursor(false);
    else mark(side, line, by === 'cursor');
  };
  const source = new SourcePane(session, builder, pointing('source'));
  const listing = listingPane(builder, pointing('listing'));

  function mark(side: Side, line: number, reveal: boolean): void {
    const { open, files } = session.state;
    const place: Place | undefined = side === 'source' ? { file: open, line } : origins.get(line);
    const lines = [...origins]
      .filter(([, origin]) => origin.line === place?.line && origin.file === place.file)
      .map(([listed]) => listed);
    if (reveal && place && place.file !== open && files.some(({ name }) => name === place.file)) {
      session.show({ open: place.file });
    }
    const inSource = place?.file === session.state.open && lines.length > 0 ? [place.line] : [];
    markLines(source.view, inSource, reveal && side === 'listing');
    markLines(listing, lines, reveal && side === 'source');
  }

  function followCursor(reveal: boolean): void {
    mark(leader, cursorLine(leader === 'source' ? source.view : listing), reveal);
  }

  builder.subscribe(({ output, outdated }) => {
    origins = output && !outdated ? output.origins : new Map<number, Place>();
    followCursor(leader === 'source');
  });
  // After the pane is laid out. On a phone the two are never in sight together.
  session.subscribe(({ pane }, previous) => {
    if (previous && pane !== previous.pane) requestAnimationFrame(() => followCursor(true));
  });
  return source;
}
