// Keeps `npm pack` from making a tarball of a build that is missing, or is of another version.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';

const { version, bin } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
try {
  const compiler = await (await import('glspv')).load();
  assert(compiler.version === version, `the build is ${compiler.version}, the package ${version}`);
  await (await import('glspv/glslang')).default();
  execFileSync(process.execPath, [bin.glspv, '--version'], { stdio: 'ignore' });
} catch (error) {
  console.error(`${error.message}\nRun \`make wasm\` in the project's folder before packing.`);
  process.exitCode = 1;
}
