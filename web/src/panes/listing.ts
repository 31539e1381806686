/** The module as assembly, with each instruction's line of source in the margin. */

import { standardKeymap } from '@codemirror/commands';
import { StreamLanguage } from '@codemirror/language';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import type { Builder } from '../compiler/builder';
import type { Origins, Place } from '../compiler/origins';
import { byId } from '../dom';
import { changeTo, common, type Pointing } from '../editor/common';
import { narrow } from './views';

const assembly = StreamLanguage.define({
  startState: () => ({ inString: false }),
  token(stream, state) {
    if (state.inString || stream.eat('"')) {
      stream.match(/^(?:[^"\\]|\\.?)*/);
      state.inString = !stream.eat('"');
      return 'string';
    }
    if (stream.match(/^;.*/)) return 'comment';
    if (stream.match(/^%\d+\b/)) return 'punctuation';
    if (stream.match(/^%\w+/)) return null;
    if (stream.match(/^Op(Label|Function|Branch|Switch|Return|Kill|Loop|SelectionMerge)\w*/))
      return 'keyword';
    if (stream.match(/^Op[A-Z]\w*/)) return 'variableName.function';
    if (stream.match(/^-?\d[\w.+-]*(?<!D)\b/)) return 'number';
    if (stream.match(/^\w+/)) return 'typeName';
    if (!stream.eatSpace()) stream.next();
    return 'punctuation';
  },
});

/** A line of an included file goes with the start of that file's name, as in "noise:8". */
function margin(origins: Origins, main: string) {
  const label = ({ file, line }: Place) =>
    file === main ? String(line) : `${/([^/.]*)[^/]*$/.exec(file)?.[1]?.slice(0, 8) ?? ''}:${line}`;
  const labels = new Map([...origins].map(([line, place]) => [line, label(place)]));
  const widest = [...labels.values()].reduce((a, b) => (b.length > a.length ? b : a), '');
  // CodeMirror asks for a line past the end, to measure the margin.
  const formatNumber = (line: number, { doc }: EditorState) =>
    line > doc.lines ? widest : (labels.get(line) ?? '');
  return lineNumbers({ formatNumber });
}

export function listingPane(builder: Builder, point: Pointing): EditorView {
  const gutter = new Compartment();
  const view = new EditorView({
    parent: byId('listing', HTMLElement),
    extensions: [
      common('SPIR-V assembly', point),
      assembly,
      gutter.of([]),
      keymap.of(standardKeymap),
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({ inputmode: 'none' }),
    ],
  });
  let listing = '';
  // A phone has no room to align the opcodes.
  const show = () => changeTo(view, narrow.matches ? listing.replace(/^ +/gm, '') : listing);
  narrow.addEventListener('change', show);
  builder.subscribe(({ output, main }) => {
    // CodeMirror would take a carriage return in a string for the end of a line.
    listing = output?.listing.replaceAll('\r', '␍') ?? '';
    show();
    view.dispatch({ effects: gutter.reconfigure(output ? margin(output.origins, main) : []) });
  });
  return view;
}
