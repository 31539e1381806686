/** The page's settings and files, as the compiler and its command take them. */

import type { Includer, Options } from 'glspv';
import { fileNamed, isSource } from '../work/files';
import type { Settings, SourceFile } from '../work/state';
import type { Job } from './job';

const WARNINGS: Record<Settings['warnings'], Record<string, boolean>> = {
  none: { all: false },
  default: {},
  all: { all: true },
  portability: { all: true, portability: true },
};

/** Takes what a command line would: `A -DB=2 C="x + 1"`. */
function readDefines(text: string): [name: string, value: string | undefined][] {
  return (text.match(/(?:[^\s"]|"[^"]*"?)+/g) ?? [])
    .map((word) => word.replaceAll('"', '').replace(/^-D/, ''))
    .filter((word) => word !== '')
    .map((word) => {
      const equals = word.indexOf('=');
      return equals < 0 ? [word, undefined] : [word.slice(0, equals), word.slice(equals + 1)];
    });
}

function normalPath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/** Looks beside the includer, then at the top. Dropped files have lost their folders, so those go last. */
function includer(sources: SourceFile[]): Includer {
  const byPath = new Map(sources.map((file) => [normalPath(file.name), file]));
  return ({ path, includer }) =>
    [`${includer}/../${path}`, path, path.replace(/.*[/\\]/, '')]
      .map((candidate) => byPath.get(normalPath(candidate)))
      .find((file) => file);
}

export function optionsOf({ files, settings }: Job): Options {
  const defines = readDefines(settings.defines);
  return {
    target: settings.target,
    optimize: settings.optimize,
    warnings: WARNINGS[settings.warnings],
    defines: Object.fromEntries(defines.map(([name, value]) => [name, value ?? ''])),
    autoMapLocations: settings.autoMap,
    autoMapBindings: settings.autoMap,
    include: includer(files.filter(isSource)),
  };
}

export const moduleName = (name: string) => `${name.replace(/\.(spv|glsl)$/, '')}.spv`;

const quoted = (word: string) =>
  /^[\w.,:=+/-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** For a POSIX shell. Nothing for a module, which may need no command. */
export function commandOf(job: Job): string | undefined {
  const file = fileNamed(job, job.main);
  if (!isSource(file)) return undefined;
  const { target, optimize, warnings, defines, autoMap } = job.settings;
  const path = file.name.replace(/^(?=[-@])/, './');
  return [
    'glspv',
    target === 'opengl' ? '-G' : ['-V', '--target-env', target],
    { none: [], speed: '-O', size: '-Os' }[optimize],
    { none: '-w', default: [], all: '-Wall', portability: ['-Wall', '-Wportability'] }[warnings],
    autoMap ? ['--aml', '--amb'] : [],
    readDefines(defines).map(
      ([name, value]) => `-D${name}${value === undefined ? '' : `=${value}`}`,
    ),
    file.stage ? ['-S', file.stage] : [],
    [path, '-o', moduleName(path)],
  ]
    .flat()
    .map(quoted)
    .join(' ');
}
