// Strings as JavaScript has them, and places in them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'glspv';
import { fragment, GOOD, INCLUDES } from './common.js';

const glspv = await load();
const { words } = glspv.compile(GOOD);

test('marks, line ends and odd characters in comments change no module', () => {
  for (const text of [
    `\uFEFF${GOOD.text}`,
    GOOD.text.replaceAll('\n', '\r\n'),
    `${GOOD.text}\0`,
    GOOD.text.replace('void', '/* \uD800 \uDC00\uD800 \0 😀 */ void'),
  ])
    assert.deepEqual(glspv.compile({ text, stage: 'frag' }).words, words);
});

test('a NUL or a lone surrogate in code is an error at its place, and no end', () => {
  for (const stray of ['\0', '\uD800', '😀']) {
    const text = `${GOOD.text}${stray} int i;`;
    const [{ severity, place }] = glspv.check({ text, stage: 'frag' });
    assert.deepEqual([severity, text.slice(place.start, place.end)], ['error', stray]);
  }
});

test('a NUL where C would end the string is refused', () => {
  const refusal = { name: 'TypeError', message: /holds a NUL/ };
  assert.throws(() => glspv.compile({ ...GOOD, name: 'a\0b' }), refusal);
  for (const options of [{ preamble: '\0' }, { defines: { A: '1\0' } }, { entryPoint: 'a\0' }])
    assert.throws(() => glspv.compile(GOOD, options), refusal);
});

test('places and fixes are offsets in the string as it was given', () => {
  for (const mark of ['', '\uFEFF']) {
    for (const end of ['\n', '\r\n', '\r']) {
      for (const before of ['', '/* é \uD83D 😀😀\t*/', '/* 😀\n */ \\\n']) {
        const wrong = fragment(`${before} colour = vec4(1);`).text;
        const text = mark + wrong.replaceAll('\n', end);
        const [{ place, fix }] = glspv.check({ text, stage: 'frag' });
        assert.equal(text.slice(place.start, place.end), 'colour');
        assert.deepEqual([fix[0].start, fix[0].end], [place.start, place.end]);
      }
    }
    const [{ place }] = glspv.check({ text: `${mark}#version 451\n`, stage: 'frag' });
    assert.equal(`${mark}#version 451\n`.slice(place.start, place.end), '451');
  }
});

test('#line moves no place, and is told beside it', () => {
  const lines = '#extension GL_GOOGLE_cpp_style_line_directive : require\n#line 90 "made.glsl"';
  const source = fragment('oops;', lines);
  const [{ place }] = glspv.check(source);
  assert.deepEqual([source.text.slice(place.start, place.end), place.line], ['oops', 5]);
  assert.deepEqual(place.renumbered, { file: 'made.glsl', line: 91 });
});

test('a name comes back as it was given', () => {
  for (const name of ['\uFEFFa.frag', 'é😀.frag', '\uD800.frag', '<stdin>']) {
    const source = { ...fragment('oops;', `${INCLUDES}#include "h"`), name };
    const include = ({ includer }) => (includer === name ? '' : undefined);
    assert.deepEqual(
      glspv.check(source, { include }).map(({ place }) => place.file),
      [name],
    );
  }
});

test('a mistake in an option has no place', () => {
  const [diagnostic] = glspv.check(GOOD, { preamble: '#error stop' });
  assert.match(diagnostic.message, /stop/);
  assert.equal(diagnostic.place, undefined);
});
