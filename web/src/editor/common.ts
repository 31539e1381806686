/** What the source and the listing share: colours, search, and the lines that answer each other. */

import { isolateHistory } from '@codemirror/commands';
import { syntaxHighlighting } from '@codemirror/language';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import { type Extension, StateEffect, StateField } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  drawSelection,
  EditorView,
  highlightSpecialChars,
  keymap,
} from '@codemirror/view';
import { tagHighlighter, tags } from '@lezer/highlight';

export const highlighter = tagHighlighter([
  { tag: tags.keyword, class: 'tok-keyword' },
  { tag: tags.typeName, class: 'tok-type' },
  { tag: tags.function(tags.variableName), class: 'tok-function' },
  { tag: [tags.number, tags.atom], class: 'tok-constant' },
  { tag: tags.string, class: 'tok-string' },
  { tag: tags.meta, class: 'tok-meta' },
  { tag: tags.comment, class: 'tok-comment' },
  { tag: tags.punctuation, class: 'tok-punctuation' },
]);

const setLinked = StateEffect.define<number[]>();
const linkedLine = Decoration.line({ class: 'linked' });

const linkedLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { changes, effects, newDoc }) {
    const lines = effects.find((effect) => effect.is(setLinked))?.value;
    if (!lines) return marks.map(changes);
    // #line can name any number.
    const present = lines.filter((line) => line >= 1 && line <= newDoc.lines);
    return Decoration.set(present.map((line) => linkedLine.range(newDoc.line(line).from)));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The lines are in order. With `reveal`, it scrolls to the first, unless one is in sight. */
export function markLines(view: EditorView, lines: number[], reveal: boolean): void {
  const { doc } = view.state;
  const starts = lines.filter((n) => n >= 1 && n <= doc.lines).map((n) => doc.line(n).from);
  const { scrollTop, clientHeight } = view.scrollDOM;
  const inSight = (start: number) => {
    const { top, bottom } = view.lineBlockAt(start);
    return top >= scrollTop && bottom <= scrollTop + clientHeight;
  };
  const effects: StateEffect<unknown>[] = [setLinked.of(lines)];
  if (reveal && starts[0] !== undefined && !starts.some(inSight)) {
    effects.push(EditorView.scrollIntoView(starts[0], { y: 'center' }));
  }
  view.dispatch({ effects });
}

export const cursorLine = ({ state }: EditorView) =>
  state.doc.lineAt(state.selection.main.head).number;

/** Told of the line that the cursor has moved to, or that the mouse is over; 0 when it leaves. */
export type Pointing = (line: number, by: 'cursor' | 'mouse') => void;

export function common(label: string, point: Pointing): Extension {
  let hovered = 0;
  const hover = (line: number) => {
    if (line !== hovered) point((hovered = line), 'mouse');
  };
  return [
    EditorView.contentAttributes.of({ 'aria-label': label }),
    syntaxHighlighting(highlighter),
    highlightSpecialChars(),
    highlightSelectionMatches({ minSelectionLength: 2 }),
    drawSelection(),
    keymap.of(searchKeymap),
    linkedLines,
    EditorView.updateListener.of(({ view, selectionSet }) => {
      if (selectionSet) queueMicrotask(() => point(cursorLine(view), 'cursor'));
    }),
    EditorView.domEventObservers({
      mousemove(event, view) {
        const { from } = view.lineBlockAtHeight(event.clientY - view.documentTop);
        hover(view.state.doc.lineAt(from).number);
      },
      mouseleave: () => hover(0),
    }),
  ];
}

/** Makes the document `text` by one small change, which leaves the cursor and the scrolling be. */
export function changeTo(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  const shorter = Math.min(old.length, text.length);
  let head = 0;
  while (head < shorter && old[head] === text[head]) head++;
  let tail = 0;
  while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const insert = text.slice(head, text.length - tail);
  const changes = { from: head, to: old.length - tail, insert };
  view.dispatch({ changes, annotations: isolateHistory.of('full') });
}
