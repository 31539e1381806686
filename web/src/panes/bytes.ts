/** Where a block's bytes go: its members and its padding, in rows of 16 bytes. */

import type { Variable } from 'glspv';

export const ROW = 16;
/** An array shows this many elements, or as many as fit in these bytes; the rest are one span. */
const LEAST_ELEMENTS = 3;
const ARRAY_BYTES = 64;
/** Past this many spans, nothing is taken apart. */
const MOST_SPANS = 1024;

export interface Span {
  offset: number;
  size: number;
  /** Empty for padding. */
  label: string;
  /** The block's member that it is part of. */
  member?: number;
}

/** Of a scalar, vector or matrix: how many vectors it is stored as, and the bytes of each. */
function vectorsOf({ type, row_major, referent }: Variable): { vectors: number; size: number } {
  if (referent !== undefined) return { vectors: 1, size: 8 };
  const [, scalar = '', shape, first = '1', second = first] =
    /^(.*?)(?:(vec|mat)(\d+)(?:x(\d))?)?$/.exec(type) ?? [];
  // As in f16vec2 and int8_t. The floats named by exponent and mantissa have a sign bit too.
  const [, exponent, mantissa] = /e(\d)m(\d)/.exec(scalar) ?? [];
  const named = exponent
    ? 1 + Number(exponent) + Number(mantissa)
    : Number(/\d+/.exec(scalar) ?? 32);
  const bytes = /^d(ouble)?$/.test(scalar) ? 8 : Math.ceil(named / 8);
  if (shape !== 'mat') return { vectors: 1, size: bytes * Number(first) };
  const [vectors, length] = row_major ? [second, first] : [first, second];
  return { vectors: Number(vectors), size: bytes * Number(length) };
}

/** Without padding. An array sized at run time has none. */
function dataBytes(variable: Variable): number {
  const elements = (variable.dimensions ?? []).reduce((n, { length = 0 }) => n * length, 1);
  if (variable.members) return elements * membersBytes(variable.members);
  const { vectors, size } = vectorsOf(variable);
  return elements * vectors * size;
}

const membersBytes = (members: Variable[]) =>
  members.reduce((sum, each) => sum + dataBytes(each), 0);

export const paddingOf = ({ size = 0, members = [] }: Variable) => size - membersBytes(members);

function memberSpans(block: Variable): Span[] {
  const spans: Span[] = [];

  function visit(variable: Variable, depth: number, span: Span): void {
    const { offset, label, member } = span;
    const dimension = variable.dimensions?.[depth];
    if (spans.length > MOST_SPANS) {
      spans.push(span);
    } else if (dimension) {
      const { length, stride = 0 } = dimension;
      const most = Math.max(LEAST_ELEMENTS, Math.floor(ARRAY_BYTES / (stride || ARRAY_BYTES)));
      const shown = length === undefined ? 2 : length > most + LEAST_ELEMENTS ? most : length;
      for (let i = 0; i < shown; i++) {
        visit(variable, depth + 1, {
          offset: offset + i * stride,
          size: stride,
          label: `${label}[${i}]`,
          member,
        });
      }
      const rest = { offset: offset + shown * stride, member };
      if (length === undefined) spans.push({ ...rest, size: stride, label: `${label}[2] and on` });
      else if (shown < length) {
        spans.push({
          ...rest,
          size: (length - shown) * stride,
          label: `${label}[${shown} to ${length - 1}]`,
        });
      }
    } else if (variable.members) {
      for (const inner of variable.members) {
        const { name, offset: within = 0, size = 0 } = inner;
        visit(inner, 0, { offset: offset + within, size, label: `${label}.${name}`, member });
      }
    } else {
      const { vectors, size } = vectorsOf(variable);
      for (let i = 0; i < vectors; i++) {
        const part = vectors === 1 ? '' : variable.row_major ? ` row ${i}` : `[${i}]`;
        spans.push({
          offset: offset + i * (variable.matrix_stride ?? 0),
          size,
          label: label + part,
          member,
        });
      }
    }
  }

  block.members?.forEach((variable, member) => {
    const { name, offset, size = 0 } = variable;
    if (offset !== undefined) visit(variable, 0, { offset, size, label: name, member });
  });
  return spans.sort((a, b) => a.offset - b.offset);
}

/** By the offset of each row. A span of three rows or more takes one, and is larger than it. */
export function rowsOf(block: Variable): Map<number, Span[]> {
  const rows = new Map<number, Span[]>();
  let end = block.offset ?? 0;

  function place(span: Span): void {
    const stop = span.offset + span.size;
    while (end < stop) {
      const row = end - (end % ROW);
      const whole = end === row ? Math.floor((stop - end) / ROW) : 0;
      const size = whole >= 3 ? whole * ROW : Math.min(stop, row + ROW) - end;
      rows.set(row, [...(rows.get(row) ?? []), { ...span, offset: end, size }]);
      end += size;
    }
  }

  const padTo = (offset: number) => place({ offset: end, size: offset - end, label: '' });
  for (const span of memberSpans(block)) {
    padTo(span.offset);
    place(span);
  }
  padTo((block.offset ?? 0) + (block.size ?? 0));
  return rows;
}
