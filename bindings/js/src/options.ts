/** Checks a caller's sources and options, and passes them on. The numbers are those of glspv.h. */
import type { Pointer } from './instance.js';
import type { Library } from './library.js';
import type * as Api from './types.js';

const STAGES: Record<Api.Stage, number> = {
  vert: 1,
  tesc: 2,
  tese: 3,
  geom: 4,
  frag: 5,
  comp: 6,
  rgen: 7,
  rint: 8,
  rahit: 9,
  rchit: 10,
  rmiss: 11,
  rcall: 12,
  task: 13,
  mesh: 14,
};

const TARGETS: Record<Api.Target | 'none', number> = {
  'vulkan1.0': 0,
  'vulkan1.1': 1,
  'vulkan1.2': 2,
  'vulkan1.3': 3,
  'vulkan1.4': 4,
  opengl: 100,
  none: 200,
};

const SPIRV_VERSIONS: Record<Api.SpirvVersion, number> = {
  '1.0': 0x10000,
  '1.1': 0x10100,
  '1.2': 0x10200,
  '1.3': 0x10300,
  '1.4': 0x10400,
  '1.5': 0x10500,
  '1.6': 0x10600,
};

const DEBUG_LEVELS: Record<Api.DebugLevel, number> = {
  names: 0,
  none: 1,
  lines: 2,
  variables: 3,
  full: 4,
};

const OPTIMIZATIONS: Record<Api.Optimization, number> = { none: 0, speed: 1, size: 2 };

const RESOURCE_KINDS: Record<Api.ResourceKind, number> = {
  sampler: 0,
  texture: 1,
  combinedSampler: 2,
  image: 3,
  uniformBuffer: 4,
  storageBuffer: 5,
  accelerationStructure: 6,
  tensor: 7,
};

const FLAGS: Record<keyof Api.Switches, number> = {
  autoMapLocations: 1 << 0,
  autoMapBindings: 1 << 1,
  keepUncalled: 1 << 2,
  warningsAsErrors: 1 << 5,
  relaxedVulkan: 1 << 7,
  glslcConventions: 1 << 8,
  relaxedErrors: 1 << 10,
  invertY: 1 << 11,
  nanClamp: 1 << 12,
  discardTerminates: 1 << 13,
  hlslOffsets: 1 << 14,
  autoSampledTextures: 1 << 15,
  requireMatchingOutputs: 1 << 18,
  removeUnusedVaryings: 1 << 19,
  allowInvalidModules: 1 << 25,
  preserveBindings: 1 << 26,
  stripDebugInfo: 1 << 27,
};

const EVERY_SET = 0xffffffff;

/** 0 for a value that is not given. */
function choose(choices: Record<string, number>, value: string | undefined, what: string): number {
  if (value === undefined) return 0;
  const chosen = Object.hasOwn(choices, value) ? choices[value] : undefined;
  if (chosen !== undefined) return chosen;
  throw new TypeError(`${what} is '${value}', and not one of ${Object.keys(choices).join(', ')}`);
}

function whole(value: number | undefined, what: string, least = 0): number {
  if (value === undefined || (Number.isInteger(value) && value >= least && value < 2 ** 31))
    return value ?? 0;
  throw new TypeError(`${what} is not a whole number from ${least} to ${2 ** 31 - 1}`);
}

/** An array of structures whose fields are all 32 bits wide, and its length. */
function passList(library: Library, items: number[][]): [Pointer, number] {
  return [items.length ? library.passWords(items.flat()) : 0, items.length];
}

function passOptional(library: Library, value: string | undefined, what: string): Pointer {
  return value === undefined ? 0 : library.passString(value, what);
}

function macrosOf(library: Library, defines: Api.Options['defines'] = {}): number[][] {
  return Object.entries(defines).flatMap(([name, value]) => {
    if (value === false || value == null) return [];
    const text = `${name}=${value === true ? 1 : value}`;
    return [[library.passString(text, `the definition of ${name}`), 0]];
  });
}

