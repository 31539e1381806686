import { newState, type Settings, type State } from './state';

const texts = import.meta.glob<string>('../../examples/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export interface Example {
  summary: string;
  state: State;
}

function example(
  title: string,
  summary: string,
  [main, ...others]: [string, ...string[]],
  { pane = 'source', ...settings }: Partial<Settings & Pick<State, 'pane'>> = {},
): Example {
  const file = (name: string) => ({ name, text: texts[`../../examples/${name}`] ?? '' });
  const state = newState(title, [file(main), ...others.map(file)]);
  return { summary, state: { ...state, pane, settings: { ...state.settings, ...settings } } };
}

export const EXAMPLES: [Example, ...Example[]] = [
  example('Aurora', 'A night sky over a lake, with an include', ['aurora.frag', 'noise.glsl']),
  example('Blank', 'The least that draws something', ['shader.frag']),
  example('Tunnel', 'A texture, the mouse and a define', ['tunnel.frag'], {
    defines: 'TWIST=0.15',
  }),
  example('Mistakes', 'Errors with fixes, and bugs that only a GPU shows', ['mistakes.frag']),
  example('Skinning', 'Blocks, and the padding that hides in them', ['skin.vert'], {
    pane: 'reflection',
  }),
  example('Reduction', 'A compute shader, through the optimizer', ['reduce.comp'], {
    pane: 'optimizer',
    optimize: 'speed',
  }),
  example('Terrain', 'Tessellation by distance', ['terrain.tesc', 'terrain.tese', 'view.glsl']),
  example('Sprites', 'Points that become quads', ['sprites.geom', 'view.glsl']),
  example('Meshlets', 'Culling and drawing', [
    'draw.mesh',
    'cull.task',
    'meshlet.glsl',
    'view.glsl',
  ]),
  example('Rays', 'A ray tracing pipeline', ['camera.rgen', 'surface.rchit', 'sky.rmiss']),
];
