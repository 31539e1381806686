/** The sizes at each level, and what the optimizer changed. */

import type { Optimization } from 'glspv';
import type { Levels, Output } from '../compiler/job';
import type { Census } from '../compiler/census';
import { type Child, element, table } from '../dom';
import { count, number } from '../text';

const LABELS: Record<Optimization, string> = { none: 'Off', speed: '-O', size: '-Os' };

const MOST_NAMES = 200;

/** What fewer of some opcodes mean. */
const KINDS: [noun: string, plural: string, opcodes: RegExp][] = [
  ['call', 'calls', /^OpFunctionCall$/],
  ['local variable', 'local variables', /^OpVariable$/],
  ['load or store', 'loads and stores', /^Op(Load|Store)$/],
  ['branch', 'branches', /^OpSelectionMerge$/],
  ['loop', 'loops', /^OpLoopMerge$/],
];

const meter = (value: number, most: number, kind = '') =>
  element('span', {
    class: `meter ${kind}`,
    style: `width: ${(100 * value) / Math.max(most, 1)}%`,
  });

function change(before: number, after: number): string {
  const percent = Math.round((100 * (after - before)) / Math.max(before, 1));
  return percent === 0
    ? 'about the same'
    : `${Math.abs(percent)}% ${percent < 0 ? 'smaller' : 'larger'}`;
}

function sizes(levels: Levels, optimization: Optimization): HTMLElement {
  const most = Math.max(...Object.values(levels).map(({ bytes }) => bytes));
  const tile = (level: Optimization) => {
    const { bytes, instructions } = levels[level];
    return element(
      'li',
      { 'aria-current': level === optimization },
      element(
        'h3',
        {},
        LABELS[level],
        level !== 'none' && element('small', {}, change(levels.none.bytes, bytes)),
      ),
      element('strong', {}, count(bytes, 'byte')),
      element('span', { class: 'hint' }, count(instructions, 'instruction')),
      meter(bytes, most),
    );
  };
  return element('ul', { class: 'levels' }, tile('none'), tile('speed'), tile('size'));
}

function changes(before: Census, after: Census): HTMLElement[] {
  const gone = (label: string, list: 'functions' | 'interface') => {
    const kept = new Set(after[list]);
    const names = before[list].filter((name) => !kept.has(name));
    const chips = names
      .slice(0, MOST_NAMES)
      .flatMap((name) => [' ', element('code', { class: 'chip' }, name.replace(/\(.*/, ''))]);
    return names.length > 0 ? element('li', {}, label, element('span', {}, ...chips)) : [];
  };
  const counted = KINDS.flatMap(([noun, plural, pattern]) => {
    const [from = 0, to = 0] = [before, after].map(({ opcodes }) =>
      [...opcodes].reduce((sum, [op, n]) => sum + (pattern.test(op) ? n : 0), 0),
    );
    return from === to
      ? []
      : element(
          'li',
          {},
          `${count(from, noun, plural)} → `,
          element('b', {}, to > 0 ? number(to) : 'none'),
        );
  });
  return [
    gone('Inlined, or never called:', 'functions'),
    gone('Unused, and gone from the interface:', 'interface'),
    counted,
  ].flat();
}

function opcodes(before: Census, after: Census, label: string): HTMLElement | false {
  const rows = [...new Set([...before.opcodes.keys(), ...after.opcodes.keys()])]
    .map((op) => ({ op, from: before.opcodes.get(op) ?? 0, to: after.opcodes.get(op) ?? 0 }))
    .filter(({ from, to }) => from !== to)
    .sort((a, b) => Math.abs(b.from - b.to) - Math.abs(a.from - a.to));
  const most = Math.max(...rows.map(({ from, to }) => Math.max(from, to)));
  const cells = rows.map(({ op, from, to }) => [
    element('code', {}, op),
    number(from),
    number(to),
    element('span', { class: 'pair' }, meter(from, most, 'before'), meter(to, most)),
  ]);
  return (
    rows.length > 0 &&
    element('div', { class: 'opcodes' }, table(['Instruction', 'Off', label, ''], cells))
  );
}

export function renderOptimizer({ levels, optimization }: Output): Child[] {
  if (typeof levels === 'string') return [element('p', { class: 'empty' }, levels)];
  const level = optimization === 'none' ? 'speed' : optimization;
  const found = changes(levels.none, levels[level]);
  const counts = opcodes(levels.none, levels[level], LABELS[level]);
  return [
    sizes(levels, optimization),
    element(
      'h3',
      {},
      `What ${LABELS[level]} ${level === optimization ? 'changed' : 'would change'}`,
    ),
    element('ul', { class: 'changes' }, ...found),
    counts ||
      element('p', { class: 'hint' }, 'The code has as many instructions of each kind as before.'),
  ];
}
