/** A module that is added to, and written as assembly. It keeps only the globals that its code uses. */

import { codeOf, type Instruction } from '../compiler/assembly';

export class ModuleEditor {
  readonly globals: Instruction[];
  code: Instruction[];
  private readonly preamble: Instruction[];
  private readonly decorations: string[] = [];
  private readonly definitions = new Map<string | undefined, Instruction>();
  private ids = 0;

  constructor(instructions: Instruction[]) {
    // Copies, since their operands are changed in place.
    const all = instructions.map((each) => ({ ...each, operands: [...each.operands] }));
    this.code = codeOf(all);
    const head = all.slice(0, all.length - this.code.length);
    const inPreamble = ({ op }: Instruction) => /^Op(Capability|Extension|ExtInstImport)$/.test(op);
    this.preamble = head.filter(inPreamble);

    const used = new Set(this.code.flatMap(({ operands }) => operands));
    this.globals = head
      .toReversed()
      .filter((instruction) => {
        const { result, operands } = instruction;
        if (!result || !used.has(result) || inPreamble(instruction)) return false;
        for (const operand of operands) used.add(operand);
        this.definitions.set(result, instruction);
        return true;
      })
      .reverse();
  }

  newId(): string {
    return `%new${this.ids++}`;
  }

  find(id: string | undefined): Instruction {
    const found = this.definitions.get(id);
    if (!found) throw new Error(`The module does not declare ${id} before it is used.`);
    return found;
  }

  pointee(variable: Instruction): Instruction {
    return this.find(this.find(variable.operands[0]).operands[1]);
  }

  declare(op: string, ...operands: string[]): string {
    const instruction = { result: this.newId(), op, operands };
    this.globals.push(instruction);
    this.definitions.set(instruction.result, instruction);
    return instruction.result;
  }

  /** A type or constant, which is declared only if the module lacks it. */
  intern(op: string, ...operands: string[]): string {
    const same = (other: Instruction) =>
      other.op === op && other.operands.join() === operands.join();
    return this.globals.find(same)?.result ?? this.declare(op, ...operands);
  }

  variable(storage: string, type: string, ...decorations: string[]): string {
    const id = this.declare('OpVariable', this.intern('OpTypePointer', storage, type), storage);
    this.decorate(id, ...decorations);
    return id;
  }

  decorate(id: string, ...decorations: string[]): void {
    this.decorations.push(...decorations.map((each) => `OpDecorate ${id} ${each}`));
  }

  decorateMember(id: string, index: number, decoration: string): void {
    this.decorations.push(`OpMemberDecorate ${id} ${index} ${decoration}`);
  }

  /** Appends code without a result. */
  add(op: string, ...operands: string[]): void {
    this.code.push({ op, operands });
  }

  /** Appends code, and gives its result. */
  emit(op: string, ...operands: string[]): string {
    const result = this.newId();
    this.code.push({ result, op, operands });
    return result;
  }

  /** A pointer to a member of a variable. */
  member(storage: string, variable: string, type: string, index: number): string {
    const constant = this.intern('OpConstant', this.intern('OpTypeInt', '32', '1'), String(index));
    return this.emit(
      'OpAccessChain',
      this.intern('OpTypePointer', storage, type),
      variable,
      constant,
    );
  }

  text(main: string, inputsAndOutputs: string[]): string {
    const write = ({ result, op, operands }: Instruction) =>
      `${result ? `${result} = ` : ''}${op} ${operands.join(' ')}`;
    return [
      ...this.preamble.map(write),
      'OpMemoryModel Logical GLSL450',
      `OpEntryPoint Fragment ${main} "main" ${inputsAndOutputs.join(' ')}`,
      `OpExecutionMode ${main} OriginUpperLeft`,
      ...this.decorations,
      ...this.globals.map(write),
      ...this.code.map(write),
    ].join('\n');
  }
}
