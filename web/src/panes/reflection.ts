/** The interface as a picture: descriptor sets, and each block's bytes. */

import type { Output } from '../compiler/job';
import type { StageInterface, Variable } from 'glspv';
import { type Child, element, table } from '../dom';
import { count, number } from '../text';
import { paddingOf, ROW, rowsOf, type Span } from './bytes';

const MOST_ROWS = 256;
const HUES = 6;

const code = (text: string) => element('code', {}, text);
const hue = (member: number) => `hue${member % HUES}`;

const typeOf = ({ type, dimensions = [] }: Variable) =>
  type + dimensions.map(({ length }) => `[${length ?? ''}]`).join('');

function cell({ offset, size, label, member }: Span): HTMLElement {
  const attributes = {
    class: member === undefined ? 'padding' : hue(member),
    style: `grid-column: ${(offset % ROW) + 2} / span ${Math.min(size, ROW)}`,
    title: `${label || 'Padding'}: ${count(size, 'byte')} at ${offset}`,
  };
  const text = size > ROW ? `${label || 'padding'}, ${count(size, 'byte')}` : label || String(size);
  return element('span', attributes, text);
}

function byteMap(block: Variable): HTMLElement {
  const rows = [...rowsOf(block)];
  const row = ([offset, spans]: [number, Span[]]) =>
    element('div', {}, element('span', { class: 'offset' }, String(offset)), ...spans.map(cell));
  return element(
    'div',
    {
      class: 'bytes',
      role: 'img',
      'aria-label': `The bytes of ${block.type}, as the table lists them`,
    },
    ...rows.slice(0, MOST_ROWS).map(row),
    rows.length > MOST_ROWS &&
      element('p', { class: 'hint' }, `and ${count(rows.length - MOST_ROWS, 'more row')}`),
  );
}

function memberTable(members: Variable[]): HTMLElement {
  const rows = members.slice(0, MOST_ROWS).map((member, index) => {
    const { name, offset, size, dimensions, matrix_stride } = member;
    const strides = [...(dimensions ?? []).map(({ stride }) => stride), matrix_stride];
    return [
      element('code', { class: `key ${hue(index)}` }, name),
      code(typeOf(member)),
      String(offset ?? ''),
      String(size || ''),
      strides.filter((stride) => stride !== undefined).join(', '),
    ];
  });
  return table(['Member', 'Type', 'Offset', 'Size', 'Stride'], rows);
}

function sizeOf(block: Variable): HTMLElement | false {
  if (!block.members || block.size === undefined) return false;
  const padding = paddingOf(block);
  const isOpen = block.members.some(({ dimensions }) => dimensions && !dimensions[0]?.length);
  const parts = [
    block.size > 0 && count(block.size, 'byte'),
    padding > 0 && `${number(padding)} of them padding`,
    isOpen && 'sized at run time',
  ];
  return element('span', { class: 'hint push' }, parts.filter(Boolean).join(', '));
}

function resource(variable: Variable): HTMLElement {
  const { name, binding, descriptor_type, members, used } = variable;
  return element(
    'li',
    { class: 'resource' },
    element(
      'div',
      { class: 'row' },
      binding !== undefined &&
        element('span', { class: 'slot', title: `Binding ${binding}` }, String(binding)),
      element('code', {}, element('span', { class: 'tok-type' }, typeOf(variable)), ` ${name}`),
      descriptor_type && element('span', { class: 'chip' }, descriptor_type.replaceAll('_', ' ')),
      used === false && element('span', { class: 'chip unused' }, 'unused'),
      sizeOf(variable),
    ),
    members && byteMap(variable),
    members && memberTable(members),
  );
}

const section = (title: string, content: Child) =>
  element('section', { 'aria-label': title }, element('h3', {}, title), content);

const resources = (title: string, list: Variable[]) =>
  list.length > 0 &&
  section(title, element('ul', { class: 'resources' }, ...list.slice(0, MOST_ROWS).map(resource)));

function descriptorSets(descriptors: Variable[]): Child[] {
  const sorted = descriptors.toSorted((a, b) => (a.binding ?? 0) - (b.binding ?? 0));
  return [...new Set(sorted.map(({ set = 0 }) => set))]
    .sort((a, b) => a - b)
    .map((index) =>
      resources(
        `Descriptor set ${index}`,
        sorted.filter(({ set = 0 }) => set === index),
      ),
    );
}

function variables(title: string, list: Variable[], key: 'location' | 'constant_id'): Child {
  const rows = list
    .toSorted((a, b) => (a[key] ?? 0) - (b[key] ?? 0))
    .map((variable) => [
      element('span', { class: 'slot' }, String(variable[key] ?? '–')),
      code(variable.name + (variable.default == null ? '' : ` = ${String(variable.default)}`)),
      element('code', { class: 'tok-type' }, typeOf(variable)),
      variable.used === false && element('span', { class: 'chip unused' }, 'unused'),
    ]);
  const headings = [key === 'location' ? 'Location' : 'Id', 'Name', 'Type', ''];
  return rows.length > 0 && section(title, table(headings, rows));
}

function facts(stage: StageInterface): Child {
  const bytes = (memory?: { size: number }) => memory?.size && count(memory.size, 'byte');
  const rows = Object.entries({
    Workgroup: stage.workgroup_size?.map(({ length }) => length).join(' × '),
    'Shared memory': bytes(stage.shared_memory),
    'Task payload': bytes(stage.task_payload),
    'Output primitive': stage.output_primitive?.replaceAll('_', ' '),
    'Most vertices': stage.max_vertices,
    'Most primitives': stage.max_primitives,
    Capabilities: stage.capabilities?.join(', '),
    Extensions: stage.extensions?.join(', '),
  }).flatMap(([term, value]) =>
    value ? [element('dt', {}, term), element('dd', {}, String(value))] : [],
  );
  return section('Module', element('dl', {}, ...rows));
}

export function renderReflection({ reflection: stage }: Output): Child[] {
  if (typeof stage === 'string') return [element('p', { class: 'empty' }, stage)];
  return [
    ...descriptorSets(stage.descriptors),
    resources('Push constants', stage.push_constants),
    resources('Shader record', stage.shader_records),
    resources('Resource heap', stage.resource_heap),
    resources('Sampler heap', stage.sampler_heap),
    resources('Behind buffer references', stage.buffer_types),
    variables('Uniforms', stage.uniforms, 'location'),
    variables('Inputs', stage.inputs, 'location'),
    variables('Outputs', stage.outputs, 'location'),
    variables('Tile images', stage.tile_images, 'location'),
    variables('Specialization constants', stage.specialization_constants, 'constant_id'),
    facts(stage),
  ];
}
