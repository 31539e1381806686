// What the command gets from Node in place of the system. tests/cli has the rest of its behaviour.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { load } from 'glspv';
import { COMMAND, fragment, GOOD, INCLUDES, temporaryFolder } from './common.js';

const MODULE = Buffer.from((await load()).compile(GOOD).words.buffer);

function run(cwd, line, options = {}) {
  const { command = COMMAND, ...rest } = options;
  return spawnSync(process.execPath, [command, ...line.split(' ')], { cwd, ...rest });
}

function assertEnds({ status, stdout, stderr }, expected, message = /^/) {
  assert.equal(status, expected, `${stdout}${stderr}`);
  assert.match(`${stdout}${stderr}`, message);
}

test('it reads files and includes, and writes a module and its depfile', (t) => {
  const cwd = temporaryFolder(t, {
    'é😀/a.frag': fragment('color = TINT;', `${INCLUDES}#include "tint.h"`).text,
    'é😀/tint.h': '#define TINT vec4(1)\n',
  });
  assertEnds(run(cwd, '-V é😀/a.frag -o a.spv --depfile a.d'), 0);
  assert.match(fs.readFileSync(`${cwd}/a.d`, 'utf8'), /^a.spv: é😀\/a.frag é😀\/tint.h/);
  assert.deepEqual(fs.readdirSync(cwd).sort(), ['a.d', 'a.spv', 'é😀']);
});

test('it reads standard input, however slow, and writes bytes to standard output', async () => {
  const child = spawn(process.execPath, [COMMAND, ...'--stdin -S frag -V -o -'.split(' ')]);
  child.stdin.write(`${GOOD.text}//${' '.repeat(200_000)}`);
  await setTimeout(300);
  child.stdin.end('\n');
  assert.deepEqual(Buffer.concat(await child.stdout.toArray()), MODULE);
});

test('it has the exit statuses, with the reasons of the system', (t) => {
  const cwd = temporaryFolder(t, { 'a.frag': GOOD.text, 'wrong.frag': fragment('oops;').text });
  assertEnds(run(cwd, '-V wrong.frag'), 2, /'oops' is not declared/);
  assertEnds(run(cwd, '-V gone.frag'), 1, /cannot read 'gone.frag': No such file/);
  assertEnds(run(cwd, '-V a.frag -o a.frag/x.spv'), 1, /Not a directory/);
  assertEnds(run(cwd, '--lsp'), 1, /no language server/);
});

test('it writes through links, keeps permissions, and never overwrites an input', (t) => {
  const cwd = temporaryFolder(t, { 'a.frag': GOOD.text, 'real.spv': 'old' });
  fs.chmodSync(`${cwd}/real.spv`, 0o640);
  fs.symlinkSync(`${cwd}/real.spv`, `${cwd}/link.spv`);
  fs.linkSync(`${cwd}/a.frag`, `${cwd}/twin.spv`);
  assertEnds(run(cwd, '-V a.frag -o link.spv'), 0);
  assert.deepEqual(fs.readFileSync(`${cwd}/real.spv`), MODULE);
  assert.equal(fs.statSync(`${cwd}/real.spv`).mode & 0o777, 0o640);
  assertEnds(run(cwd, '-V a.frag -o twin.spv'), 1, /a.frag/);
  assert.equal(fs.readFileSync(`${cwd}/a.frag`, 'utf8'), GOOD.text);
});

test('it compiles a tree, whatever -j asks for, and follows no link in a circle', (t) => {
  const cwd = temporaryFolder(t, { 'in/a.frag': GOOD.text, 'in/deep/b.frag': GOOD.text });
  fs.symlinkSync('..', `${cwd}/in/deep/up`);
  assertEnds(run(cwd, '-V in --out-dir out/new -j4'), 0);
  const outputs = fs.readdirSync(`${cwd}/out/new`, { recursive: true }).sort();
  assert.deepEqual(outputs, ['a.frag.spv', 'deep', 'deep/b.frag.spv']);
  assert.deepEqual(fs.readFileSync(`${cwd}/out/new/deep/b.frag.spv`), MODULE);
});

test('it runs spirv-val, and under the name glslc takes its flags', (t) => {
  const cwd = temporaryFolder(t, {
    'a.frag': GOOD.text,
    'bin/spirv-val':
      '#!/bin/sh\n[ "$7" = --version ] && exit\necho "refused $(wc -c) bytes" >&2; exit 1',
  });
  fs.chmodSync(`${cwd}/bin/spirv-val`, 0o755);
  const env = { PATH: `${cwd}/bin:${process.env.PATH}` };
  assert.match(
    `${run(cwd, '-V --spirv-val a.frag', { env }).stderr}`,
    new RegExp(`refused +${MODULE.length} `),
  );
  assert.match(`${run(cwd, '-V --spirv-val a.frag', { env: { PATH: cwd } }).stderr}`, /spirv-val/);
  fs.symlinkSync(COMMAND, `${cwd}/glslc`);
  assertEnds(run(cwd, '-c a.frag', { command: `${cwd}/glslc` }), 0);
  assert(fs.existsSync(`${cwd}/a.frag.spv`));
});

test('a signal ends a batch, and leaves no draft and no module without its depfile', async (t) => {
  const cwd = temporaryFolder(t, { 'a.frag': GOOD.text });
  const macros = Array.from({ length: 12 }, (_, number) => `--permute M${number}`).join(' ');
  const line = `-V a.frag --out-dir out --depfile {output}.d ${macros}`.split(' ');
  const child = spawn(process.execPath, [COMMAND, ...line], { cwd });
  const ended = once(child, 'exit');
  const outputs = () => (fs.existsSync(`${cwd}/out`) ? fs.readdirSync(`${cwd}/out`) : []);
  while (child.exitCode === null && outputs().length < 4) await setTimeout(5);
  child.kill('SIGINT');
  assert.deepEqual(await ended, [null, 'SIGINT']);
  const modules = outputs().filter((name) => name.endsWith('.spv'));
  assert.deepEqual(outputs().sort(), modules.flatMap((name) => [name, `${name}.d`]).sort());
});

test('a reader that leaves ends it in silence', async (t) => {
  const cwd = temporaryFolder(t, { 'a.frag': fragment('color += color;'.repeat(20_000)).text });
  const child = spawn(process.execPath, [COMMAND, '-H', 'a.frag'], { cwd });
  child.stdout.destroy();
  const [messages, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  assert.deepEqual([messages, status], [[], 141]);
});
