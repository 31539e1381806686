/** Says in simpler instructions what naga does not read, and drops what computes nothing. */

import type { Instruction } from '../compiler/assembly';

const RENAMED: Record<string, string | undefined> = {
  // The preview specializes nothing.
  OpSpecConstant: 'OpConstant',
  OpSpecConstantTrue: 'OpConstantTrue',
  OpSpecConstantFalse: 'OpConstantFalse',
  OpSpecConstantComposite: 'OpConstantComposite',
  OpTerminateInvocation: 'OpKill',
  // Without their layouts, the two types are one.
  OpCopyLogical: 'OpCopyObject',
};

export function portable(instructions: Instruction[]): Instruction[] {
  const steps = [withoutDebugging, withoutDemotion, withoutModf, withoutDerivedConstants];
  return steps
    .reduce((module, step) => step(module), instructions)
    .map(({ result, op, operands }) => ({ result, op: RENAMED[op] ?? op, operands }));
}

function withoutDebugging(module: Instruction[]): Instruction[] {
  const sets = module
    .filter(
      ({ op, operands }) => op === 'OpExtInstImport' && operands[0]?.startsWith('"NonSemantic.'),
    )
    .map(({ result }) => result);
  return module.filter(({ result, op, operands }) => {
    if (op === 'OpExtension') return operands[0] !== '"SPV_KHR_non_semantic_info"';
    if (op.startsWith('OpExtInst'))
      return !sets.includes(op === 'OpExtInstImport' ? result : operands[1]);
    return op !== 'OpLine' && op !== 'OpNoLine';
  });
}

/** A demotion, unlike OpKill, does not end its block. So it becomes a call of a function that kills. */
function withoutDemotion(module: Instruction[]): Instruction[] {
  if (!module.some(({ op }) => op.startsWith('OpDemote'))) return module;
  const type = module.find(({ op }) => op === 'OpTypeVoid')?.result ?? '';
  const signature = module.find(
    ({ op, operands }) => op === 'OpTypeFunction' && operands.join() === type,
  );
  const replace = (instruction: Instruction, index: number) => {
    const { op, operands } = instruction;
    if (/^Op(Capability|Extension)$/.test(op) && /demote/i.test(operands.join())) return [];
    if (!op.startsWith('OpDemote')) return instruction;
    return { result: `%discard_${index}`, op: 'OpFunctionCall', operands: [type, '%discard'] };
  };
  return [
    ...module.flatMap(replace),
    { result: '%discard', op: 'OpFunction', operands: [type, 'None', signature?.result ?? ''] },
    { result: '%discard_body', op: 'OpLabel', operands: [] },
    { op: 'OpKill', operands: [] },
    { op: 'OpFunctionEnd', operands: [] },
  ];
}

function withoutModf(module: Instruction[]): Instruction[] {
  return module.flatMap((instruction) => {
    const { result, op, operands } = instruction;
    const [type = '', set = '', name, x = ''] = operands;
    if (op !== 'OpExtInst' || name !== 'ModfStruct') return instruction;
    const part = module.find((each) => each.result === type)?.operands[0] ?? '';
    const [whole, fraction] = [`${result}_whole`, `${result}_fraction`];
    return [
      { result: whole, op, operands: [part, set, 'Trunc', x] },
      { result: fraction, op: 'OpFSub', operands: [part, x, whole] },
      { result, op: 'OpCompositeConstruct', operands: [type, fraction, whole] },
    ];
  });
}

/** What is derived from specialization constants is computed at the start of each function. */
function withoutDerivedConstants(module: Instruction[]): Instruction[] {
  const derived = new Map<string | undefined, Instruction>();
  for (const { result, op, operands } of module) {
    if (op === 'OpSpecConstantOp') {
      derived.set(result, { result, op: `Op${operands[1]}`, operands: operands.toSpliced(1, 1) });
    } else if (op === 'OpSpecConstantComposite' && operands.some((id) => derived.has(id))) {
      derived.set(result, { result, op: 'OpCompositeConstruct', operands });
    }
  }

  let functions = 0;
  let atStart = false;
  const own = (id: string) => (functions > 0 && derived.has(id) ? `${id}_in${functions}` : id);
  const renamed = ({ result, op, operands }: Instruction) => ({
    result: result && own(result),
    op,
    operands: operands.map(own),
  });
  return module.flatMap((instruction) => {
    if (instruction.op === 'OpFunction') {
      functions++;
      atStart = true;
    } else if (atStart && !/^Op(FunctionParameter|Label|Variable)$/.test(instruction.op)) {
      atStart = false;
      return [...derived.values(), instruction].map(renamed);
    }
    return renamed(instruction);
  });
}
