import assert from 'node:assert/strict';
import { PNG } from 'pngjs';
import { append, built, EMPTY_MAIN, eventually, open, scenario, shows, site } from './browser.js';

const SMALL = { gpu: true, viewport: { width: 900, height: 500 } };

const shader = (declarations, body) => ({
  'a.frag': `#version 460\n${declarations}\nlayout(location = 0) out vec4 color;\nvoid main() {\n${body}\n}\n`,
});

/** What is on the screen, as a function from a place, with 0 to 1 from the top left, to RGB. */
async function picture(page) {
  const clip = await page.locator('#stage-area canvas').boundingBox();
  const { width, height, data } = PNG.sync.read(await page.screenshot({ clip }));
  return (x, y) => {
    const at = (Math.floor(y * height) * width + Math.floor(x * width)) * 4;
    return [...data.subarray(at, at + 3)];
  };
}

/** Each sample is a place and its colour, from 0 to 1. */
const draws = (page, ...samples) =>
  eventually(async () => {
    const at = await picture(page);
    for (const [x, y, expected] of samples) {
      const found = at(x, y);
      const isNear = expected.every((channel, i) => Math.abs(channel * 255 - found[i]) <= 5);
      assert.ok(
        isNear,
        `at ${x}, ${y}: ${found}, and not ${expected.map((channel) => channel * 255)}`,
      );
    }
  });

for (const api of ['WebGPU', 'WebGL 2']) {
  scenario(
    `${api} draws the module's pixels`,
    async (page) => {
      const block = `layout(push_constant) uniform Frame {
        mat2 spare; layout(offset = 64) vec2 resolution; vec4 mouse; float time;
      };`;
      const gradient = 'color = vec4(gl_FragCoord.xy / resolution, 0.5 * dFdy(gl_FragCoord.y), 1);';
      await open(page, shader(block, gradient));
      await page.getByLabel('Draw with').selectOption(api);
      await shows(page, '#preview-message', /^Left at zero: spare\./);
      await draws(page, [0.25, 0.1, [0.25, 0.1, 0.5]], [0.9, 0.75, [0.9, 0.75, 0.5]]);
      const context = api === 'WebGPU' ? 'webgpu' : 'webgl2';
      assert.ok(
        await page.locator('canvas').evaluate((canvas, kind) => !!canvas.getContext(kind), context),
      );

      // OpenGL counts from the bottom, and has uniforms outside blocks.
      const loose = 'uniform vec3 iResolution;\n#define resolution iResolution.xy';
      await open(page, shader(loose, gradient), {
        target: 'opengl',
        autoMap: true,
        optimize: 'speed',
      });
      await draws(page, [0.25, 0.1, [0.25, 0.9, 0.5]]);

      await open(page, shader(block, 'color = vec4(mouse.xy / resolution, time > 0.0, 1);'));
      await draws(page, [0.5, 0.5, [0.5, 0.5, 0]]);
      const { x, y, width, height } = await page.locator('#stage-area').boundingBox();
      await page.mouse.move(x + 0.2 * width, y + 0.8 * height);
      await draws(page, [0.5, 0.5, [0.2, 0.8, 0]]);
      await page.getByRole('button', { name: 'Play' }).click();
      await draws(page, [0.5, 0.5, [0.2, 0.8, 1]]);
      await page.getByRole('button', { name: 'Pause' }).click();
      await page.getByRole('button', { name: 'Rewind' }).click();
      await draws(page, [0.5, 0.5, [0.2, 0.8, 0]]);

      // All that the translator only takes once it is rewritten.
      const rewritten = shader(
        `#extension GL_EXT_debug_printf : require
         layout(location = 3) in vec2 uv;
         layout(set = 2, binding = 7) uniform sampler2D board;
         layout(constant_id = 0) const int N = 2;
         const ivec2 M = ivec2(N * 2 + 1, N);
         vec4 fetch(sampler2D from) { return texture(from, uv); }`,
        `debugPrintfEXT("%f", uv.x);
         if (uv.x > 0.75) discard;
         float whole;
         float part = modf(float(M.x) / 4.0, whole);
         color = uv.y < 0.5 ? vec4(part, whole, 0, 0) : fetch(board);`,
      );
      for (const optimize of ['none', 'speed']) {
        await open(page, shader('', 'color = vec4(1);'));
        await draws(page, [0.5, 0.5, [1, 1, 1]]);
        await open(page, rewritten, { optimize });
        await draws(
          page,
          [0.3, 0.2, [0.25, 1, 0]],
          [0.9, 0.2, [0, 0, 0]],
          [0.3, 0.8, [0.3, 0.8, 1]],
          [0.2, 0.8, [0.1, 0.4, 0.5]],
        );
      }
    },
    SMALL,
  );
}

scenario(
  'the first example is drawn, and stays through an error',
  async (page) => {
    await page.goto(site);
    const hasAurora = async () => {
      const at = await picture(page);
      const [red, green] = at(0.55, 0.21);
      assert.ok(green > 150 && green > 1.5 * red, `the sky is ${at(0.55, 0.21)}`);
      assert.ok(Math.max(...at(0.5, 0.7)) < 80, `the hills are ${at(0.5, 0.7)}`);
    };
    await eventually(hasAurora);
    await append(page, 'broken');
    await shows(page, '#verdict', /error/);
    assert.ok(await page.locator('#stage-area canvas').isVisible());
  },
  SMALL,
);

scenario(
  'it says why a shader cannot be drawn',
  async (page) => {
    const refuses = async (files, reason) => {
      await open(page, files);
      await shows(page, '#preview-message', reason);
      assert.equal(await page.locator('canvas').count(), 0);
    };
    await refuses({ 'a.comp': EMPTY_MAIN }, /Only a fragment shader/);
    await refuses({ 'a.frag': EMPTY_MAIN }, /writes no color to location 0/);
    await refuses(
      shader('layout(binding = 0) buffer B { vec4 c; } store;', 'color = store.c;'),
      /'store'.*storage buffers/,
    );
    await refuses(
      shader('layout(binding = 0) uniform samplerCube sky;', 'color = texture(sky, vec3(1));'),
      /'sky'.*2D textures/,
    );
    await refuses(
      shader('#extension GL_ARB_shader_clock : require', 'color = vec4(clock2x32ARB(), 0, 1);'),
      /naga cannot translate it: .*Clock/,
    );

    // WGSL has no isnan, so the choice falls on the other.
    await open(page, shader('', 'color = vec4(0, !isnan(gl_FragCoord.x), 0, 1);'));
    await draws(page, [0.5, 0.5, [0, 1, 0]]);
    await shows(page, '#api option:checked', 'WebGL 2 (automatic)');

    await page
      .locator('canvas')
      .evaluate((canvas) =>
        canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
      );
    await shows(page, '#preview-message', /The browser stopped the preview/);
    await open(page, shader('', 'color = vec4(0, 0, !isnan(gl_FragCoord.x), 1);'));
    await draws(page, [0.5, 0.5, [0, 0, 1]]);
  },
  SMALL,
);

scenario('it says why a browser cannot draw', async (page) => {
  await page.goto(site);
  await built(page);
  await shows(page, '#preview-message', /WebGPU is missing.*\nWebGL 2 is missing/);
});
