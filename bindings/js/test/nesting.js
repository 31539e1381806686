// Takes each kind of nesting to its limit and past it. It runs in a worker, with that one's stack.
import assert from 'node:assert/strict';
import { load } from 'glspv';
import loadGlslang from 'glspv/glslang';
import { failure, fragment, INCLUDES } from './common.js';

const glspv = await load();
const { compileGLSL } = await loadGlslang();

const nest = (count, open, core, close = '') => open.repeat(count) + core + close.repeat(count);
const chain = (count, link) => Array.from({ length: count }, (_, i) => link(i + 1, i)).join('\n');
const code = (body) => fragment(`float x = color.x; ${body} color.x = x;`);

/** A count that is accepted, and a shader of any count. */
const SHAPES = [
  [250, (n) => code(`x = ${nest(n, '(', 'x', ')')};`)],
  [250, (n) => code(`x = ${nest(n, 'max(x, ', 'x', ')')};`)],
  [250, (n) => code(`x = ${nest(n, 'x > 0 ? x++ : ', 'x')};`)],
  [250, (n) => code(`mat2 m = ${nest(n, 'mat2(', 'x', ')')};`)],
  [250, (n) => code(nest(n, 'if (x > 0) ', 'x++;'))],
  [250, (n) => code(nest(n, 'for (int i = 0; i < x; i++) ', 'x++;'))],
  [250, (n) => code(nest(n, 'switch (int(x)) { case 0: ', 'x++;', '}'))],
  [250, (n) => fragment(`color = ${nest(n, 'f(', 'color', ')')};`, 'vec4 f(vec4 a) { return a; }')],
  [
    125,
    (n) =>
      fragment(
        `color = ${nest(n, 'textureLod(s, 0, float(', 'color', '))')};`,
        'layout(binding = 0) uniform sampler1D s;',
      ),
  ],
  [
    63,
    (n) =>
      fragment(
        `S${n} b = a; if (a == b) a = b;`,
        `struct S0 { bool a; };${chain(n, (i, j) => `struct S${i} { S${j} a; };`)} layout(binding = 0) buffer B { S${n} a; };`,
      ),
  ],
  [
    127,
    (n) =>
      fragment(
        `float a[s${n}];`,
        `layout(constant_id = 0) const int s0 = 1;${chain(n, (i, j) => `const int s${i} = s${j} + 3;`)}`,
      ),
  ],
  [255, (n) => fragment('', `#if ${nest(n, '(', '1', ')')}\n#endif`)],
  [128, (n) => fragment(`${nest(n, 'F(', 'color', ')')};`, '#define F(a) a')],
  [
    1023,
    (n) => fragment(`M${n};`, `#define M0 color\n${chain(n, (i, j) => `#define M${i} M${j}`)}`),
  ],
];

const EVERY_PASS = { optimize: 'speed', debug: 'full', reflect: true, warnings: { all: true } };

for (const [count, shape] of SHAPES) {
  const [within, beyond] = [shape(count), shape(20 * count)];
  assert.match(failure(() => glspv.compile(beyond)).diagnostics[0].name, /-limit$/);
  assert.throws(() => compileGLSL(beyond.text, 'fragment'), /limit/);
  assert(glspv.compile(within, EVERY_PASS).reflection);
  assert.deepEqual(compileGLSL(within.text, 'fragment'), glspv.compile(within).words);
}

const includer = (depth) => ({
  include: ({ path }) => (Number(path) < depth ? `#include "${Number(path) + 1}"` : ''),
});
const including = fragment('', `${INCLUDES}#include "1"`);
assert.equal(glspv.check(including, includer(201))[0].name, 'include-depth-limit');
assert.deepEqual(glspv.check(including, includer(200)), []);
