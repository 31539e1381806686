// The tarball, as a project outside the checkout gets it.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { test } from 'node:test';
import { GOOD, PACKAGE, PROJECT, temporaryFolder } from '../common.js';

const APP = `
import { CompileError, load, type Reflection } from 'glspv';
import loadGlslang from 'glspv/glslang';

const text = ${JSON.stringify(GOOD.text)};
const [glspv, glslang] = await Promise.all([load(), loadGlslang()]);
const reflection: Reflection = glspv.reflect({ text, stage: 'frag' });
const words: Uint32Array = glslang.compileGLSL(text, 'fragment', false);
console.log(reflection.stages[0]?.outputs[0]?.name, words[0]?.toString(16), CompileError.length);
`;
const PRINTED = 'color 7230203 2\n';

test('it installs and runs', async (t) => {
  const cwd = temporaryFolder(t, {
    'package.json': '{ "type": "module" }',
    'app.ts': APP,
    'index.html': '<script type="module" src="./app.ts"></script>',
    'a.frag': GOOD.text,
  });
  const run = (program, ...words) =>
    execFileSync(program, words, { cwd, encoding: 'utf8', stdio: 'pipe' });
  const tool = (name, line) => run(`${PROJECT}/node_modules/.bin/${name}`, ...line.split(' '));
  const tarball = run('npm', 'pack', '--silent', PACKAGE).trim();
  run('npm', 'install', '--offline', '--no-audit', `./${tarball}`);

  await t.test('from TypeScript and Node', () => {
    tool('tsc', 'app.ts --strict --module nodenext --target es2022');
    assert.equal(run('node', 'app.js'), PRINTED);
  });
  await t.test('as a command', () => {
    run('npx', '--offline', 'glspv', '-V', 'a.frag', '-o', 'a.spv');
    assert.equal(fs.readFileSync(`${cwd}/a.spv`).readUint32LE(), 0x07230203);
  });
  await t.test('from what Vite builds of it without a warning', () => {
    // Only so that Node can run the page's script.
    fs.writeFileSync(
      `${cwd}/vite.config.js`,
      'export default { build: { modulePreload: false } };',
    );
    const build = spawnSync(`${PROJECT}/node_modules/.bin/vite`, ['build', '--base', './'], {
      cwd,
    });
    assert.deepEqual([build.status, `${build.stderr}`], [0, '']);
    fs.rmSync(`${cwd}/node_modules`, { recursive: true });
    const script = fs.readdirSync(`${cwd}/dist/assets`).find((name) => name.endsWith('.js'));
    assert.equal(run('node', `dist/assets/${script}`), PRINTED);
  });
});

test('nothing is packed if a module is missing', (t) => {
  for (const missing of ['dist', 'dist/glspv.wasm', 'dist/glslang.wasm', 'dist/command.wasm']) {
    const cwd = temporaryFolder(t);
    fs.cpSync(PACKAGE, cwd, { recursive: true });
    fs.rmSync(`${cwd}/${missing}`, { recursive: true });
    const { status, stderr } = spawnSync('npm', ['pack'], { cwd });
    assert.notEqual(status, 0);
    assert.match(`${stderr}`, /make wasm/);
    assert(!fs.readdirSync(cwd).some((name) => name.endsWith('.tgz')));
  }
});
