/**
 * The one format that links and the browser's storage hold.
 *
 * What a release has written must open in every later one. So any change here, even a new key or
 * value, takes a new version, a migration in `readState` and new samples in tests/samples/.
 */

import * as v from 'valibot';

export const VERSION = 1;
export const MAX_FILES = 256;
export const MAX_NAME_LENGTH = 255;

export const STAGES = {
  vert: 'Vertex',
  tesc: 'Tessellation control',
  tese: 'Tessellation evaluation',
  geom: 'Geometry',
  frag: 'Fragment',
  comp: 'Compute',
  task: 'Task',
  mesh: 'Mesh',
  rgen: 'Ray generation',
  rint: 'Intersection',
  rahit: 'Any hit',
  rchit: 'Closest hit',
  rmiss: 'Miss',
  rcall: 'Callable',
};
export type Stage = keyof typeof STAGES;

/** The editor counts a line's end as one character, and the compiler must agree with it. */
export const withPlainLineEnds = (text: string) => text.replace(/\r\n?/g, '\n');

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH));

const sourceFile = v.strictObject({
  name,
  text: v.pipe(v.string(), v.transform(withPlainLineEnds)),
  /** Takes the place of the stage that the name gives. */
  stage: v.optional(v.picklist(Object.keys(STAGES) as Stage[])),
});

const moduleFile = v.strictObject({
  name,
  spirv: v.pipe(
    v.string(),
    v.check((text) => text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text)),
  ),
});

const settings = v.strictObject({
  target: v.picklist(['vulkan1.0', 'vulkan1.1', 'vulkan1.2', 'vulkan1.3', 'vulkan1.4', 'opengl']),
  optimize: v.picklist(['none', 'speed', 'size']),
  warnings: v.picklist(['none', 'default', 'all', 'portability']),
  /** As typed: NAME or NAME=VALUE, with blanks between. */
  defines: v.string(),
  autoMap: v.boolean(),
});

const state = v.pipe(
  v.strictObject({
    version: v.literal(VERSION),
    title: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
    files: v.pipe(v.array(v.union([sourceFile, moduleFile])), v.maxLength(MAX_FILES)),
    /** The file that is compiled. */
    main: name,
    /** The file in the editor. */
    open: name,
    settings,
    pane: v.picklist(['source', 'preview', 'listing', 'optimizer', 'reflection']),
  }),
  v.check(({ files, main, open }) => {
    const names = new Set(files.map((file) => file.name));
    return names.size === files.length && names.has(main) && names.has(open);
  }),
);

export type SourceFile = v.InferOutput<typeof sourceFile>;
export type WorkFile = SourceFile | v.InferOutput<typeof moduleFile>;
export type Settings = v.InferOutput<typeof settings>;
export type State = v.InferOutput<typeof state>;

export type Fault = 'damaged' | 'newer' | 'too-large';

/** The only way in, for links and storage alike. */
export function readState(json: string): State | Fault {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    return 'damaged';
  }
  if (v.is(v.object({ version: v.number() }), data) && data.version > VERSION) return 'newer';
  const result = v.safeParse(state, data, { abortEarly: true });
  return result.success ? result.output : 'damaged';
}

export const DEFAULT_SETTINGS: Settings = {
  target: 'vulkan1.3',
  optimize: 'none',
  warnings: 'all',
  defines: '',
  autoMap: false,
};

export function newState(title: string, files: [WorkFile, ...WorkFile[]]): State {
  const main = files[0].name;
  const settings = DEFAULT_SETTINGS;
  return { version: VERSION, title, files, main, open: main, settings, pane: 'source' };
}
