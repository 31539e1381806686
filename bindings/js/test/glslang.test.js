// The interface of @webgpu/glslang, and the module behind it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { test } from 'node:test';
import { brotliCompressSync } from 'node:zlib';
import { load } from 'glspv';
import loadGlslang from 'glspv/glslang';
import { failure, fragment, GOOD, PACKAGE, PROJECT } from './common.js';

const glspv = await load();
const glslang = await loadGlslang();
const { compileGLSL, compileGLSLZeroCopy } = glslang;

test('it compiles, with or without a copy', () => {
  const { words } = glspv.compile(GOOD);
  assert.deepEqual(compileGLSL(GOOD.text, 'fragment'), words);
  const result = compileGLSLZeroCopy(GOOD.text, 'fragment', false);
  result.free();
  assert.deepEqual(result.data, words);
});

test('in Node it can be required, and used at once', () => {
  const required = createRequire(import.meta.url)('glspv/glslang')();
  assert.equal(required.compileGLSL, compileGLSL);
});

test('the last argument is the version of SPIR-V', () => {
  for (let minor = 0; minor <= 5; minor++)
    assert.equal(
      compileGLSL(GOOD.text, 'fragment', false, `1.${minor}`)[1],
      0x10000 + (minor << 8),
    );
  assert.throws(() => compileGLSL(GOOD.text, 'fragment', false, '1.6'), /spirv_version/);
  assert.throws(() => compileGLSL(GOOD.text, 'geometry'), /shader_stage/);
  assert.throws(() => compileGLSL(undefined, 'vertex'), /string/);
});

test('debug information has lines, and not the text', () => {
  const text = glspv.disassemble(compileGLSL(GOOD.text, 'fragment', true, '1.3'));
  assert.match(text, /%1 = OpString ""\n +OpSource GLSL 450 %1\n[^]*OpLine %1 4 0/);
});

test('an error lists what is wrong, and no warning', () => {
  const { text } = fragment('colour = vec4(1);', '#extension GL_unheard_of : warn');
  assert.equal(
    failure(() => compileGLSL(text, 'fragment')).message,
    "GLSL compilation failed\nERROR: 0:4: 'colour' is not declared; did you mean 'color'?",
  );
  assert.throws(() => compileGLSL('#version 450', 'vertex'), /failed\nERROR: \D*main/);
});

test('it reads numbers as the C library does', () => {
  const numbers = [
    '1e400',
    '4.9e-324',
    '2.4703282292062328e-324',
    '1e-99999',
    `0.${'3'.repeat(900)}`,
    '9007199254740993.00000000000000000001',
    '1.7976931348623158e308',
  ];
  const body = numbers.map((number) => `d = ${number}lf;`).join('');
  const source = fragment(body, 'layout(binding = 0) buffer B { double d; };');
  assert.deepEqual(compileGLSL(source.text, 'fragment'), glspv.compile(source).words);
});

// A call into a file that the module is linked without would trap here.
test('it agrees with the full module on every test shader', () => {
  const stages = { '.vert': 'vertex', '.frag': 'fragment', '.comp': 'compute' };
  const folders = [
    path.join(PROJECT, 'tests/shaders'),
    process.env.GLSPV_MORE_SHADERS ?? [],
  ].flat();
  const files = folders
    .flatMap((folder) =>
      fs.readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
    )
    .filter((name) => path.extname(name) in stages);
  let modules = 0;
  for (const name of files) {
    const source = { name, text: fs.readFileSync(name, 'utf8') };
    for (const [spirvVersion, target] of [
      ['1.0', 'vulkan1.0'],
      ['1.5', 'vulkan1.2'],
    ]) {
      const compile = (debug) =>
        compileGLSL(source.text, stages[path.extname(name)], debug, spirvVersion);
      const errors = glspv.check(source, { target }).filter(({ severity }) => severity === 'error');
      // A pragma can make an error of a warning, and this module gives none.
      if (errors.length && /#\s*pragma\s+glspv/.test(source.text)) continue;
      if (errors.length) {
        assert.throws(() => compile(false), /GLSL compilation failed\nERROR/, name);
        continue;
      }
      assert.deepEqual(compile(false), glspv.compile(source, { target }).words, name);
      assert(compile(true).length > 0);
      modules++;
    }
  }
  assert(modules > 500);
});

test('the modules stay small', (t) => {
  const size = (names) =>
    names.reduce(
      (sum, name) => sum + brotliCompressSync(fs.readFileSync(`${PACKAGE}/dist/${name}`)).length,
      0,
    );
  const scripts = ['glslang.js', 'glslang-compiler.js', 'instance.js', 'pool.js', 'wasm.js'];
  const [small, full] = [size(['glslang.wasm', ...scripts]), size(['glspv.wasm'])];
  t.diagnostic(`with brotli: ${small} bytes to compile, scripts included; ${full} for glspv.wasm`);
  assert(small <= 230_000 && full <= 480_000);
});
