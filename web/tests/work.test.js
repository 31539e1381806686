import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { load } from 'glspv';
import {
  append,
  built,
  downloaded,
  drop,
  EMPTY_MAIN,
  follow,
  open,
  pack,
  scenario,
  sharedState,
  shows,
  site,
  SOURCE,
  stateOf,
} from './browser.js';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8').trim();

const storage = (page) => page.evaluate(() => ({ ...globalThis.localStorage }));

/** The text of the first file of each piece of saved work. */
const savedTexts = async (page) =>
  Object.entries(await storage(page))
    .filter(([key]) => key.startsWith('glspv.work.'))
    .map(([, json]) => JSON.parse(json).files[0].text.replace(EMPTY_MAIN, ''))
    .sort();

async function visitWithStorage(page, entries) {
  await page.goto(`${site}icon.svg`);
  await page.evaluate((entries) => Object.assign(globalThis.localStorage, entries), entries);
  await page.goto(site);
  await built(page);
}

async function startWork(page, text) {
  await open(page, { 'a.comp': EMPTY_MAIN });
  await append(page, text);
  await shows(page, '#saving', 'Saved');
}

scenario('the link and the storage of version 1 open whole', async (page) => {
  const state = JSON.parse(sample('1.json'));
  await visitWithStorage(page, JSON.parse(sample('1.storage.json')));
  assert.deepEqual(await sharedState(page), state);
  await open(page, { 'other.comp': EMPTY_MAIN });
  await follow(page, sample('1.link'));
  assert.deepEqual(await sharedState(page), state);
  await shows(page, '#verdict', 'No problems');
  await page.getByRole('tab', { name: 'SPIR-V' }).click();
  await page.getByRole('tab', { name: 'empty.spv' }).click();
  await shows(page, '#listing .cm-line', /OpEntryPoint GLCompute/);
});

scenario('work survives a reload, a link, an example and a new tab', async (page, context) => {
  await startWork(page, '// mine');
  await page.getByLabel('Title of this work').fill('Mine');
  const mine = await sharedState(page);
  await page.reload();
  assert.deepEqual(await sharedState(page), mine);

  await open(page, { 'theirs.comp': `${EMPTY_MAIN}// theirs` });
  await page.reload();
  await shows(page, SOURCE, /theirs$/);
  assert.deepEqual(await savedTexts(page), ['// mine']);
  await append(page, ', edited');
  await page.locator('#open').click();
  await page.getByRole('button', { name: /^Sprites/ }).click();
  assert.deepEqual(await savedTexts(page), ['// mine', '// theirs, edited']);

  const later = await context.newPage();
  await later.goto(site);
  await shows(later, SOURCE, /theirs, edited$/);
  await later.locator('#open').click();
  await later.getByRole('button', { name: /^Mine/ }).click();
  assert.deepEqual(await sharedState(later), mine);

  later.once('dialog', (dialog) => dialog.accept());
  await later.locator('#open').click();
  await later.getByRole('button', { name: 'Delete Test' }).click();
  assert.deepEqual(await savedTexts(later), ['// mine']);
});

scenario('two tabs do not overwrite each other', async (first, context) => {
  await startWork(first, '// both');
  const second = await context.newPage();
  await second.goto(site);
  await append(second, ', second');
  await first.waitForFunction(() => JSON.stringify(globalThis.localStorage).includes('second'));
  await first.getByRole('tab', { name: 'Optimizer' }).click();
  assert.deepEqual(await savedTexts(first), ['// both, second']);

  await append(first, ', first');
  await shows(first, '.notice', /goes on with a copy/);
  assert.deepEqual(await savedTexts(first), ['// both, first', '// both, second']);
  await second.reload();
  await shows(second, SOURCE, /both, second$/);
});

scenario('what is newer or damaged is kept as it is', async (page) => {
  const kept = {
    'glspv.work.a': '{"version":2,"projects":["precious"]}',
    'glspv.edited.a': '3',
    'glspv.work.b': '{"version":1,"title":"cut sh',
    'glspv.edited.b': 'never',
    'glspv.work.c': JSON.stringify({ ...stateOf({ 'a.comp': '' }), unknown: 'precious' }),
  };
  await visitWithStorage(page, kept);
  await shows(page, '.notice', /saved by a newer playground/);
  await append(page, '// more');
  await shows(page, '#saving', 'Saved');
  const after = await storage(page);
  assert.deepEqual({ ...after, ...kept }, after);

  await page.locator('#open').click();
  await shows(page, '#saved strong', 'Aurora\nSaved by a newer playground\nDamaged\nDamaged');
  const { bytes } = await downloaded(
    page,
    page.getByRole('button', { name: 'Download it' }).first(),
  );
  assert.equal(String(bytes), kept['glspv.work.a']);
});

