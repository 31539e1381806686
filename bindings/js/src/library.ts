/** An instance of the full module, which gathers what native/library.c hands over. */
import { Instance, type Pointer } from './instance.js';
import { Files, fromByteOffset } from './places.js';
import type * as Api from './types.js';

/** `glspv_status` */
export const Status = {
  ok: 0,
  invalidModule: 3,
  invalidArgument: 4,
  outOfMemory: 5,
  limitExceeded: 6,
} as const;

/** native/library.c has the parameters. */
type Exports = Record<
  | 'set_output'
  | 'set_language'
  | 'set_preprocessor'
  | 'set_diagnostics'
  | 'set_bindings'
  | 'is_warning'
  | 'give_include'
  | 'open_context'
  | 'version'
  | 'format_diagnostics'
  | 'compile'
  | 'preprocess'
  | 'reflect'
  | 'optimize'
  | 'assemble'
  | 'disassemble'
  | 'complete'
  | 'hover',
  (...parameters: number[]) => number
>;

// In the order of their enumerations in C.
const SEVERITIES = ['note', 'warning', 'error'] as const;
const PASSAGE_KINDS = ['code', 'text'] as const;
const CANDIDATE_KINDS = [
  'variable',
  'constant',
  'member',
  'swizzle',
  'function',
  'type',
  'keyword',
  'macro',
  'layout',
  'extension',
  'directive',
] as const;

/** What one call has been given, and what it has made. */
export class Call {
  readonly files = new Files();
  include: Api.Includer | undefined;

  text = '';
  readonly modules: Api.Module[] = [];
  readonly diagnostics: Api.Diagnostic[] = [];
  /** The one that is being handed over, which may be a note. */
  latest: Api.Diagnostic | undefined;

  /** In bytes. */
  word: [number, number] | undefined;
  readonly passages: Api.Hover['passages'] = [];
  readonly completion: Omit<Api.Completion, 'start' | 'end'> = { candidates: [], inInclude: false };
}

export class Library extends Instance<Exports> {
  call = new Call();

  constructor(module: WebAssembly.Module, memoryLimit: number) {
    const self = () => this;
    super(module, { ...compileImports(self), ...editorImports(self) }, memoryLimit);
  }

  /** For C, which would end it at a NUL. `what` names it in the error. */
  passString(value: unknown, what: string): Pointer {
    if (typeof value !== 'string') throw new TypeError(`${what} is not a string`);
    if (value.includes('\0')) throw new TypeError(`${what} holds a NUL character`);
    return this.passText(value)[0];
  }

  /** The first three fields of a `glspv_source`. */
  passFile(name: string, text: string): number[] {
    const address = this.passString(name, "a file's name");
    if (typeof text !== 'string') throw new TypeError(`the text of '${name}' is not a string`);
    this.call.files.add(name, text);
    return [address, ...this.passText(text)];
  }
}

function findInclude(library: Library, request: Api.IncludeRequest, result: Pointer): void {
  const { include } = library.call;
  const found = include?.(request);
  if (found == null) return;
  if (found instanceof Promise)
    throw new TypeError('the include callback gave a promise; fetch the files before compiling');
  const { name = request.path, text } = typeof found === 'string' ? { text: found } : found;
  library.exports.give_include(result, ...library.passFile(name, text));
}

/** The first line and column, and those just past the end. */
type Corners = [number, number, number, number];

function spanOf(library: Library, name: Pointer, corners: Corners): Api.Span | undefined {
  const file = library.call.files.get(library.string(name));
  if (!file) return undefined;
  const start = file.offsetAt(corners[0], corners[1]);
  return { file: file.name, start, end: Math.max(start, file.offsetAt(corners[2], corners[3])) };
}

function compileImports(self: () => Library): WebAssembly.ModuleImports {
  const string = (address: Pointer) => self().string(address);
  return {
    find_include(path: Pointer, from: Pointer, isSystem: number, result: Pointer) {
      const includer = self().call.files.get(string(from))?.name ?? string(from);
      findInclude(self(), { path: string(path), includer, system: isSystem !== 0 }, result);
    },
    take_text(text: Pointer) {
      self().call.text = string(text);
    },
    take_module(stage: Pointer, address: Pointer, count: number) {
      const words = self().words(address, count).slice();
      self().call.modules.push({ stage: (stage ? string(stage) : '') as Api.Stage, words });
    },
    take_diagnostic(kind: 0 | 1 | 2, name: Pointer, message: Pointer) {
      const { call } = self();
      const severity = SEVERITIES[kind];
      call.latest = { severity, name: string(name), message: string(message), notes: [], fix: [] };
      const parent = severity === 'note' ? call.diagnostics.at(-1) : undefined;
      (parent?.notes ?? call.diagnostics).push(call.latest);
    },
    take_place(source: Pointer, line: number, column: number, ...corners: Corners) {
      const { latest } = self().call;
      const span = spanOf(self(), source, corners);
      if (latest && span) latest.place = { ...span, line, column };
    },
    take_renumbering(name: Pointer, line: number) {
      const { latest, files } = self().call;
      const file = files.get(string(name))?.name ?? string(name);
      if (latest?.place && (file !== latest.place.file || line !== latest.place.line))
        latest.place.renumbered = { file, line };
    },
    take_edit(source: Pointer, ...[a, b, c, d, text]: [...Corners, Pointer]) {
      const span = spanOf(self(), source, [a, b, c, d]);
      if (span) self().call.latest?.fix.push({ ...span, text: string(text) });
    },
  };
}

function editorImports(self: () => Library): WebAssembly.ModuleImports {
  const string = (address: Pointer) => self().string(address);
  return {
    take_word(start: number, end: number) {
      self().call.word = [start, end];
    },
    take_passage(_user: Pointer, kind: 0 | 1, text: Pointer) {
      self().call.passages.push({ kind: PASSAGE_KINDS[kind], text: string(text) });
    },
    take_include_quote() {
      self().call.completion.inInclude = true;
    },
    take_candidate(name: Pointer, kind: number, detail: Pointer, distance: number) {
      self().call.completion.candidates.push({
        name: string(name),
        kind: CANDIDATE_KINDS[kind] ?? 'keyword',
        ...(detail ? { detail: string(detail) } : {}),
        distance: distance >>> 0,
      });
    },
    take_call(best: number, argument: number) {
      self().call.completion.call = { signatures: [], best, argument };
    },
    take_signature(text: Pointer) {
      self().call.completion.call?.signatures.push({ text: string(text), parameters: [] });
    },
    take_parameter(start: number, end: number) {
      const signature = self().call.completion.call?.signatures.at(-1);
      signature?.parameters.push([
        fromByteOffset(signature.text, start),
        fromByteOffset(signature.text, end),
      ]);
    },
  };
}
