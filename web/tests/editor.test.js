import assert from 'node:assert/strict';
import { load } from 'glspv';
import {
  append,
  built,
  downloaded,
  EMPTY_MAIN,
  open,
  scenario,
  sharedState,
  shows,
  site,
  SOURCE,
} from './browser.js';

const HEAD = '#version 460\n#extension GL_GOOGLE_include_directive : require\n';

const SCALE = {
  'scale.comp': `${HEAD}#include "lib/twice.glsl"
layout(binding = 0) buffer Data { float x; int n; };
layout(binding = 1) uniform Spare { float y; } spare;
#line 500
void main() {
    x = twice(sin(x)) * FACTOR;
    n = n >> 3;
}
`,
  'lib/twice.glsl': '#include "../unit.glsl"\nfloat twice(float a) {\n    return cos(a) + a;\n}\n',
  'unit.glsl': '',
};

scenario('errors are marked as they are typed, and fixed in any file', async (page) => {
  const main = `${HEAD}#include "b.glsl"\n/* é😀 */ void main() { float radius = half_of(1.0); }\n`;
  await open(page, { 'a.comp': main, 'b.glsl': 'float half_of(float x) { return x / 2.0 }\n' });
  await shows(page, '#problems .message', /^b\.glsl:1:40 expected ';'/);
  await page.getByRole('button', { name: 'Fix' }).click();
  await shows(page, '#verdict', 'No problems');
  assert.equal(
    (await sharedState(page)).files[1].text,
    'float half_of(float x) { return x / 2.0; }\n',
  );

  await append(page, '/* é😀 */ float f(float weight) { return wieght; }');
  await shows(page, '.cm-lintRange-error', 'wieght');
  await shows(page, '#output-message', 'This is from before the errors.');
  assert.ok(await page.locator('#download').isDisabled());
  await page.keyboard.press('ControlOrMeta+.');
  await shows(page, SOURCE, /return weight; }$/);
  await shows(page, '#verdict', 'No problems');
  await page.keyboard.press('ControlOrMeta+z');
  await shows(page, '#verdict', '1 error');
});

scenario('the compiler completes, shows signatures and explains', async (page) => {
  await open(page, {
    'a.comp': `${HEAD}#include "light.glsl"\nvoid main() {\n    Light lamp;\n`,
    'light.glsl':
      'struct Light { vec3 direction; float power; };\nfloat dim(float level, int steps) { return level; }\n',
  });
  await append(page, '');
  await page.keyboard.type('lamp.');
  await shows(page, '.cm-completionLabel', 'direction\npower');
  await page.locator('.cm-completionLabel', { hasText: 'power' }).click();
  await page.keyboard.type(' = dim(1.0, ');
  await shows(page, '.signature mark', 'int steps');
  await page.keyboard.type('2);');
  await shows(page, '.signature', '');
  await shows(page, SOURCE, /lamp\.power = dim\(1\.0, 2\);$/);

  await page.keyboard.insertText('\n}\n');
  await shows(page, '#verdict', 'No problems');
  await page.locator('#editor .tok-function', { hasText: 'dim' }).hover();
  await shows(page, '.explanation', /float dim\(float level, int steps\)/);

  await page.keyboard.type('#include "');
  await shows(page, '.cm-completionLabel', 'light.glsl');
});

scenario('lines and instructions highlight each other', async (page) => {
  await open(page, SCALE, { defines: 'FACTOR=3.0' });
  await page.locator(SOURCE, { hasText: 'n >> 3' }).click();
  await shows(
    page,
    '#listing .linked',
    /^.*OpAccessChain.*\n.*OpLoad.*\n.*OpShiftRightArithmetic.*\n.*OpAccessChain.*\n.*OpStore.*$/,
  );

  await page.getByRole('radio', { name: '-O', exact: true }).check();
  await page.locator(SOURCE, { hasText: 'n >> 3' }).click();
  await page.locator('#listing .cm-line', { hasText: ' Sin ' }).hover();
  await shows(page, '#editor .linked', '    x = twice(sin(x)) * FACTOR;');
  await shows(page, '#listing .cm-content', /^(?!.*OpFunctionCall)/);
  await page.locator('#listing .cm-line', { hasText: ' Cos ' }).click();
  await shows(page, '#files [aria-selected=true]', 'lib/twice.glsl');
  await shows(page, '#editor .linked', '    return cos(a) + a;');
  await shows(page, '#listing .cm-gutterElement', /twice:3/);
});

