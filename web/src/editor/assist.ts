/** Completion, signatures and hover, from the compiler. */

import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { type Extension, StateEffect, StateField } from '@codemirror/state';
import {
  activateHover,
  EditorView,
  hoverTooltip,
  keymap,
  showTooltip,
  type Tooltip,
} from '@codemirror/view';
import { highlightCode } from '@lezer/highlight';
import type { Completion } from 'glspv';
import type { Builder } from '../compiler/builder';
import { element } from '../dom';
import { isSource } from '../work/files';
import type { Session } from '../work/session';
import { highlighter } from './common';
import { glsl } from './glsl';

/** CodeMirror's names for the kinds of candidates, where they differ. */
const ICONS: Record<string, string | undefined> = {
  member: 'property',
  swizzle: 'property',
  macro: 'constant',
  layout: 'keyword',
  directive: 'keyword',
  extension: 'namespace',
};

function colored(code: string): HTMLElement {
  const made = element('code');
  highlightCode(
    code,
    glsl.parser.parse(code),
    highlighter,
    (text, classes) => made.append(element('span', { class: classes }, text)),
    () => made.append('\n'),
  );
  return made;
}

function signatureTip(pos: number, call: NonNullable<Completion['call']>): Tooltip | null {
  const signature = call.signatures[call.best];
  if (!signature) return null;
  const { text, parameters } = signature;
  const [from, to] = parameters[call.argument] ?? [0, 0];
  const others = call.signatures.length - 1;
  const dom = element(
    'div',
    { class: 'signature' },
    colored(text.slice(0, from)),
    element('mark', {}, colored(text.slice(from, to))),
    colored(text.slice(to)),
    others > 0 && element('small', {}, ` and ${others} more`),
  );
  return { pos, above: true, create: () => ({ dom }) };
}

const setSignature = StateEffect.define<Tooltip | null>();

const signature = StateField.define<Tooltip | null>({
  create: () => null,
  update(tip, { effects, changes }) {
    for (const effect of effects) if (effect.is(setSignature)) return effect.value;
    return tip && { ...tip, pos: changes.mapPos(tip.pos) };
  },
  provide: (field) => showTooltip.from(field),
});

export function assist(session: Session, { compiler }: Builder): Extension {
  function question(offset: number) {
    const { files, main, open, settings } = session.state;
    return { files, main, settings, cursor: { file: open, offset } };
  }
  // A compiler that fails says so among the problems.
  const nothing = () => undefined;

  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const invited = context.matchBefore(/(?:\b[a-z_]\w*|\b[a-z_]\w*\.|[\])]\.|#|include\s*["<])$/i);
    if (!invited && !context.explicit) return null;
    const answer = await compiler.call('complete', question(context.pos)).catch(nothing);
    if (!answer) return null;
    const { files, open } = session.state;
    const options = answer.inInclude
      ? files
          .filter((file) => isSource(file) && file.name !== open)
          .map(({ name }) => ({ label: name }))
      : answer.candidates.map(({ name, kind, detail, distance }) => ({
          label: name,
          type: ICONS[kind] ?? kind,
          detail,
          boost: -Math.min(distance, 99),
        }));
    // Swizzles, unlike the rest, depend on what has been typed of the word.
    const lasts = !answer.candidates.some(({ kind }) => kind === 'swizzle');
    return { from: answer.start, options, validFor: lasts ? /^\w*$/ : undefined };
  }

  const hover = hoverTooltip(
    async (_view, offset) => {
      const answer = await compiler.call('hover', question(offset)).catch(nothing);
      if (!answer) return null;
      const passages = answer.passages.map(({ kind, text }) =>
        kind === 'code' ? colored(text) : element('p', {}, text),
      );
      const dom = element('div', { class: 'explanation', role: 'status' }, ...passages);
      return { pos: answer.start, end: answer.end, above: true, create: () => ({ dom }) };
    },
    { hideOnChange: true },
  );

  async function updateSignature(view: EditorView): Promise<void> {
    const { doc, selection } = view.state;
    const call = await compiler.call('signature', question(selection.main.head)).catch(() => null);
    if (call === undefined) return;
    if (view.state.doc !== doc) return updateSignature(view);
    const tip = call && view.hasFocus ? signatureTip(selection.main.head, call) : null;
    view.dispatch({ effects: setSignature.of(tip) });
  }

  function hideSignature(view: EditorView): boolean {
    if (view.state.field(signature)) view.dispatch({ effects: setSignature.of(null) });
    return false;
  }

  function explain(view: EditorView): boolean {
    activateHover(view, view.state.selection.main.head, 1, {
      until: (change) => !!change.selection,
    });
    return true;
  }

  return [
    autocompletion({ override: [complete] }),
    hover,
    signature,
    keymap.of([
      { key: 'F1', run: explain },
      { key: 'Escape', run: hideSignature },
    ]),
    EditorView.focusChangeEffect.of((_state, focused) => (focused ? null : setSignature.of(null))),
    EditorView.updateListener.of(({ view, state, selectionSet, transactions }) => {
      const { head } = state.selection.main;
      const typed = transactions.some((change) => change.isUserEvent('input'));
      const opens = typed && /[(,]/.test(state.sliceDoc(Math.max(head - 1, 0), head));
      // Later, so that the session has the new text.
      if (opens || (selectionSet && state.field(signature))) {
        queueMicrotask(() => void updateSignature(view));
      }
    }),
  ];
}
