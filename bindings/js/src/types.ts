/** The package's interface. Every result is a copy that belongs to the caller: nothing is freed. */

export type Stage =
  | 'vert'
  | 'tesc'
  | 'tese'
  | 'geom'
  | 'frag'
  | 'comp'
  | 'task'
  | 'mesh'
  | 'rgen'
  | 'rint'
  | 'rahit'
  | 'rchit'
  | 'rmiss'
  | 'rcall';

export type Target = `vulkan1.${0 | 1 | 2 | 3 | 4}` | 'opengl';
export type Optimization = 'none' | 'speed' | 'size';
export type DebugLevel = 'none' | 'names' | 'lines' | 'variables' | 'full';

export interface Source {
  text: string;
  /** For messages and the include callback. */
  name?: string;
  /** By default, the one that `name` gives. */
  stage?: Stage;
}

export interface IncludeRequest {
  path: string;
  /** The name of the file that holds the directive. */
  includer: string;
  /** Whether the path is in angle brackets. */
  system: boolean;
}

/** Gives the file, or nothing if there is none. What it throws is thrown by the compile. */
export type Includer = (
  request: IncludeRequest,
) => string | { name: string; text: string } | null | undefined;

export interface Options {
  target?: Target;
  spirvVersion?: `1.${0 | 1 | 2 | 3 | 4 | 5 | 6}`;
  defines?: Record<string, string | number | boolean>;
  preamble?: string;
  include?: Includer;
  optimize?: Optimization;
  debug?: DebugLevel;
  entryPoint?: string;
  /** By name, or "all". */
  warnings?: Record<string, boolean>;
  autoMapLocations?: boolean;
  autoMapBindings?: boolean;
  /** Adds `reflection` to the result. */
  reflect?: boolean;
}

/** Offsets in a file's string, as `slice` takes them. */
export interface Span {
  file: string;
  start: number;
  end: number;
}

export interface Edit extends Span {
  text: string;
}

export interface Diagnostic {
  severity: 'error' | 'warning' | 'note';
  /** Stable, such as "undeclared-name". */
  name: string;
  message: string;
  /** Absent if it concerns no one place. Lines and columns count from 1. */
  place?: Span & { line: number; column: number };
  notes: Diagnostic[];
  /** Make all of them or none. */
  fix: Edit[];
}

export interface Module {
  stage: Stage;
  words: Uint32Array;
}

/** What `--reflect-json` writes. */
export type Reflection = Record<string, unknown>;

export interface Result {
  warnings: Diagnostic[];
  reflection?: Reflection;
}

/** A wrong shader throws a `CompileError`, which has the diagnostics. */
export interface Compiler {
  compile(source: Source, options?: Options): Module & Result;
  /** Makes a module for each stage among the sources. */
  link(sources: Source[], options?: Options): { modules: Module[] } & Result;
  /** All that a compile would report, without throwing for it. */
  check(source: Source, options?: Options): Diagnostic[];
  reflect(sources: Source | Source[], options?: Options): Reflection;
  optimize(words: Uint32Array, optimization?: Optimization): Uint32Array;
  disassemble(words: Uint32Array, options?: { rawIds?: boolean }): string;
  assemble(text: string): Uint32Array;

  complete(source: Source, cursor: Cursor, options?: Options): Completion;
  hover(source: Source, cursor: Cursor, options?: Options): Hover | undefined;
}

export interface Cursor {
  /** One that the source includes; by default the source itself. */
  file?: string;
  offset: number;
}

export interface Completion {
  /** The word that a candidate replaces. */
  start: number;
  end: number;
  candidates: { name: string; kind: string; detail?: string; distance: number }[];
  /** Whether the word is the path of an #include, which only the caller can complete. */
  inInclude: boolean;
  call?: {
    signatures: { text: string; parameters: [number, number][] }[];
    best: number;
    argument: number;
  };
}

export interface Hover {
  start: number;
  end: number;
  passages: { kind: 'code' | 'text'; text: string }[];
}
