// Whatever ends a call, the next one works, and no memory is lost.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import v8 from 'node:v8';
import vm from 'node:vm';
import { Worker } from 'node:worker_threads';
import { CompileError, load } from 'glspv';
import loadGlslang from 'glspv/glslang';
import { failure, fragment, GOOD, INCLUDES } from './common.js';

const glspv = await load();
const { words } = glspv.compile(GOOD);
const INCLUDING = fragment('color = TINT;', `${INCLUDES}#include "h"`);

test('the nesting limits fit the half megabyte of stack that a browser gives a worker', async () => {
  const worker = new Worker(new URL('nesting.js', import.meta.url), {
    resourceLimits: { stackSizeMb: 0.5 },
  });
  assert.deepEqual(await once(worker, 'exit'), [0]);
});

test('a caller with no stack left gets an error, wherever the compile has come to', () => {
  const deep = fragment(`color = ${'abs('.repeat(200)}color${')'.repeat(200)};`);
  const expected = glspv.compile(deep).words;
  let overflows = 0;
  // From the bottom of the stack up, until there is room.
  function descend() {
    let outcome;
    try {
      outcome = descend();
    } catch {
      return { climbed: 0 };
    }
    if (outcome.words || ++outcome.climbed % 16) return outcome;
    try {
      return glspv.compile(deep);
    } catch (error) {
      overflows += error instanceof RangeError ? 1 : 0;
      return outcome;
    }
  }
  assert.deepEqual(descend().words, expected);
  assert(overflows > 0);
});

test('out of memory throws a RangeError, in any step', async () => {
  const large = fragment('color += sin(color);'.repeat(4000));
  const options = { optimize: 'speed', reflect: true, debug: 'full' };
  let [failures, result] = [0];
  for (let megabytes = 3; !result; megabytes *= 1.3) {
    const limited = await load({ memoryLimit: megabytes * 2 ** 20 });
    try {
      result = limited.compile(large, options);
    } catch (error) {
      assert.deepEqual(error, new RangeError('glspv is out of memory'));
      failures++;
    }
    assert.deepEqual(limited.compile(GOOD).words, words);
  }
  assert(failures >= 3);
  assert.deepEqual(result, glspv.compile(large, options));

  const limited = await load({ memoryLimit: 4 << 20 });
  const huge = ' '.repeat(8 << 20);
  assert.throws(() => limited.compile({ text: huge, stage: 'frag' }), /out of memory/);
  assert.throws(() => limited.compile(INCLUDING, { include: () => huge }), /out of memory/);
  assert.throws(() => limited.hover(large, { offset: large.text.indexOf('sin') }), /out of memory/);
  assert.deepEqual(limited.compile(GOOD).words, words);
});

test('what an include callback throws comes out as it is', () => {
  for (const thrown of [new Error('no disk'), 'a string']) {
    const include = () => {
      throw thrown;
    };
    assert.equal(
      failure(() => glspv.compile(INCLUDING, { include })),
      thrown,
    );
    assert.deepEqual(glspv.compile(GOOD).words, words);
  }
});

test('an include callback may compile, and may fail at it', () => {
  const header = () => '#define TINT vec4(1)';
  const include = () => {
    assert.deepEqual(glspv.compile(GOOD).words, words);
    assert.throws(() => glspv.compile(fragment('oops;')), CompileError);
    return header();
  };
  assert.deepEqual(
    glspv.compile(INCLUDING, { include }),
    glspv.compile(INCLUDING, { include: header }),
  );
});

test('100,000 compiles take no more memory than the first thousand', async () => {
  v8.setFlagsFromString('--expose-gc');
  const collect = vm.runInNewContext('gc');
  const { compileGLSL } = await loadGlslang();
  const inUse = () => {
    collect();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const round = (number) => {
    const include = () => `#define TINT vec4(N, ${number}, 0, 1)`;
    const options = { include, defines: { N: number }, reflect: number % 8 === 0 };
    glspv.compile({ ...INCLUDING, name: `${number}.frag` }, options);
    if (number % 8 === 1) glspv.check(fragment(`unknown${number};`));
    compileGLSL(fragment(`color = vec4(${number});`).text, 'fragment');
  };
  for (let number = 0; number < 1000; number++) round(number);
  const before = inUse();
  // The engine counts a module's memory in no figure of its own.
  const { grow } = WebAssembly.Memory.prototype;
  let growths = 0;
  WebAssembly.Memory.prototype.grow = function (pages) {
    growths++;
    return grow.call(this, pages);
  };
  for (let number = 0; number < 100_000; number++) round(number);
  WebAssembly.Memory.prototype.grow = grow;
  assert.equal(growths, 0);
  assert(inUse() - before < 1 << 20);
});