scenario('the options decide the module that is measured and downloaded', async (page) => {
  await open(page, SCALE);
  await shows(page, '#problems', /'FACTOR' is not declared/);
  await page.getByLabel('Defines').fill('-DFACTOR="(1.0 + 2.0 EMPTY)" EMPTY');
  await page.getByLabel('Target').selectOption('Vulkan 1.1');
  await page.getByRole('radio', { name: '-Os' }).check();

  const { words } = (await load()).compile(
    { name: 'scale.comp', text: SCALE['scale.comp'] },
    {
      target: 'vulkan1.1',
      optimize: 'size',
      defines: { FACTOR: '3.0' },
      include: ({ path }) => SCALE[path.replace('../', '')],
    },
  );
  await shows(page, '#figures', new RegExp(`^${words.byteLength} bytes in .* ms$`));
  assert.deepEqual(await downloaded(page), {
    name: 'scale.comp.spv',
    bytes: Buffer.from(words.buffer),
  });
  await shows(
    page,
    '#command',
    "glspv -V --target-env vulkan1.1 -Os '-DFACTOR=(1.0 + 2.0 EMPTY)' -DEMPTY scale.comp -o scale.comp.spv",
  );

  await page.getByRole('tab', { name: 'Optimizer' }).click();
  await shows(page, '.levels [aria-current=true] strong', `${words.byteLength} bytes`);
  await shows(page, '.changes li', /^Inlined.*: twice\nUnused.*: spare\n1 call → none/);

  await open(page, { 'a.glsl': '#version 460\nvoid main() { int idle; 1 + gl_VertexIndex; }' });
  await shows(page, '#problems', /choose a stage for 'a\.glsl'/);
  await page.getByLabel('Stage').selectOption('Vertex');
  await shows(page, '#verdict', '1 warning');
  await page.getByLabel('Warnings').selectOption('all');
  await shows(page, '#problems', /-Wunused-variable/);
  await page.getByLabel('Warnings').selectOption('none');
  await shows(page, '#verdict', 'No problems');
});

scenario("reflection draws each block's bytes and padding", async (page) => {
  const source = `#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
struct Item { f16vec3 tint; double mass; };
layout(set = 2, binding = 5) uniform Wide { float a; vec3 b; layout(row_major) mat3x2 m; vec2 many[100]; };
layout(set = 0, binding = 1) buffer Tight { uint8_t flag; Item items[]; };
layout(push_constant) uniform Late { layout(offset = 20) int i; vec2 v; };
void main() {}`;
  await open(page, { 'a.comp': source }, { pane: 'reflection' });
  const spans = (name) =>
    page
      .getByRole('region', { name })
      .locator('.bytes [title]')
      .evaluateAll((cells) => cells.map((cell) => cell.title));

  assert.deepEqual(await spans('Descriptor set 2'), [
    'a: 4 bytes at 0',
    'Padding: 12 bytes at 4',
    'b: 12 bytes at 16',
    'Padding: 4 bytes at 28',
    'm row 0: 12 bytes at 32',
    'Padding: 4 bytes at 44',
    'm row 1: 12 bytes at 48',
    'Padding: 4 bytes at 60',
    ...[0, 1, 2, 3].flatMap((i) => [
      `many[${i}]: 8 bytes at ${64 + 16 * i}`,
      `Padding: 8 bytes at ${72 + 16 * i}`,
    ]),
    'many[4 to 99]: 1,536 bytes at 128',
  ]);
  assert.deepEqual((await spans('Descriptor set 0')).slice(0, 5), [
    'flag: 1 byte at 0',
    'Padding: 7 bytes at 1',
    'items[0].tint: 6 bytes at 8',
    'Padding: 2 bytes at 14',
    'items[0].mass: 8 bytes at 16',
  ]);
  assert.deepEqual(await spans('Push constants'), ['i: 4 bytes at 20', 'v: 8 bytes at 24']);
  await shows(
    page,
    '.resource .hint',
    '8 bytes, 7 of them padding, sized at run time\n1,664 bytes, 824 of them padding\n12 bytes',
  );

  const width = async (title) =>
    (await page.getByTitle(title, { exact: true }).boundingBox()).width;
  assert.equal(
    Math.round((await width('b: 12 bytes at 16')) / (await width('a: 4 bytes at 0'))),
    3,
  );
});

