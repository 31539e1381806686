// The grammar, as VS Code's own engine reads it.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';

const read = (path) => readFile(new URL(path, import.meta.url), 'utf8');
const engine = createRequire(import.meta.url).resolve('vscode-oniguruma/release/onig.wasm');
await oniguruma.loadWASM(await readFile(engine));
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async () => JSON.parse(await read('../syntaxes/glsl.json')),
});
const grammar = await registry.loadGrammar('source.glsl');

/** The innermost scope of each piece of the text, the last time that it occurs. */
function scopesOf(text) {
  const scopes = new Map();
  let state = textmate.INITIAL;
  for (const line of text.split('\n')) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, state);
    for (const token of tokens) {
      const piece = line.slice(token.startIndex, token.endIndex).trim();
      scopes.set(piece, token.scopes.at(-1).replace(/\.glsl$/, ''));
    }
    state = ruleStack;
  }
  return scopes;
}

function assertScopes(text, expected) {
  const scopes = scopesOf(text);
  const found = Object.keys(expected).map((piece) => [piece, scopes.get(piece)]);
  assert.deepEqual(Object.fromEntries(found), expected);
}

test('each keyword and type of the compiler is one here', async () => {
  const keywords = await read('../../../src/lang/keywords.def');
  const types = await read('../../../src/types/generated/names.inc');
  const words = [
    ...keywords.matchAll(/^KEYWORD\((\w+), (?!RESERVED)/gm),
    ...types.matchAll(/\{"(\w+)"/g),
  ].map((match) => match[1]);
  assert.ok(words.length > 300);
  const isMarked = (word) => /^(keyword|storage|constant)/.test(scopesOf(`${word} <`).get(word));
  assert.deepEqual(
    words.filter((word) => !isMarked(word)),
    [],
  );
});

test('a word that is a keyword only in some places', () => {
  assertScopes('float vector = texture2D(s, v.sample).length();', {
    vector: 'source',
    texture2D: 'entity.name.function',
    sample: 'variable.other.member',
    length: 'entity.name.function',
  });
});

test('numbers', () => {
  const numbers = ['1', '2.', '.5', '1.5e-3lf', '0xFFu', '7ul', '1.0hf'];
  const expected = numbers.map((number) => [number, 'constant.numeric']);
  assertScopes(`x2 = ${numbers.join(', ')}`, Object.fromEntries(expected));
});

test('layouts, whole and unfinished', () => {
  assertScopes('layout(set = max(1, N), shared,\n  binding = 2) uniform\nlayout(x; if', {
    set: 'entity.other.attribute-name',
    shared: 'entity.other.attribute-name',
    binding: 'entity.other.attribute-name',
    max: 'entity.name.function',
    uniform: 'storage.modifier',
    if: 'keyword.control',
  });
});

test('directives and comments end with their continued lines', () => {
  assertScopes('#include <a//b> // c \\\nfloat\n#error don"t\n#if A && \\\n  B\nC;', {
    '<a//b>': 'string.quoted.other.include',
    float: 'comment.line.double-slash',
    B: 'entity.name.function.preprocessor',
    'C;': 'source',
  });
});
