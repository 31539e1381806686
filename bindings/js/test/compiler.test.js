import assert from 'node:assert/strict';
import fs from 'node:fs';
import http from 'node:http';
import { once } from 'node:events';
import { test } from 'node:test';
import { CompileError, load } from 'glspv';
import { failure, fragment, GOOD, INCLUDES } from './common.js';

const glspv = await load();
const names = (diagnostics) => diagnostics.map(({ severity, name }) => `${severity} ${name}`);

test('a module is a copy, which later calls leave alone', () => {
  const { words, stage, warnings } = glspv.compile(GOOD);
  const before = [...words];
  glspv.compile(fragment('color = vec4(2, 3, 4, 5);'));
  assert.deepEqual([...words], before);
  assert.deepEqual([words[0], stage, warnings], [0x07230203, 'frag', []]);
  assert.equal(words.buffer.byteLength, 4 * words.length);
});

test('the name gives the stage', () => {
  const text = '#version 450\nvoid main() {}';
  assert.equal(glspv.compile({ name: 'a.comp.glsl', text }).stage, 'comp');
  assert.throws(() => glspv.compile({ text }), { name: 'TypeError', message: /no stage/ });
});

test('a wrong shader throws its diagnostics, and check returns them', () => {
  const source = { ...fragment('colour = vec4(1);'), name: 'sky.frag' };
  const error = failure(() => glspv.compile(source));
  assert(error instanceof CompileError);
  assert.match(error.message, /^sky.frag:4:15: error: 'colour' is not declared\n/);
  assert.deepEqual(names(error.diagnostics), ['error undeclared-name']);
  const [{ place, notes, fix }] = error.diagnostics;
  const start = source.text.indexOf('colour');
  assert.deepEqual(place, { file: 'sky.frag', start, end: start + 6, line: 4, column: 15 });
  assert.deepEqual(names(notes), ['note did-you-mean']);
  assert.deepEqual(fix, [{ file: 'sky.frag', start, end: start + 6, text: 'color' }]);
  assert.deepEqual(glspv.check(source), error.diagnostics);
});

test('warnings are chosen by name, whatever the place of "all"', () => {
  const source = fragment('color = vec4(1 / 2 * 1.0); float idle;');
  const given = (options) => names(glspv.check(source, options));
  const [advice] = glspv.compile(source).warnings.map(({ name }) => name);
  assert.deepEqual(given({}), [`warning ${advice}`]);
  assert.deepEqual(given({ warnings: { [advice]: false } }), []);
  assert.deepEqual(given({ warnings: { [advice]: 'error' } }), [`error ${advice}`]);
  assert.deepEqual(given({ warningsAsErrors: true }), [`error ${advice}`]);
  assert.deepEqual(given({ warningsAsErrors: true, warnings: { [advice]: 'warning' } }), given({}));
  assert.deepEqual(given({ warnings: { [advice]: false, all: true } }), [
    'warning unused-variable',
  ]);
  assert.equal(
    glspv.check(fragment('a; b; c;'), { maxErrors: 2 }).filter((d) => d.place).length,
    2,
  );
});

test('check takes the plain GLSL of WebGL', () => {
  const source = { stage: 'frag', text: 'void main() { gl_FragColor = vec4(1); }' };
  assert.deepEqual(glspv.check(source, { target: 'none' }), []);
  assert.notDeepEqual(glspv.check(source), []);
  assert.throws(() => glspv.compile(source, { target: 'none' }), TypeError);
});

test('link makes a module of each stage, and matches the stages', () => {
  const vertex = (type) => ({
    stage: 'vert',
    text: `#version 450\nlayout(location = 0) out ${type} tint; void main() {}`,
  });
  const user = fragment('color = shade();', 'vec4 shade();');
  const shade = {
    stage: 'frag',
    text: '#version 450\nlayout(location = 0) in vec4 tint; vec4 shade() { return tint; }',
  };
  const { modules } = glspv.link([user, vertex('vec4'), shade]);
  assert.deepEqual(
    modules.map(({ stage }) => stage),
    ['vert', 'frag'],
  );
  assert.throws(() => glspv.link([user, vertex('int'), shade]), CompileError);
});

test('reflection has the bindings and the layout of blocks', () => {
  const source = fragment(
    'color.x = b;',
    'layout(set = 1, binding = 2) uniform U { vec3 a; float b; };',
  );
  const reflection = glspv.reflect(source);
  const stages = ['fragment'];
  assert.deepEqual(reflection.bindings, [
    {
      set: 1,
      binding: 2,
      descriptor_type: 'uniform_buffer',
      count: 1,
      stages,
      used_stages: stages,
    },
  ]);
  assert.deepEqual(
    reflection.stages[0].descriptors[0].members.map(({ offset }) => offset),
    [0, 12],
  );
  assert.deepEqual(glspv.compile(source, { reflect: true }).reflection, reflection);
  assert(!('reflection' in glspv.compile(source)));
});

test('defines may be strings, numbers and booleans', () => {
  const text = '#version 450\n#ifdef OFF\nno\n#endif\nON N TWICE(3)\n';
  const defines = { ON: true, OFF: false, N: 1.5, 'TWICE(x)': 'x x' };
  assert.match(glspv.preprocess({ text, stage: 'frag' }, { defines }), /450\n+1 1.5 3 3\n/);
});

