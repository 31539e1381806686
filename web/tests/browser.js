/** Serves the built playground on loopback, and drives it in the Chromium on PATH. */

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, before, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { deflateSync, inflateSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { preview } from 'vite';

const PATIENCE_MS = 30_000;

/** WebGL and WebGPU without a graphics card. They slow all drawing, so tests must ask for them. */
const GPU_FLAGS = [
  '--enable-unsafe-swiftshader',
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-angle=swiftshader',
  '--use-vulkan=swiftshader',
  '--use-webgpu-adapter=swiftshader',
];

function findChromium() {
  const found = process.env.PATH.split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  return found ?? assert.fail('chromium is not on PATH');
}

let server;
const browsers = new Map();
export let site;

before(async () => {
  const root = join(import.meta.dirname, '..');
  // Below a folder, as most hosts would have it.
  server = await preview({ root, base: '/play/', logLevel: 'silent', preview: { port: 0 } });
  site = server.resolvedUrls.local[0];
});

after(async () => {
  for (const browser of browsers.values()) await browser.close();
  await server?.close();
});

async function browserWith(gpu) {
  if (!browsers.has(gpu)) {
    const args = ['--disable-quic', ...(gpu ? GPU_FLAGS : ['--disable-gpu', '--disable-webgl'])];
    browsers.set(gpu, await chromium.launch({ executablePath: findChromium(), args }));
  }
  return browsers.get(gpu);
}

/** A test with a new profile. It also fails on an uncaught error, or a request to another host. */
export function scenario(name, body, { gpu = false, refusals = false, ...options } = {}) {
  test(name, async () => {
    const browser = await browserWith(gpu);
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      // The preview starts paused, at time 0.
      reducedMotion: 'reduce',
      ...options,
    });
    const faults = [];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('console', (message) => {
      if (refusals || !message.text().includes('Content Security Policy')) return;
      faults.push(message.text());
    });
    context.on('request', (request) => {
      if (!refusals && new URL(request.url()).origin !== new URL(site).origin)
        faults.push(request.url());
    });
    try {
      await body(await context.newPage(), context);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

/** Runs the assertions until they hold. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

/** Waits until an element's text is a string, or matches a pattern. */
export const shows = (page, selector, expected) =>
  eventually(async () => {
    const text = (await page.locator(selector).allTextContents()).join('\n');
    if (expected instanceof RegExp) assert.match(text, expected);
    else assert.equal(text, expected);
  });

/** `files` maps names to texts. The first is compiled. */
export function stateOf(files, { pane = 'listing', title = 'Test', ...settings } = {}) {
  const [main] = Object.keys(files);
  return {
    version: 1,
    title,
    files: Object.entries(files).map(([name, text]) => ({ name, text })),
    main,
    open: main,
    settings: {
      target: 'vulkan1.3',
      optimize: 'none',
      warnings: 'default',
      defines: '',
      autoMap: false,
      ...settings,
    },
    pane,
  };
}

export const pack = (content) => `#s=${deflateSync(content).toString('base64url')}`;

/** Follows a link to these files, and waits for their build. */
export async function open(page, files, settings) {
  await follow(page, pack(JSON.stringify(stateOf(files, settings))));
}

export async function follow(page, fragment) {
  if (page.url() === 'about:blank') await page.goto(site + fragment);
  else await page.evaluate((hash) => (globalThis.location.hash = hash), fragment);
  await page.waitForFunction(() => globalThis.location.hash === '');
  await built(page);
}

export const built = (page) => page.locator('#verdict[aria-busy=false]').waitFor();

/** The page's whole state, as its own link has it. */
export async function sharedState(page) {
  await page.getByRole('button', { name: 'Share' }).click();
  await page.locator('#sharing').waitFor();
  const link = await page.locator('#link').inputValue();
  await page.keyboard.press('Escape');
  return JSON.parse(inflateSync(Buffer.from(link.split('#s=')[1], 'base64url')));
}

export const SOURCE = '#editor .cm-line';

export async function append(page, text) {
  await page.getByRole('textbox', { name: 'GLSL source' }).focus();
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.insertText(text);
}

/** Drops files on the editor. `files` maps names to strings or bytes. */
export async function drop(page, files) {
  const contents = Object.entries(files).map(([name, content]) => [
    name,
    Buffer.from(content).toString('base64'),
  ]);
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new globalThis.DataTransfer();
    for (const [name, base64] of contents) {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      transfer.items.add(new File([bytes], name));
    }
    return transfer;
  }, contents);
  await page.dispatchEvent('#editor .cm-content', 'drop', { dataTransfer });
}

export async function downloaded(page, control = page.locator('#download')) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  const chunks = await (await download.createReadStream()).toArray();
  return { name: download.suggestedFilename(), bytes: Buffer.concat(chunks) };
}

export const EMPTY_MAIN = '#version 460\nvoid main() {}\n';
