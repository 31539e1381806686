/** The editor. The session has the text; each file also keeps its cursor and history here. */

import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { type Diagnostic as Mark, nextDiagnostic, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import type { Diagnostic, Span } from 'glspv';
import type { Builder } from '../compiler/builder';
import { byId } from '../dom';
import { assist } from '../editor/assist';
import { changeTo, common, cursorLine, type Pointing } from '../editor/common';
import { glsl } from '../editor/glsl';
import { fileNamed, isSource, withEdits } from '../work/files';
import type { Session } from '../work/session';
import type { State } from '../work/state';

export class SourcePane {
  readonly view = new EditorView({ parent: byId('editor', HTMLElement) });
  private readonly extensions: Extension;
  private readonly parked = new Map<
    string,
    { state: EditorState; scroll: ReturnType<EditorView['scrollSnapshot']> }
  >();
  private diagnostics: Diagnostic[] = [];
  private isFollowing = false;

  constructor(
    private readonly session: Session,
    private readonly builder: Builder,
    point: Pointing,
  ) {
    this.extensions = [
      common('GLSL source', point),
      assist(session, builder),
      glsl,
      indentUnit.of('    '),
      lineNumbers(),
      highlightActiveLineGutter(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      EditorState.allowMultipleSelections.of(true),
      EditorView.contentAttributes.of({
        'aria-description': 'Escape and then Tab leaves the editor.',
      }),
      keymap.of([
        { key: 'Mod-.', run: () => this.fixAtCursor() },
        { key: 'F8', run: nextDiagnostic },
        { key: 'Tab', run: acceptCompletion },
        indentWithTab,
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      // Dropped files are opened by the page, and not pasted.
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && !this.isFollowing) this.edited(state.doc.toString());
      }),
    ];
    session.subscribe((state, previous) => this.follow(state, previous));
    builder.subscribe(({ diagnostics }) => {
      this.diagnostics = diagnostics;
      this.markDiagnostics();
    });
  }

  goTo({ file, start }: Span): void {
    const { files } = this.session.state;
    if (!files.some(({ name }) => name === file)) return;
    this.session.show({ open: file });
    const anchor = Math.min(start, this.view.state.doc.length);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    this.view.focus();
  }

  keepCursorInSight(): void {
    if (this.view.hasFocus) this.view.dispatch({ scrollIntoView: true });
  }

  /** Does nothing if the text has changed since the diagnostic was given. */
  fix(diagnostic: Diagnostic): void {
    if (!this.builder.isCurrent || !this.diagnostics.includes(diagnostic)) return;
    this.session.edit({ files: withEdits(this.session.state.files, diagnostic.fix) });
    this.view.focus();
  }

  private fixAtCursor(): boolean {
    const { open } = this.session.state;
    const line = cursorLine(this.view);
    const { doc } = this.view.state;
    const here = this.diagnostics.find(
      ({ place, fix }) =>
        fix.length > 0 &&
        place?.file === open &&
        doc.lineAt(Math.min(place.start, doc.length)).number === line,
    );
    if (here) this.fix(here);
    return true;
  }

  private edited(text: string): void {
    const { files, open } = this.session.state;
    this.session.edit({
      files: files.map((file) => (file.name === open ? { ...file, text } : file)),
    });
  }

  private follow(state: State, previous?: State): void {
    const file = fileNamed(state, state.open);
    const text = isSource(file) ? file.text : '';
    byId('editor', HTMLElement).hidden = !isSource(file);
    byId('module-file', HTMLElement).hidden = isSource(file);

    const switched = state.open !== previous?.open;
    if (switched) {
      if (previous)
        this.parked.set(previous.open, {
          state: this.view.state,
          scroll: this.view.scrollSnapshot(),
        });
      for (const name of this.parked.keys()) {
        if (!previous || !state.files.some((each) => each.name === name)) this.parked.delete(name);
      }
      const parked = this.parked.get(state.open);
      this.view.setState(
        parked?.state ?? EditorState.create({ doc: text, extensions: this.extensions }),
      );
      this.view.dispatch({ effects: parked?.scroll ?? EditorView.scrollIntoView(0, { y: 'end' }) });
    }
    this.isFollowing = true;
    changeTo(this.view, text);
    this.isFollowing = false;
    if (switched && this.builder.isCurrent) this.markDiagnostics();
  }

  private markDiagnostics(): void {
    const { state } = this.view;
    const marks = this.diagnostics.flatMap((diagnostic): Mark[] => {
      const { place, severity, message, notes, fix } = diagnostic;
      if (place?.file !== this.session.state.open) return [];
      const mark: Mark = {
        from: Math.min(place.start, state.doc.length),
        to: Math.min(place.end, state.doc.length),
        severity: severity === 'note' ? 'info' : severity,
        message: [message, ...notes.map((note) => note.message)].join('\n'),
        actions: fix.length > 0 ? [{ name: 'Fix', apply: () => this.fix(diagnostic) }] : [],
      };
      return [mark];
    });
    this.view.dispatch(setDiagnostics(state, marks));
  }
}