scenario('a bad link gets a message and changes nothing', async (page) => {
  await startWork(page, '// mine');
  const good = stateOf({ 'a.comp': EMPTY_MAIN });
  const link = (change) => pack(JSON.stringify({ ...good, ...change }));
  const flipped = link().replace(/(?<=^.{60})./, (letter) => (letter === 'A' ? 'B' : 'A'));
  const damaged = [
    '#s=',
    '#s=%%%',
    link().slice(0, -3),
    flipped,
    pack('null'),
    pack('{"version":1'),
    link({ version: 0 }),
    link({ files: [] }),
    link({ files: [...good.files, ...good.files] }),
    link({ files: [{ name: 'a.comp', text: 7 }] }),
    link({ files: [{ name: 'a.comp', spirv: '!!!!' }] }),
    link({ main: '__proto__' }),
    link({ settings: { ...good.settings, target: 'metal' } }),
  ];
  for (const [fragment, message] of [
    ...damaged.map((each) => [each, /link is damaged/]),
    [link({ version: 2 }), /newer playground/],
    [pack(Buffer.alloc(64 << 20, ' ')), /more than 4 MiB/],
  ]) {
    await page.evaluate((hash) => (globalThis.location.hash = hash), fragment);
    await shows(page, '.notice', message);
    await page.getByRole('button', { name: 'Dismiss' }).dispatchEvent('click');
  }
  await page.reload();
  await shows(page, '.notice', /more than 4 MiB/);
  await shows(page, SOURCE, /mine$/);
  assert.deepEqual(await savedTexts(page), ['// mine']);
});

scenario('dropped files open, and replace nothing', async (page) => {
  await startWork(page, '// mine');
  await drop(page, { 'b.glsl': '// header' });
  await shows(page, '#files button', 'a.comp\nb.glsl');

  // As Windows editors save: a byte-order mark, CRLF, and Latin-1 in a comment.
  const text =
    '#version 460\r\n#extension GL_GOOGLE_include_directive : require\r\n#include "../inc/b.glsl"\r\nvoid main() { oops; } // \xe9';
  await drop(page, { 'a.comp': Buffer.from(`\xef\xbb\xbf${text}`, 'latin1') });
  await shows(page, '.notice', /replaced in a copy/);
  await shows(page, '.cm-lintRange-error', 'oops');
  await shows(page, '#verdict', '1 error');
  assert.equal((await savedTexts(page))[1], '// mine');

  await drop(page, {
    'wide.frag': Buffer.from(`\ufeff${EMPTY_MAIN}`, 'utf16le'),
    'big.frag': ' '.repeat(2 ** 21 + 1),
  });
  await shows(page, '.notice', /wide\.frag was not opened: .*UTF-16/);
  await shows(page, '.notice', /big\.frag was not opened: it is above 2 MiB/);
  await shows(page, '#files button', 'a.comp\nb.glsl');
});

scenario('a module is read, optimized and kept', async (page) => {
  const compiler = await load();
  const text = '#version 460\nvoid idle() {}\nvoid main() { idle(); }';
  const { words } = compiler.compile({ text, stage: 'comp' });
  const bytes = Buffer.from(words.buffer);
  await open(page, { 'a.comp': EMPTY_MAIN });
  await page.locator('#chooser').setInputFiles({ name: 'x.spv', mimeType: '', buffer: bytes });
  await shows(page, '#files button', 'x.spv');
  await page.reload();
  await built(page);
  assert.deepEqual(await downloaded(page), { name: 'x.spv', bytes });
  await page.getByRole('radio', { name: '-O', exact: true }).check();
  await built(page);
  assert.deepEqual((await downloaded(page)).bytes, Buffer.from(compiler.optimize(words).buffer));

  await drop(page, { 'odd.spv': bytes.subarray(0, 41) });
  await shows(page, '#problems', /not a multiple of 4/);
  await drop(page, { 'cut.spv': bytes.subarray(0, 32) });
  await shows(page, '#problems', /damaged/);
});

scenario('when storage is full it says so, and asks before leaving', async (page) => {
  await startWork(page, '// mine');
  await page.evaluate(() => {
    for (let size = 1 << 23, n = 0; size > 0; n++) {
      try {
        globalThis.localStorage.setItem(`f${n}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await append(page, ', and a good deal more');
  await shows(page, '.notice', /not saved/);
  assert.deepEqual(await savedTexts(page), ['// mine']);

  page.once('dialog', (dialog) => dialog.dismiss());
  await page.locator('#open').click();
  await page.getByRole('button', { name: /^Sprites/ }).click();
  await shows(page, SOURCE, /a good deal more$/);

  page.once('dialog', (dialog) => dialog.accept());
  await page.reload();
  await shows(page, SOURCE, /a good deal more$/);
  await shows(page, '.notice', /not saved/);
});