/** "all" goes first, so that it overrides no other, whatever the order of the keys. */
function setWarnings(library: Library, { warnings = {}, maxErrors }: Api.CheckOptions): void {
  const shown: number[][] = [];
  const errors: number[][] = [];
  const { all, ...named } = warnings;
  for (const [name, wish] of Object.entries({ all, ...named })) {
    if (wish === undefined) continue;
    const address = library.passString(name, "a warning's name");
    if (!library.exports.is_warning(address)) throw new TypeError(`there is no warning '${name}'`);
    shown.push([address, wish ? 1 : 0]);
    if (wish === 'error' || wish === 'warning') errors.push([address, wish === 'error' ? 1 : 0]);
  }
  library.exports.set_diagnostics(
    whole(maxErrors, 'maxErrors'),
    ...passList(library, shown),
    ...passList(library, errors),
  );
}

function setBindings(library: Library, { bindingShifts = [], defaultSet }: Api.CheckOptions): void {
  const shifts = bindingShifts.map(({ stage, kind, set, base }) => [
    choose(STAGES, stage, "a shift's stage"),
    choose(RESOURCE_KINDS, `${kind as string | undefined}`, "a shift's kind"),
    set === undefined ? EVERY_SET : whole(set, "a shift's set"),
    whole(base, "a shift's base"),
  ]);
  const sets = defaultSet === undefined ? [] : [[0, whole(defaultSet, 'defaultSet')]];
  library.exports.set_bindings(...passList(library, shifts), ...passList(library, sets));
}

const OTHER_OPTIONS: Record<Exclude<keyof Api.Options, keyof Api.Switches>, true> = {
  target: true,
  spirvVersion: true,
  optimize: true,
  debug: true,
  entryPoint: true,
  glslVersion: true,
  defaultGlslVersion: true,
  limits: true,
  defines: true,
  preamble: true,
  include: true,
  warnings: true,
  maxErrors: true,
  bindingShifts: true,
  defaultSet: true,
  reflect: true,
};

function flagsOf(options: Api.CheckOptions): number {
  let flags = 0;
  for (const [name, value] of Object.entries(options)) {
    if (Object.hasOwn(FLAGS, name)) flags |= value ? FLAGS[name as keyof Api.Switches] : 0;
    else if (!Object.hasOwn(OTHER_OPTIONS, name))
      throw new TypeError(`there is no option '${name}'`);
  }
  return flags;
}

export function setOptions(library: Library, options: Api.CheckOptions): void {
  library.exports.set_output(
    flagsOf(options),
    choose(TARGETS, options.target, 'target'),
    choose(SPIRV_VERSIONS, options.spirvVersion, 'spirvVersion'),
    choose(DEBUG_LEVELS, options.debug, 'debug'),
    choose(OPTIMIZATIONS, options.optimize, 'optimize'),
    passOptional(library, options.entryPoint, 'entryPoint'),
  );
  const limits = Object.entries(options.limits ?? {}).map(([name, value]) => [
    library.passString(name, "a limit's name"),
    whole(value, `the limit ${name}`, -(2 ** 31)),
  ]);
  library.exports.set_language(
    whole(options.glslVersion, 'glslVersion'),
    whole(options.defaultGlslVersion, 'defaultGlslVersion'),
    ...passList(library, limits),
  );
  library.call.include = options.include;
  library.exports.set_preprocessor(
    passOptional(library, options.preamble, 'preamble'),
    options.include ? 1 : 0,
    ...passList(library, macrosOf(library, options.defines)),
  );
  setWarnings(library, options);
  setBindings(library, options);
}

export function nameOf({ name, stage }: Api.Source, index = 0): string {
  return name ?? `shader${index ? index + 1 : ''}${stage ? `.${stage}` : ''}`;
}

export function passSources(library: Library, sources: readonly Api.Source[]): [Pointer, number] {
  const fields = sources.map((source, index) => {
    if (typeof source !== 'object')
      throw new TypeError("a source is an object, such as { text, stage: 'frag' }");
    const stage = choose(STAGES, source.stage, 'stage');
    return [...library.passFile(nameOf(source, index), source.text), stage];
  });
  return passList(library, fields);
}
