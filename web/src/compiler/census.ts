/** What a module holds, in the terms in which the optimizer's work shows. */

import { codeOf, type Instruction, namesOf } from './assembly';

export interface Census {
  bytes: number;
  /** Those of functions. */
  instructions: number;
  opcodes: Map<string, number>;
  functions: string[];
  /** Inputs, resources and specialization constants that have a name. */
  interface: string[];
}

const INTERNAL_STORAGE = new Set(['Function', 'Private', 'Workgroup']);

export function takeCensus(words: Uint32Array, instructions: Instruction[]): Census {
  const names = namesOf(instructions);
  const pointees = new Map(
    instructions.filter(({ op }) => op === 'OpTypePointer').map((i) => [i.result, i.operands[1]]),
  );
  const code = codeOf(instructions);
  const opcodes = new Map<string, number>();
  for (const { op } of code) opcodes.set(op, (opcodes.get(op) ?? 0) + 1);

  const inInterface = ({ op, operands }: Instruction) =>
    op === 'OpVariable'
      ? !INTERNAL_STORAGE.has(operands[1] ?? '')
      : op.startsWith('OpSpecConstant');
  // A block without an instance name goes by that of its type.
  const nameOf = ({ result, operands }: Instruction) =>
    names.get(result) || names.get(pointees.get(operands[0])) || [];

  return {
    bytes: words.byteLength,
    instructions: code.length,
    opcodes,
    functions: code.filter(({ op }) => op === 'OpFunction').flatMap(nameOf),
    interface: instructions.filter(inInterface).flatMap(nameOf),
  };
}
