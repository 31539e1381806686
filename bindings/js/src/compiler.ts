/** The methods of a `Compiler`. Each is one call into an instance of the full module. */
import { CompileError } from './errors.js';
import { outOfMemory, type Pointer } from './instance.js';
import { Call, Library, Status } from './library.js';
import { nameOf, passSources, setOptions } from './options.js';
import { fromByteOffset, toByteOffset } from './places.js';
import { Pool } from './pool.js';
import type { Reflection } from './reflection.js';
import type * as Api from './types.js';

type Libraries = Pool<Library>;

/** Gives a `glspv_status`. */
type Job = (library: Library) => number;

function errorOf(library: Library, status: number): Error {
  const { diagnostics, text } = library.call;
  if (status === Status.limitExceeded) return new RangeError('there is too much to reflect');
  if (status === Status.invalidArgument)
    return new TypeError(diagnostics[0]?.message ?? 'an argument is invalid');
  if (diagnostics.length > 0) {
    const message = library.string(library.exports.format_diagnostics());
    return new CompileError(message.trimEnd(), diagnostics);
  }
  // The disassembler gives its reason in place of the text.
  const message = text.trimEnd();
  return new CompileError(message, [
    { severity: 'error', name: 'damaged-module', message, notes: [], fix: [] },
  ]);
}

function run(libraries: Libraries, options: Api.CheckOptions, job: Job): Call {
  const outcome = libraries.run((library) => {
    const { call } = library;
    if (!library.exports.open_context()) throw outOfMemory();
    setOptions(library, options);
    const status = job(library);
    if (status === Status.outOfMemory) throw outOfMemory();
    // Returned, since throwing it would cost the instance.
    const error = status === Status.ok ? undefined : errorOf(library, status);
    library.call = new Call();
    return error ?? call;
  });
  if (outcome instanceof Error) throw outcome;
  return outcome;
}

function link(libraries: Libraries, sources: readonly Api.Source[], options: Api.Options) {
  if (!Array.isArray(sources)) throw new TypeError('the sources are not an array');
  if ((options as Api.CheckOptions).target === 'none')
    throw new TypeError("the target 'none' makes no module; use check");
  const { modules, diagnostics, text } = run(libraries, options, (library) => {
    const status = library.exports.compile(...passSources(library, sources));
    return status === Status.ok && options.reflect ? library.exports.reflect() : status;
  });
  const reflection = options.reflect ? { reflection: JSON.parse(text) as Reflection } : {};
  return { modules, warnings: diagnostics, ...reflection };
}

function check(libraries: Libraries, sources: Api.Source[], options: Api.CheckOptions) {
  return run(libraries, options, (library) => {
    const status = library.exports.compile(...passSources(library, sources));
    return status === Status.invalidArgument || status === Status.outOfMemory ? status : Status.ok;
  }).diagnostics;
}

function passModule(library: Library, words: Uint32Array): [Pointer, number] {
  // Bytes would pass for words. Unlike `instanceof`, this knows the arrays of other realms.
  if ((words as Uint32Array | undefined)?.[Symbol.toStringTag] !== 'Uint32Array')
    throw new TypeError('a module is a Uint32Array');
  return [library.passWords(words), words.length];
}

function only<Item>(items: Item[]): Item {
  return items[0] as Item;
}

/**
 * The cursor's offset in bytes depends on the text of its file, which for a header only the include
 * callback can tell. So the source is then preprocessed first.
 */
function atCursor(
  libraries: Libraries,
  question: 'complete' | 'hover',
  [source, cursor, options = {}]: Parameters<Api.Compiler['hover']>,
) {
  const name = cursor.file ?? nameOf(source);
  const isHeader = name !== nameOf(source);
  const call = run(libraries, options, (library) => {
    const [address] = passSources(library, [source]);
    if (isHeader && library.exports.preprocess(address) === Status.outOfMemory) throw outOfMemory();
    const file = library.call.files.get(name);
    if (!file) return Status.ok;
    library.call.diagnostics.length = 0;
    const header = isHeader ? library.passString(name, "the cursor's file") : 0;
    return library.exports[question](address, header, toByteOffset(file.text, cursor.offset));
  });
  const text = call.files.get(name)?.text ?? '';
  const word = call.word && {
    start: fromByteOffset(text, call.word[0]),
    end: fromByteOffset(text, call.word[1]),
  };
  return { call, word };
}

export function createCompiler(module: WebAssembly.Module, memoryLimit: number): Api.Compiler {
  const libraries = new Pool(() => new Library(module, memoryLimit));
  return {
    version: libraries.run((library) => library.string(library.exports.version())),

    compile(source, options = {}) {
      const { modules, ...result } = link(libraries, [source], options);
      return { ...only(modules), ...result };
    },
    link: (sources, options = {}) => link(libraries, sources, options),
    check: (sources, options = {}) => check(libraries, [sources].flat(), options),
    reflect(sources, options = {}) {
      const { reflection } = link(libraries, [sources].flat(), { ...options, reflect: true });
      return reflection as Reflection;
    },
    preprocess(source, options = {}) {
      const job: Job = (library) => library.exports.preprocess(passSources(library, [source])[0]);
      return run(libraries, options, job).text;
    },

    optimize(words, optimize = 'speed', options = {}) {
      const job: Job = (library) => library.exports.optimize(...passModule(library, words));
      return only(run(libraries, { ...options, optimize }, job).modules).words;
    },
    disassemble(words, { rawIds = false } = {}) {
      const job: Job = (library) =>
        library.exports.disassemble(...passModule(library, words), rawIds ? 1 : 0);
      return run(libraries, {}, job).text;
    },
    assemble(text, options = {}) {
      const job: Job = (library) =>
        library.exports.assemble(passSources(library, [{ name: 'module.spvasm', text }])[0]);
      return only(run(libraries, options, job).modules).words;
    },

    complete(...parameters) {
      const { call, word } = atCursor(libraries, 'complete', parameters);
      const { offset } = parameters[1];
      return { start: offset, end: offset, ...word, ...call.completion };
    },
    hover(...parameters) {
      const { call, word } = atCursor(libraries, 'hover', parameters);
      return word && { ...word, passages: call.passages };
    },
  };
}
