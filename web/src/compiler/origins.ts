/**
 * Which line of source each instruction comes from. The module that is shown has no OpLine, so its
 * code is matched with that of a second compile that has.
 */

import { diffArrays } from 'diff';
import type { SourceFile } from '../work/state';
import { codeOf, type Listed, unquote } from './assembly';

export interface Place {
  file: string;
  line: number;
}

/** By the line of the listing. */
export type Origins = Map<number, Place>;

/** For the second compile, whose lines must be those of the editor. */
export const withoutLineDirectives = (file: SourceFile): SourceFile => ({
  ...file,
  text: file.text.replace(/^[ \t]*#[ \t]*line\b[^/\n]*/gm, ''),
});

const BLOCK_BOUNDS = new Set(['OpLabel', 'OpFunctionEnd']);

function placedCode(withLines: Listed[]): { op: string; place?: Place }[] {
  const files = new Map<string | undefined, string>();
  const code = [];
  let place: Place | undefined;
  for (const { result, op, operands } of withLines) {
    if (op === 'OpString') files.set(result, unquote(operands[0]));
    if (op === 'OpLine') place = { file: files.get(operands[0]) ?? '', line: Number(operands[1]) };
    else if (op === 'OpNoLine' || BLOCK_BOUNDS.has(op)) place = undefined;
    if (!op.endsWith('Line')) code.push({ op, operands, place });
  }
  return codeOf(code);
}

export function findOrigins(shown: Listed[], withLines: Listed[]): Origins {
  const code = codeOf(shown);
  const placed = placedCode(withLines);
  const ops = (list: { op: string }[]) => list.map(({ op }) => op);
  // They are the same but for rare cases. Where they are far apart, no origin beats a wrong one.
  const runs = diffArrays(ops(placed), ops(code), { maxEditLength: 500 }) ?? [];

  const origins: Origins = new Map();
  let inPlaced = 0;
  let inCode = 0;
  for (const { added, removed, count } of runs) {
    for (let i = 0; i < count && !added && !removed; i++) {
      const place = placed[inPlaced + i]?.place;
      const line = code[inCode + i]?.line;
      if (place && line) origins.set(line, place);
    }
    if (!added) inPlaced += count;
    if (!removed) inCode += count;
  }
  return origins;
}
