/** The package's interface. Every result is a copy that belongs to the caller: nothing is freed. */
import type { Reflection } from './reflection.js';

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
export type SpirvVersion = `1.${0 | 1 | 2 | 3 | 4 | 5 | 6}`;
export type Optimization = 'none' | 'speed' | 'size';
export type DebugLevel = 'none' | 'names' | 'lines' | 'variables' | 'full';

export interface Source {
  text: string;
  /** For messages and the include callback. By default such as `shader.frag`. */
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
) => string | { name?: string; text: string } | null | undefined;

export type ResourceKind =
  | 'sampler'
  | 'texture'
  | 'combinedSampler'
  | 'image'
  | 'uniformBuffer'
  | 'storageBuffer'
  | 'accelerationStructure'
  | 'tensor';

/** `base` is added to the bindings that a shader names, and automatic ones start from it. */
export interface BindingShift {
  kind: ResourceKind;
  base: number;
  /** By default, every one. */
  set?: number;
  /** By default, every one. */
  stage?: Stage;
}

/** All are off by default. */
export interface Switches {
  /** Gives inputs and outputs without a location one. */
  autoMapLocations?: boolean;
  /** Gives resources without a binding one. */
  autoMapBindings?: boolean;
  /** Keeps functions that `main` never reaches. */
  keepUncalled?: boolean;
  warningsAsErrors?: boolean;
  /** Accepts OpenGL's uniforms, counters and `gl_VertexID` for Vulkan. */
  relaxedVulkan?: boolean;
  /** Only warns of the faults that drivers often let pass. */
  relaxedErrors?: boolean;
  /** Follows glslc where it differs from glslang: `#include` needs no `#extension`, for one. */
  glslcConventions?: boolean;
  /** Negates the y of the `gl_Position` that leaves the stage. */
  invertY?: boolean;
  /** Makes `min`, `max` and `clamp` prefer the operand that is no NaN. */
  nanClamp?: boolean;
  /** Even from SPIR-V 1.6 on, where `discard` would demote. */
  discardTerminates?: boolean;
  /** Packs the members of blocks as HLSL does. */
  hlslOffsets?: boolean;
  /** Makes textures combined samplers, and removes samplers. */
  autoSampledTextures?: boolean;
  /** For each input that a stage uses, in the stage before. */
  requireMatchingOutputs?: boolean;
  /** Removes outputs that the next stage does not use. */
  removeUnusedVaryings?: boolean;
  /** Only warns of what glslang compiles to a module that the target forbids. */
  allowInvalidModules?: boolean;
  /** Has the optimizer keep resources that nothing uses. */
  preserveBindings?: boolean;
  /** Removes names and all else that only debuggers read. */
  stripDebugInfo?: boolean;
}

export interface Options extends Switches {
  /** By default `vulkan1.0`. */
  target?: Target;
  /** By default the newest that the target takes. */
  spirvVersion?: SpirvVersion;
  optimize?: Optimization;
  /** By default `names`. */
  debug?: DebugLevel;
  /** The name that the module gives `main`. */
  entryPoint?: string;
  /** Such as 450, whatever `#version` says. */
  glslVersion?: number;
  /** That of a source without `#version`. */
  defaultGlslVersion?: number;
  /** Those that differ from the defaults: `MaxDrawBuffers` is `gl_MaxDrawBuffers`. */
  limits?: Record<string, number>;
  /** `true` is 1, and `false` leaves the name undefined. */
  defines?: Record<string, string | number | boolean | undefined>;
  /** Text that counts as following each source's `#version`. */
  preamble?: string;
  include?: Includer;
  /** By name, or `all`. `true` gives one as severe as it is by default. */
  warnings?: Record<string, boolean | 'warning' | 'error'>;
  /** Stops after so many. */
  maxErrors?: number;
  bindingShifts?: BindingShift[];
  /** The set of the resources that name none. */
  defaultSet?: number;
  /** Adds `reflection` to the result. */
  reflect?: boolean;
}

export interface CheckOptions extends Omit<Options, 'target'> {
  /** `none` is plain GLSL, as OpenGL and WebGL take it. */
  target?: Target | 'none';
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

/** What to underline, and the spot within it. Lines and characters count from 1. */
export interface Place extends Span {
  line: number;
  column: number;
  /** Where `#line` puts it, if that is elsewhere. */
  renumbered?: { file: string; line: number };
}

export interface Diagnostic {
  severity: 'error' | 'warning' | 'note';
  /** Stable, such as "undeclared-name". */
  name: string;
  message: string;
  /** Absent if it concerns no one place. */
  place?: Place;
  notes: Diagnostic[];
  /** Make all of them or none. */
  fix: Edit[];
}

export interface Module {
  stage: Stage;
  words: Uint32Array<ArrayBuffer>;
}

export interface Result {
  warnings: Diagnostic[];
  reflection?: Reflection;
}

/** A wrong shader throws a `CompileError`, which has the diagnostics. */
export interface Compiler {
  readonly version: string;

  compile(source: Source, options?: Options): Module & Result;
  /** Makes a module for each stage among the sources. */
  link(sources: readonly Source[], options?: Options): { modules: Module[] } & Result;
  /** All that a compile would report, without throwing for it. */
  check(sources: Source | readonly Source[], options?: CheckOptions): Diagnostic[];
  reflect(sources: Source | readonly Source[], options?: Options): Reflection;
  preprocess(source: Source, options?: CheckOptions): string;

  /** For speed by default. It takes the modules of any compiler. */
  optimize(
    words: Uint32Array,
    optimization?: Optimization,
    options?: Pick<Options, 'preserveBindings' | 'stripDebugInfo'>,
  ): Uint32Array<ArrayBuffer>;
  disassemble(words: Uint32Array, options?: { rawIds?: boolean }): string;
  assemble(
    text: string,
    options?: Pick<Options, 'target' | 'spirvVersion'>,
  ): Uint32Array<ArrayBuffer>;

  complete(source: Source, cursor: Cursor, options?: CheckOptions): Completion;
  hover(source: Source, cursor: Cursor, options?: CheckOptions): Hover | undefined;
}

export interface Cursor {
  /** One that the source includes; by default the source itself. */
  file?: string;
  offset: number;
}

export type CandidateKind =
  | 'variable'
  | 'constant'
  | 'member'
  | 'swizzle'
  | 'function'
  | 'type'
  | 'keyword'
  | 'macro'
  | 'layout'
  | 'extension'
  | 'directive';

export interface Completion {
  /** The word that a candidate replaces. */
  start: number;
  end: number;
  candidates: { name: string; kind: CandidateKind; detail?: string; distance: number }[];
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
