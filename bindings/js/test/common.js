import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const PACKAGE = path.join(import.meta.dirname, '..');
export const PROJECT = path.join(PACKAGE, '../..');
export const COMMAND = path.join(PACKAGE, 'dist/command/main.js');

export const INCLUDES = '#extension GL_GOOGLE_include_directive : require\n';

/** A fragment shader with the output `color`. */
export function fragment(body, declarations = '') {
  const text = `#version 450
${declarations}
layout(location = 0) out vec4 color;
void main() { ${body} }
`;
  return { text, stage: 'frag' };
}

export const GOOD = fragment('color = vec4(1);');

/** What the action throws. */
export function failure(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  return assert.fail('nothing was thrown');
}

/** It holds the files, and goes when the test ends. */
export function temporaryFolder(test, files = {}) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'glspv-js-'));
  test.after(() => fs.rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}