scenario('files are added, renamed, deleted and brought back', async (page) => {
  await open(page, { 'a.comp': `${HEAD}#include "b.glsl"\nvoid main() {}` });
  await shows(page, '#verdict', '1 error');
  await page.getByRole('button', { name: 'New file' }).click();
  await page.locator('#name').fill('a.comp');
  await page.keyboard.press('Enter');
  assert.equal(
    await page.locator('#name').evaluate((input) => input.validationMessage),
    'Another file has this name.',
  );
  await page.locator('#name').fill('c.glsl');
  await page.keyboard.press('Enter');
  await append(page, '// kept');
  await page.getByRole('button', { name: 'Rename file' }).click();
  await page.locator('#name').fill('b.glsl');
  await page.keyboard.press('Enter');
  await shows(page, '#verdict', 'No problems');

  await page.getByRole('button', { name: 'Delete file' }).click();
  await shows(page, '#files button', 'a.comp');
  await page.getByRole('button', { name: 'Undo' }).click();
  await shows(page, '#files button', 'a.comp\nb.glsl');
  await shows(page, SOURCE, '// kept');
});

scenario(
  'a compiler that hangs is replaced, and its late answers are dropped',
  async (page, context) => {
    const tripwire = `self.addEventListener('message', ({ data }) => {
    while (data.name === 'build' && data.input.files[0].text.includes('HANG'));
  });`;
    await context.route('**/worker-*.js', async (route) => {
      const script = await (await fetch(route.request().url())).text();
      await route.fulfill({ contentType: 'text/javascript', body: tripwire + script });
    });
    await page.clock.install();
    await open(page, { 'a.comp': EMPTY_MAIN });

    await page.locator('#verdict').evaluate((verdict) => {
      const seen = (globalThis.verdicts = []);
      new globalThis.MutationObserver(() => seen.push(verdict.textContent)).observe(verdict, {
        childList: true,
      });
    });
    // Both in one task, so that the second edit surely comes before the first answer.
    await append(page, '');
    await page.getByLabel('GLSL source').evaluate((content) => {
      for (const text of ['float unfinished', '() { return 1 / 2; }']) {
        const clipboardData = new globalThis.DataTransfer();
        clipboardData.setData('text/plain', text);
        content.dispatchEvent(
          new globalThis.ClipboardEvent('paste', { clipboardData, bubbles: true }),
        );
      }
    });
    await shows(page, '#verdict', '1 warning');
    assert.deepEqual(await page.evaluate(() => globalThis.verdicts), ['1 warning']);

    await append(page, '\n// HANG');
    await page.clock.fastForward(11_000);
    await shows(page, '#problems', /stopped after 10 seconds/);
    await page.keyboard.press('Backspace');
    await shows(page, '#verdict', '1 warning');
  },
);

scenario(
  'every shader of every example compiles without a warning, but the mistakes',
  async (page) => {
    await page.goto(site);
    await built(page);
    const titles = await page.locator('#examples strong').allTextContents();
    const stages = new Set();
    for (const title of titles.filter((each) => each !== 'Mistakes')) {
      await page.locator('#open').click();
      await page
        .locator('#examples button', { has: page.getByText(title, { exact: true }) })
        .click();
      for (const name of await page.locator('#files button').allTextContents()) {
        if (name.endsWith('.glsl')) continue;
        await page.getByRole('tab', { name }).click();
        await shows(page, '#verdict:not([aria-busy=true])', 'No problems');
        stages.add(name.split('.')[1]);
      }
    }
    assert.equal(
      [...stages].sort().join(' '),
      'comp frag geom mesh rchit rgen rmiss task tesc tese vert',
    );
  },
);
