// Each option gives the bytes that the command's flag gives, and changes them.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { test } from 'node:test';
import { load } from 'glspv';
import { COMMAND, fragment, temporaryFolder } from './common.js';

const glspv = await load();

const RICH = fragment(
  `if (a < 0.0) discard;
  color = texture(sampler2D(t, s), b.xy) + texture(c, b.xy) + imageLoad(i, ivec2(0));
  color += max(a, d) + gl_MaxDrawBuffers + 1.0 * 2.0 * a;
  #ifdef EXTRA
  color += EXTRA;
  #endif
  `,
  `layout(binding = 0) uniform U { float a; vec3 b; };
  layout(binding = 1) uniform texture2D t;
  layout(binding = 2) uniform sampler s;
  layout(binding = 3) uniform sampler2D c;
  layout(binding = 4, rgba8) uniform image2D i;
  layout(set = 1, binding = 5) buffer B { float d; };
  layout(binding = 6) uniform sampler2D idle;
  void uncalled() {}`,
);

const shift = (kind, more) => ({ bindingShifts: [{ kind, base: 20, ...more }] });
const vertex = (text) => ({ stage: 'vert', text: `#version 450\n${text}` });
const STAGES = 'vert tesc tese geom frag comp rgen rint rahit rchit rmiss rcall task mesh'.split(
  ' ',
);

/** Options, flags, a source, and the options of a compile that must come out otherwise. */
const CASES = [
  ...[1, 2, 3].map((minor) => [{ target: `vulkan1.${minor}` }, `--target-env vulkan1.${minor}`]),
  [{ target: 'vulkan1.4', debug: 'lines' }, '--target-env vulkan1.4 -g'],
  [{ target: 'opengl' }, '-G', fragment('')],
  ...[1, 2, 3, 4, 5, 6].map((minor) => [
    { target: 'vulkan1.3', spirvVersion: `1.${minor}` },
    `--target-env vulkan1.3 --target-env spirv1.${minor}`,
  ]),
  [{ optimize: 'speed' }, '-V -O'],
  [{ optimize: 'size' }, '-V -Os'],
  [
    { optimize: 'speed', preserveBindings: true },
    '-V -O -fpreserve-bindings',
    RICH,
    { optimize: 'speed' },
  ],
  [{ debug: 'none' }, '-V -g0'],
  [{ debug: 'lines' }, '-V -g'],
  [{ stripDebugInfo: true }, '-V -g0'],
  [{ entryPoint: 'shade' }, '-V -e shade --sep main'],
  [{ glslVersion: 460 }, '-V --glsl-version 460'],
  [{ defines: { EXTRA: 2 } }, '-V -DEXTRA=2'],
  [{ preamble: '#define EXTRA 3' }, '-V -DEXTRA=3'],
  [{ limits: { MaxDrawBuffers: 3 } }, '-V limits.conf'],
  [{ keepUncalled: true }, '-V --ku'],
  [{ nanClamp: true }, '-V --nan-clamp'],
  [{ hlslOffsets: true }, '-V --hlsl-offsets'],
  [{ autoSampledTextures: true }, '-V --auto-sampled-textures'],
  [
    { target: 'vulkan1.3', discardTerminates: true },
    '--target-env vulkan1.3 --discard-is-terminate',
    RICH,
    { target: 'vulkan1.3' },
  ],
  [{ invertY: true }, '-V --iy', vertex('void main() { gl_Position = vec4(1); }')],
  [{ autoMapLocations: true }, '-V --aml', vertex('in vec4 a; void main() {}')],
  [{ autoMapBindings: true }, '-V --amb', fragment('', 'uniform sampler2D s;')],
  [{ relaxedVulkan: true }, '-V -R', vertex('void main() { gl_VertexID; }')],
  [{ relaxedErrors: true }, '-V -r', fragment('', '#if 1\n#endif extra')],
  [{ defaultSet: 3 }, '-V --rsb 3'],
  [shift('sampler'), '-V --ssb 20'],
  [shift('texture'), '-V --stb 20'],
  [shift('combinedSampler'), '-V --scsb 20'],
  [shift('image'), '-V --sib 20'],
  [shift('uniformBuffer', { stage: 'frag' }), '-V --sub frag 20'],
  [shift('storageBuffer', { set: 1 }), '-V --sbb frag 20 1'],
].map(([options, flags, source = RICH, others = {}], index) => ({
  options,
  flags,
  source: { ...source, name: `${index}.${source.stage}` },
  others,
}));

