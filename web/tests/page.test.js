import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import {
  built,
  drop,
  EMPTY_MAIN,
  eventually,
  open,
  scenario,
  shows,
  site,
  SOURCE,
} from './browser.js';

const PHONE = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };

scenario(
  'the first load is at most 700 KB with brotli, and the preview comes on demand',
  async (page, context) => {
    const paths = new Set(['icon.svg']);
    context.on('request', (request) => {
      if (request.url().startsWith(site))
        paths.add(request.url().slice(site.length) || 'index.html');
    });
    await page.goto(site);
    await shows(page, '#verdict', 'No problems');
    const first = [...paths];
    assert.equal(first.filter((path) => path.endsWith('.wasm')).length, 1);
    const bytes = first
      .map((path) => brotliCompressSync(readFileSync(new URL(`../dist/${path}`, import.meta.url))))
      .reduce((sum, { length }) => sum + length, 0);
    console.log(`First load: ${Math.round(bytes / 1000)} KB with brotli`);
    assert.ok(bytes <= 700_000, `${bytes} bytes`);

    await page.getByRole('tab', { name: 'Preview' }).tap();
    await page.locator('#stage-area canvas').waitFor();
    assert.equal([...paths].filter((path) => path.endsWith('.wasm')).length, 2);
  },
  { ...PHONE, gpu: true },
);

scenario(
  'on a phone each pane has the screen in turn, and nothing overflows',
  async (page) => {
    const source =
      '#version 460\nlayout(binding = 0) uniform Block { float a_rather_long_name_for_a_member; mat3 m; };\nvoid main() {}';
    await open(
      page,
      { 'a.comp': source },
      { pane: 'source', title: 'A title that is longer than the screen is wide' },
    );
    await page.getByRole('button', { name: 'Options' }).tap();
    await page.getByRole('radio', { name: '-Os' }).tap();
    await shows(page, '#command', / -Os /);

    const panes = {
      Source: 'source',
      Preview: 'preview',
      'SPIR-V': 'listing',
      Optimizer: 'optimizer',
      Reflection: 'reflection',
    };
    for (const [name, shown] of Object.entries(panes)) {
      await page.getByRole('tab', { name }).tap();
      for (const id of Object.values(panes))
        assert.equal(await page.locator(`#${id}`).isVisible(), id === shown);
      const { width, height } = await page.locator(`#${shown}`).boundingBox();
      assert.ok(width === 360 && height > 300, `${name} is ${width} by ${height}`);
      const outside = await page
        .locator('button:visible, select:visible, input:visible, table:visible')
        .evaluateAll((all) =>
          all
            .filter((each) => {
              const { left, right, top } = each.getBoundingClientRect();
              return left < 0 || right > 360.5 || (top > 700 && each.tagName !== 'TABLE');
            })
            .map((each) => each.outerHTML),
        );
      assert.deepEqual(outside, []);
    }
  },
  PHONE,
);

scenario('the keyboard reaches every control, and is never trapped', async (page) => {
  await open(page, { 'a.comp': EMPTY_MAIN, 'b.glsl': '// second' });
  const focused = () =>
    page
      .locator(':focus')
      .evaluate((each) => each.ariaLabel ?? (each.id || each.textContent || each.value));
  const reached = [];
  while (reached.at(-1) !== 'SPIR-V assembly' && reached.length < 40) {
    if (reached.at(-1) === 'GLSL source') await page.keyboard.press('Escape');
    await page.keyboard.press('Tab');
    reached.push(await focused());
  }
  assert.deepEqual(reached, [
    ...['Title of this work', 'Examples and files', 'Share', 'Download .spv'],
    ...['stage', 'target', 'none', 'warnings', 'defines', 'auto-map'],
    ...['a.comp', 'New file', 'Rename file', 'Delete file', 'GLSL source'],
    ...['Width of the source', 'SPIR-V', 'SPIR-V assembly'],
  ]);

  for (const key of ['ControlOrMeta+End', 'ArrowUp']) await page.keyboard.press(key);
  await shows(page, '#editor .linked', 'void main() {}');
  for (const key of ['Shift+Tab', 'ArrowLeft']) await page.keyboard.press(key);
  assert.ok(await page.getByRole('tabpanel', { name: 'Reflection' }).isVisible());

  await page.getByRole('tab', { name: 'a.comp' }).press('ArrowRight');
  await shows(page, SOURCE, '// second');
  assert.equal(await focused(), 'b.glsl');

  await page.locator('#open').press('Enter');
  await page.getByRole('button', { name: /^Sprites/ }).press('Enter');
  await shows(page, SOURCE, /EmitVertex/);
  assert.equal(await focused(), 'Examples and files');
});

scenario(
  'the browser keeps the page and its workers from other origins',
  async (page) => {
    await open(page, { 'a.comp': EMPTY_MAIN });
    // The same server, under another name.
    const elsewhere = site.replace('127.0.0.1', 'localhost');
    const reaches = (address) =>
      fetch(address, { mode: 'no-cors' }).then(
        () => true,
        () => false,
      );
    for (const realm of [page, page.workers()[0]]) {
      assert.equal(await realm.evaluate(reaches, site), true);
      assert.equal(await realm.evaluate(reaches, elsewhere), false);
    }
  },
  { refusals: true },
);

scenario('hostile text stays text', async (page) => {
  const markup = `<img src=x onerror=alert(1) class=evil>`;
  const name = `-'"$(echo no)\`${markup}.frag`;
  const source = `#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_debug_printf : require
#include "${markup}"
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Block { float constructor, toString; };
void main() { color = vec4(constructor); debugPrintfEXT("${markup}\\n\\r"); 1 + toString; } // </script>${markup}
`;
  const isInert = async () => assert.equal(await page.locator('.evil').count(), 0);
  const holds = async (selector, text = markup) => {
    await eventually(async () =>
      assert.ok((await page.locator(selector).allTextContents()).join().includes(text), selector),
    );
    await isInert();
  };

  const files = { [name]: source, [markup]: '', ['__proto__']: '' };
  await open(page, files, { title: markup, defines: `A="${markup}'"` });
  await shows(page, '#verdict', '1 warning');
  for (const selector of ['#files', SOURCE, '#listing', '#problems', 'title'])
    await holds(selector);

  const words = execFileSync('sh', [
    '-c',
    `glspv() { printf '%s\\n' "$@"; }; ${await page.locator('#command').textContent()}`,
  ]);
  assert.deepEqual(String(words).split('\n').slice(3, -1), [
    `-DA=${markup}'`,
    `./${name}`,
    '-o',
    `./${name}.spv`,
  ]);

  await page.getByRole('tab', { name: 'Reflection' }).click();
  await holds('#reflection', 'toString');

  await drop(page, {
    [`${markup}.bin`]: '\0',
    [`a${markup}.comp`]: `#version 460\n#error ${markup}\n`,
  });
  await holds('.notice');
  await built(page);
  await holds('#problems .message', 'onerror');
  await page.locator('.cm-lintRange-error').first().hover();
  await holds('.cm-tooltip-lint', 'onerror');
  await page.locator('#open').click();
  await holds('#saved');
});
