// Bundles the extension into dist/, with the licences of all that the bundle holds.
import { build } from 'esbuild';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';

await rm('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ['src/extension.ts'],
  outfile: 'dist/extension.js',
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
  metafile: true,
});

async function licenceIn(folder) {
  const name = (await readdir(folder)).find((file) => /^licen[cs]e/i.test(file));
  if (!name) throw new Error(`${folder} has no licence`);
  const owner = folder.split('node_modules/')[1] ?? 'glspv';
  return `${owner}\n\n${await readFile(`${folder}/${name}`, 'utf8')}`;
}

const packages = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
);
const licences = await Promise.all(['../..', ...new Set(packages)].map(licenceIn));
await writeFile('dist/LICENSES.txt', licences.join(`\n${'-'.repeat(80)}\n\n`));