test('includes come from the callback, under the names that it gives', () => {
  const files = { 'lib/a.h': '#include <b.h>\n', 'lib/b.h': '\nvec4 f() { return oops; }' };
  const requests = [];
  const include = (request) => {
    requests.push(request);
    const name = `lib/${request.path}`;
    return name in files ? { name, text: files[name] } : undefined;
  };
  const [{ place }] = glspv.check(fragment('', `${INCLUDES}#include "a.h"`), { include });
  assert.deepEqual(requests, [
    { path: 'a.h', includer: 'shader.frag', system: false },
    { path: 'b.h', includer: 'lib/a.h', system: true },
  ]);
  assert.deepEqual(place, { file: 'lib/b.h', start: 19, end: 23, line: 2, column: 19 });

  const source = fragment('', `${INCLUDES}#include "c.h"`);
  assert.deepEqual(names(glspv.check(source, { include })), ['error include-not-found']);
  assert.deepEqual(glspv.check(source, { include: () => '' }), []);
  assert.throws(() => glspv.check(source, { include: async () => '' }), /promise/);
});

test('modules are optimized, disassembled and assembled', () => {
  const source = fragment('float a = 2.0; color = vec4(a * 3.0);');
  const { words } = glspv.compile(source);
  const text = glspv.disassemble(words, { rawIds: true });
  assert.match(text, /OpFMul %\d+/);
  assert.match(glspv.disassemble(words), /OpFMul %float/);
  assert.equal(glspv.assemble(text).length, words.length);
  assert.match(glspv.disassemble(glspv.assemble(text)), /OpFMul %float/);
  const optimized = glspv.optimize(words);
  assert.match(glspv.disassemble(optimized), /OpConstant %float 6\n/);
  assert.deepEqual(optimized, glspv.compile(source, { optimize: 'speed' }).words);
  assert.doesNotMatch(
    glspv.disassemble(glspv.optimize(words, 'none', { stripDebugInfo: true })),
    /OpName/,
  );
});

test('what is no module gets a reason', () => {
  const { words } = glspv.compile(GOOD);
  for (const use of [glspv.disassemble, glspv.optimize]) {
    for (const damaged of [words.subarray(1), words.subarray(0, 8), new Uint32Array()]) {
      const error = failure(() => use(damaged));
      assert.deepEqual(names(error.diagnostics), ['error damaged-module']);
      assert.match(error.message, /\w+ \w+/);
    }
    assert.throws(() => use(new Uint8Array(words.buffer)), /Uint32Array/);
  }
  assert.equal(failure(() => glspv.assemble('OpNop\nOpNope')).diagnostics[0].place.start, 6);
});

test('a wrong argument is a TypeError that names it', () => {
  for (const [options, message] of [
    [{ optimise: 'speed' }, /no option 'optimise'/],
    [{ optimize: true }, /optimize is 'true', and not one of none, speed, size/],
    [{ target: 'toString' }, /target is 'toString'/],
    [{ warnings: { unheard: true } }, /no warning 'unheard'/],
    [{ limits: { MaxNothing: 1 } }, /limit/],
    [{ maxErrors: -1 }, /maxErrors/],
    [{ bindingShifts: [{ base: 1 }] }, /kind/],
    [{ entryPoint: 1 }, /entryPoint is not a string/],
  ])
    assert.throws(() => glspv.compile(GOOD, options), { name: 'TypeError', message });
  assert.throws(() => glspv.compile(GOOD.text), /a source is an object/);
  assert.throws(() => glspv.compile({ stage: 'frag' }), /text .* is not a string/);
  assert.throws(() => glspv.link([]), /no source/);
  const [one, other] = [GOOD, fragment('')].map((source) => ({ ...source, name: 'same' }));
  assert.throws(() => glspv.link([one, other]), /two different files are named 'same'/);
});

test('completion and hover work in a source and in its headers', () => {
  const header = '/* é😀 */ vec4 tint(float amount) { return vec4(amount); }';
  const options = { include: () => header };
  const source = fragment('/* 😀 */ color = tint(co', `${INCLUDES}#include "h"`);
  const offset = source.text.indexOf('(co') + 3;
  const { start, end, candidates, call, inInclude } = glspv.complete(source, { offset }, options);
  assert.deepEqual([start, end, inInclude], [offset - 2, offset, false]);
  assert.equal(candidates.find(({ name }) => name === 'color').kind, 'variable');
  assert.equal(candidates.find(({ name }) => name === 'cos').kind, 'function');
  const { text, parameters } = call.signatures[call.best];
  assert.equal(text.slice(...parameters[call.argument]), 'float amount');
  assert(glspv.complete(source, { offset: source.text.indexOf('h"') }, options).inInclude);

  const use = header.lastIndexOf('amount');
  const hover = glspv.hover(source, { file: 'h', offset: use + 1 }, options);
  assert.deepEqual([hover.start, hover.end], [use, use + 6]);
  assert.deepEqual(hover.passages[0], { kind: 'code', text: 'float amount' });
  assert.equal(glspv.complete(source, { file: 'h', offset: use + 2 }, options).start, use);
  assert.equal(glspv.hover(source, { file: 'other', offset: 0 }, options), undefined);
});

test('the module may be given as bytes, compiled, or fetched with any type', async (t) => {
  const bytes = fs.readFileSync(new URL(import.meta.resolve('glspv/glspv.wasm')));
  const server = http.createServer(({ url }, response) => {
    response.writeHead(url === '/gone' ? 404 : 200, { 'Content-Type': url.slice(1) }).end(bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  for (const wasm of [
    bytes,
    new WebAssembly.Module(bytes),
    `${origin}/application/wasm`,
    new URL('/text/plain', origin),
  ])
    assert.deepEqual((await load({ wasm })).compile(GOOD), glspv.compile(GOOD));
  await assert.rejects(load({ wasm: `${origin}/gone` }), /cannot load .*gone: status 404/);
});
