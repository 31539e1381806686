// glspv.vsix, installed in code-server and used through Chromium. $GLSPV is the command; the other
// two are found on PATH, unless $CODE_SERVER or $CHROMIUM names them.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { after, before, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const here = dirname(fileURLToPath(import.meta.url));

function program(variable, name) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  const path = process.env[variable] ?? onPath.find((candidate) => existsSync(candidate));
  assert.ok(path, `${name} is not on PATH, and $${variable} is not set`);
  return resolve(path);
}

const glspv = program('GLSPV', 'glspv');
const scratch = await mkdtemp(join(tmpdir(), 'glspv-vscode-'));
const project = join(scratch, 'project');
const intruded = join(scratch, 'intruded');
// A command that only the project has, whatever is installed on this machine.
const ABSENT = 'glspv-of-the-project';
let server, browser, page;

async function write(path, text) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}

/** To a browser the server's machine is remote, and has settings of its own. */
function setPath(path) {
  return write(join(scratch, 'data/Machine/settings.json'), JSON.stringify({ 'glspv.path': path }));
}

function setUserSettings() {
  const settings = {
    'telemetry.telemetryLevel': 'off',
    'extensions.autoCheckUpdates': false,
    'extensions.autoUpdate': false,
    'workbench.startupEditor': 'none',
    'workbench.secondarySideBar.defaultVisibility': 'hidden',
    'chat.disableAIFeatures': true,
    'files.autoSave': 'off',
    'editor.minimap.enabled': false,
  };
  return write(join(scratch, 'data/User/settings.json'), JSON.stringify(settings));
}

/** The workspace is trusted, and yet its own choice of a server must never run. */
async function makeProject() {
  await cp(join(here, '../../tests/project'), project, { recursive: true });
  const impostor = join(project, ABSENT);
  await write(impostor, `#!/bin/sh\n: > '${intruded}'\n`);
  await chmod(impostor, 0o755);
  await write(join(project, '.vscode/settings.json'), JSON.stringify({ 'glspv.path': impostor }));
}

/** Resolves to its address. It has no gallery, telemetry or update check to reach out for. */
async function startCodeServer() {
  const command = program('CODE_SERVER', 'code-server');
  await write(join(scratch, 'config.yaml'), 'bind-addr: 127.0.0.1:0\nauth: none\n');
  const flags = [
    '--config',
    join(scratch, 'config.yaml'),
    '--user-data-dir',
    join(scratch, 'data'),
  ];
  const env = {
    HOME: scratch,
    PATH: `${dirname(command)}:/usr/bin:/bin:.`,
    EXTENSIONS_GALLERY: '{}',
  };
  execFileSync(command, [...flags, '--install-extension', join(here, '../glspv.vsix')], { env });
  const quiet = ['telemetry', 'update-check', 'proxy', 'workspace-trust'].map(
    (x) => `--disable-${x}`,
  );
  server = spawn(command, [...flags, ...quiet], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/listening on (http:\/\/127\.0\.0\.1:\d+)/)?.[1];
    if (address) {
      server.stdout.resume();
      return address;
    }
  }
  throw new Error('code-server did not start');
}

before(async () => {
  await makeProject();
  await setUserSettings();
  await setPath(ABSENT);
  const address = await startCodeServer();
  browser = await chromium.launch({
    executablePath: program('CHROMIUM', 'chromium'),
    args: ['--disable-gpu', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  page = await browser.newPage({ viewport: { width: 1400, height: 700 } });
  page.setDefaultTimeout(120_000);
  const shader = `vscode-remote://${new URL(address).host}${project}/shaders/lit.frag`;
  const query = new URLSearchParams({
    folder: project,
    payload: JSON.stringify([['openFile', shader]]),
  });
  await page.goto(`${address}/?${query}`);
});

after(async () => {
  if (process.env.SCREENSHOT) await page?.screenshot({ path: process.env.SCREENSHOT });
  await browser?.close();
  if (server?.exitCode === null) {
    process.kill(-server.pid, 'SIGKILL');
    await once(server, 'exit');
  }
  await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
});

const editor = (suffix) => page.locator(`.monaco-editor[data-uri*="${suffix}"]`);
const errors = () => editor('lit.frag').locator('.squiggly-error');
const unknownName = () => editor('lit.frag').locator('.view-line').getByText('brightness');

async function runCommand(title) {
  await page.keyboard.press('F1');
  await page.locator('.quick-input-box input').fill(`>${title}`);
  await page.locator('.quick-input-list .monaco-list-row', { hasText: title }).first().click();
}

test('without glspv it says what to do, and starts once the setting is right', async () => {
  await page.locator('.notification-toast', { hasText: 'was not found on PATH' }).waitFor();
  await setPath(glspv);
  await errors().waitFor();
});

test('a diagnostic', async () => {
  assert.equal(await errors().count(), 1);
  await unknownName().click();
  await runCommand('Show or Focus Hover');
  await page.locator('.monaco-hover', { hasText: "'brightness' is not declared" }).waitFor();
  await page.keyboard.press('Escape');
});

test('inactive lines are dimmed, and keep their colours', async () => {
  const word = editor('lit.frag').locator('.view-line span span', { hasText: 'density' });
  await word.and(page.locator('[class*=TextEditorDecorationType]')).waitFor();
  assert.equal(await word.evaluate((span) => globalThis.getComputedStyle(span).opacity), '0.5');
  assert.doesNotMatch(await word.textContent(), /float/);
});

test('a completion, which mends the shader', async () => {
  await unknownName().dblclick();
  await page.keyboard.type('lights[1].ra');
  await page.locator('.suggest-widget .monaco-list-row.focused', { hasText: 'range' }).waitFor();
  await page.keyboard.press('Enter');
  await editor('lit.frag').locator('.view-line', { hasText: 'lights[1].range);' }).waitFor();
  await errors().waitFor({ state: 'detached' });
});

test('the SPIR-V, which follows edits', async () => {
  await runCommand('glspv: Show SPIR-V');
  await editor('lit.frag.spvasm').locator('.view-line', { hasText: 'falloff' }).first().waitFor();
  await runCommand('glspv: Show Optimized SPIR-V');
  const optimized = editor('lit.frag.speed.spvasm');
  await optimized.locator('.view-line', { hasText: 'OpEntryPoint' }).waitFor();
  assert.equal(await optimized.locator('.view-line', { hasText: 'falloff' }).count(), 0);
  await page.keyboard.type('x');
  await optimized.locator('.view-line', { hasText: /no\smember/ }).waitFor();
});

test("the workspace's own glspv never ran", () => {
  assert.ok(!existsSync(intruded));
});