function wordsOrNothing(source, options) {
  return glspv.check(source, options).length ? undefined : glspv.compile(source, options).words;
}

test('options are flags', (t) => {
  const cwd = temporaryFolder(t, {
    ...Object.fromEntries(CASES.map(({ source }) => [source.name, source.text])),
    'limits.conf': 'MaxDrawBuffers 3\n',
    batch: CASES.map(({ flags, source: { name } }) => `${name} -o ${name}.spv ${flags}\n`).join(''),
  });
  const run = spawnSync(process.execPath, [COMMAND, '--batch', 'batch'], { cwd });
  assert.equal(run.status, 0, `${run.stdout}${run.stderr}`);
  for (const { options, flags, source, others } of CASES) {
    const { words } = glspv.compile(source, options);
    assert(Buffer.from(words.buffer).equals(fs.readFileSync(`${cwd}/${source.name}.spv`)), flags);
    assert.notDeepEqual(words, wordsOrNothing(source, others), flags);
  }
});

test('each stage is the one that its suffix names', () => {
  const modes = {
    tesc: 'layout(vertices = 1) out;',
    tese: 'layout(triangles) in;',
    geom: 'layout(points) in; layout(points, max_vertices = 1) out;',
    task: '#extension GL_EXT_mesh_shader : require',
    mesh: '#extension GL_EXT_mesh_shader : require\nlayout(points, max_vertices = 1, max_primitives = 1) out;',
  };
  for (const stage of STAGES) {
    const more = stage[0] === 'r' ? '#extension GL_EXT_ray_tracing : require' : modes[stage];
    const text = `#version 460\n${more ?? ''}\nvoid main() {}`;
    assert.equal(glspv.compile({ text, stage }, { target: 'vulkan1.2' }).stage, stage);
  }
});

test('the options without a flag of that shape take effect', () => {
  const text = (source, options) => glspv.disassemble(glspv.compile(source, options).words);
  assert.match(
    text({ stage: 'vert', text: 'void main() {}' }, { defaultGlslVersion: 440 }),
    /GLSL 440/,
  );
  assert.match(text(RICH, { glslcConventions: true }), /Generator: Google Shaderc/);
  assert.match(text(RICH, { debug: 'variables' }), /DebugFunction/);
  assert.doesNotMatch(text(RICH, { debug: 'variables' }), /void uncalled/);
  assert.match(text(RICH, { debug: 'full' }), /void uncalled/);

  const writer = vertex('layout(location = 1) out vec4 idle; void main() { idle = vec4(1); }');
  const reader = fragment('color = lost;', 'layout(location = 0) in vec4 lost;');
  const linked = (options) =>
    glspv.disassemble(glspv.link([writer, fragment('')], options).modules[0].words);
  assert.match(linked({}), /%idle = OpVariable \S+ Output/);
  assert.doesNotMatch(linked({ removeUnusedVaryings: true }), /%idle = OpVariable \S+ Output/);
  const errors = (sources, options) =>
    glspv.check(sources, options).some((d) => d.severity === 'error');
  const lenient = { allowInvalidModules: true };
  assert(errors([writer, reader], {}));
  assert(!errors([writer, reader], lenient));
  assert(errors([writer, reader], { ...lenient, requireMatchingOutputs: true }));
});
