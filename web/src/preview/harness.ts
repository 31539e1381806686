/**
 * Wraps a fragment module for the preview. Its inputs, uniforms and outputs become private
 * variables, which a new entry point fills and reads around the old one. So every shader has the
 * same small interface, whatever layouts and bindings it declares, and its code stays as compiled.
 */

import { type Instruction, namesOf, unquote } from '../compiler/assembly';
import { ModuleEditor } from './module';
import { portable } from './portable';

/** Bindings of set 0: the values, then `resources` in order. */
export interface Harnessed {
  resources: ('texture' | 'sampler')[];
  /** Where gl_FragCoord counts from. */
  origin: 'top' | 'bottom';
  /** What the preview has no value for, and leaves zero. */
  unset: string[];
  usesTime: boolean;
}

/** The uniforms that the player provides, each a vec4, in this order. */
const VALUES = ['time', 'resolution', 'mouse'];

/** Takes `time`, `iTime`, `uTime` and `u_time` alike. */
const valueNamed = (name: string) => VALUES.indexOf(name.toLowerCase().replace(/^[iu]_?/, ''));

const MADE_PRIVATE = new Set(['Input', 'Output', 'Uniform', 'PushConstant', 'UniformConstant']);

export function harness(instructions: Instruction[]): Harnessed & { text: string } {
  return new Harness(instructions).run();
}

class Harness {
  private readonly module: ModuleEditor;
  private readonly names: Map<string | undefined, string>;
  private readonly annotations = new Map<string, string>();
  private readonly result: Harnessed = { resources: [], origin: 'top', unset: [], usesTime: false };
  private readonly float: string;
  private readonly vec4: string;

  constructor(private readonly original: Instruction[]) {
    this.names = namesOf(original);
    for (const { op, operands } of original) {
      const [target, kind, value = ''] = operands;
      if (op === 'OpDecorate') this.annotations.set(`${target} ${kind}`, value);
      if (op === 'OpMemberName') this.annotations.set(`${target} ${kind}`, unquote(value));
      if (op === 'OpExecutionMode' && kind === 'OriginLowerLeft') this.result.origin = 'bottom';
    }
    this.module = new ModuleEditor(portable(original));
    this.float = this.module.intern('OpTypeFloat', '32');
    this.vec4 = this.module.intern('OpTypeVector', this.float, '4');
  }

  run(): Harnessed & { text: string } {
    const { module, vec4 } = this;
    const entry = this.original.find(
      (i) => i.op === 'OpEntryPoint' && i.operands[0] === 'Fragment',
    );
    const variables = module.globals.filter(({ op }) => op === 'OpVariable');
    const color = variables.find((variable) => this.isColor(variable));
    if (!entry?.operands[1] || !color) throw new Error('It writes no color to location 0.');

    const fed = variables.filter((variable) => this.adapt(variable));
    this.makePointersPrivate();
    this.splitCombinedSamplers();

    const voidType = module.intern('OpTypeVoid');
    const main = module.emit(
      'OpFunction',
      voidType,
      'None',
      module.intern('OpTypeFunction', voidType),
    );
    module.emit('OpLabel');
    const coordIn = module.variable('Input', vec4, 'BuiltIn FragCoord');
    const colorOut = module.variable('Output', vec4, 'Location 0');
    const values = this.loadValues();
    const coord = module.emit('OpLoad', vec4, coordIn);
    // The resolution is (width, height, 1, 1).
    const uv = module.emit('OpFDiv', vec4, coord, values[1] ?? '');
    for (const variable of fed) this.feed(variable, values, coord, uv);
    module.emit('OpFunctionCall', voidType, entry.operands[1]);
    module.add('OpStore', colorOut, this.loadColor(color));
    module.add('OpReturn');
    module.add('OpFunctionEnd');
    return { ...this.result, text: module.text(main, [coordIn, colorOut]) };
  }

  private annotation(target: string | undefined, kind: string | number): string | undefined {
    return this.annotations.get(`${target} ${kind}`);
  }

  private isColor({ result, operands }: Instruction): boolean {
    const first = (kind: string) => (this.annotation(result, kind) ?? '0') === '0';
    const atZero = this.annotation(result, 'Location') === '0';
    return operands[1] === 'Output' && atZero && first('Index') && first('Component');
  }

  private nameOf(variable: Instruction): string {
    const type = this.module.pointee(variable);
    return this.names.get(variable.result) || this.names.get(type.result) || 'a variable';
  }

  /** Binds a texture or sampler, and refuses what has no stand-in. Tells whether it needs a value. */
  private adapt(variable: Instruction): boolean {
    const storage = variable.operands[1] ?? '';
    if (storage === 'Private' || storage === 'Output') return false;
    const type = this.module.pointee(variable);
    const name = this.nameOf(variable);
    if (!MADE_PRIVATE.has(storage) || this.annotation(type.result, 'BufferBlock') !== undefined) {
      throw new Error(`It uses '${name}', and the preview has no storage buffers.`);
    }
    if (!this.isOpaque(type)) return true;

    const image = type.op === 'OpTypeSampledImage' ? this.module.find(type.operands[0]) : type;
    const isPlain = image.operands.slice(0, 6).join(' ') === `${this.float} 2D 0 0 0 1`;
    if (type.op !== 'OpTypeSampler' && !isPlain) {
      throw new Error(`It uses '${name}', and the preview has only single 2D textures of floats.`);
    }
    this.module.decorate(variable.result ?? '', ...this.bind(isPlain ? 'texture' : 'sampler'));
    return false;
  }

  private bind(resource: 'texture' | 'sampler'): string[] {
    return ['DescriptorSet 0', `Binding ${this.result.resources.push(resource)}`];
  }

  private isOpaque({ op, operands }: Instruction): boolean {
    if (op.endsWith('Array')) return this.isOpaque(this.module.find(operands[0]));
    return !/^OpType(Bool|Int|Float|Vector|Matrix|Struct)$/.test(op);
  }

  private makePointersPrivate(): void {
    for (const instruction of this.module.globals) {
      const { op, operands } = instruction;
      const isPointer = op === 'OpTypePointer';
      if (!isPointer && op !== 'OpVariable') continue;
      const type = isPointer ? this.module.find(operands[1]) : this.module.pointee(instruction);
      const at = isPointer ? 0 : 1;
      if (MADE_PRIVATE.has(operands[at] ?? '') && !this.isOpaque(type)) operands[at] = 'Private';
    }
  }

  /** The web has no combined samplers: each becomes a texture, joined with a sampler at its loads. */
  private splitCombinedSamplers(): void {
    const { module } = this;
    const imageOf = (type?: string) => {
      const { op, operands } = module.find(type);
      return op === 'OpTypeSampledImage' ? operands[0] : undefined;
    };
    for (const { op, operands } of module.globals) {
      if (op === 'OpTypePointer') operands[1] = imageOf(operands[1]) ?? operands[1] ?? '';
    }
    let sampler: string | undefined;
    module.code = module.code.flatMap((instruction) => {
      const { result, op, operands } = instruction;
      const [type = '', pointer = ''] = operands;
      const image = op === 'OpLoad' && imageOf(type);
      if (!image) return instruction;
      const samplerType = module.intern('OpTypeSampler');
      sampler ??= module.variable('UniformConstant', samplerType, ...this.bind('sampler'));
      const parts = [module.newId(), module.newId()];
      return [
        { result: parts[0], op, operands: [image, pointer] },
        { result: parts[1], op, operands: [samplerType, sampler] },
        { result, op: 'OpSampledImage', operands: [type, ...parts] },
      ];
    });
  }

  private loadValues(): string[] {
    const { module, vec4 } = this;
    const block = module.declare('OpTypeStruct', ...VALUES.map(() => vec4));
    module.decorate(block, 'Block');
    const variable = module.variable('Uniform', block, 'DescriptorSet 0', 'Binding 0');
    return VALUES.map((_, index) => {
      module.decorateMember(block, index, `Offset ${index * 16}`);
      return module.emit('OpLoad', vec4, module.member('Uniform', variable, vec4, index));
    });
  }

  private feed(variable: Instruction, values: string[], coord: string, uv: string): void {
    const { module } = this;
    const id = variable.result ?? '';
    const type = module.pointee(variable);
    const builtIn = this.annotation(id, 'BuiltIn');
    const uniform = (name: string) => {
      const index = valueNamed(name);
      this.result.usesTime ||= VALUES[index] === 'time';
      return values[index];
    };

    if (builtIn === 'FrontFacing') {
      module.add('OpStore', id, module.intern('OpConstantTrue', type.result ?? ''));
    } else if (type.op === 'OpTypeStruct') {
      const isInput = this.isInput(id);
      type.operands.forEach((member, index) => {
        const name = this.annotation(type.result, index) ?? `member ${index}`;
        const pointer = module.member('Private', id, member, index);
        this.store(name, pointer, member, isInput ? this.varying(member, uv) : uniform(name));
      });
    } else {
      const name = this.nameOf(variable);
      const input = builtIn === 'FragCoord' ? coord : this.varying(type.result, uv);
      this.store(name, id, type.result, this.isInput(id) ? input : uniform(name));
    }
  }

  private isInput(id: string): boolean {
    return this.original.some(({ result, operands }) => result === id && operands[1] === 'Input');
  }

  /** Only a vec2 is taken for a texture coordinate. */
  private varying(type: string | undefined, uv: string): string | undefined {
    const { scalar, length } = this.shape(type);
    return scalar.result === this.float && length === 2 ? uv : undefined;
  }

  private shape(id: string | undefined) {
    const type = this.module.find(id);
    return type.op === 'OpTypeVector'
      ? { scalar: this.module.find(type.operands[0]), length: Number(type.operands[1]) }
      : { scalar: type, length: 1 };
  }

  /** Stores as many of a vec4's components as a scalar or vector takes. */
  private store(name: string, pointer: string, type = '', value?: string): void {
    const { module } = this;
    const { scalar, length } = this.shape(type);
    const isFloat = scalar.result === this.float;
    if (!value || !(isFloat || scalar.op === 'OpTypeInt')) {
      this.result.unset.push(name);
      return;
    }
    const conversion = scalar.operands[1] === '1' ? 'OpConvertFToS' : 'OpConvertFToU';
    const parts = Array.from({ length }, (_, index) => {
      const part = module.emit('OpCompositeExtract', this.float, value, String(index));
      return isFloat ? part : module.emit(conversion, scalar.result ?? '', part);
    });
    const whole = length > 1 ? [module.emit('OpCompositeConstruct', type, ...parts)] : parts;
    module.add('OpStore', pointer, ...whole);
  }

  /** As an opaque vec4. */
  private loadColor(variable: Instruction): string {
    const { module, float } = this;
    const type = module.pointee(variable);
    const path = type.op === 'OpTypeArray' ? ['0'] : [];
    const { scalar, length } = this.shape(path.length > 0 ? type.operands[0] : type.result);
    if (scalar.result !== float) throw new Error('Its output at location 0 is not of floats.');
    const value = module.emit('OpLoad', type.result ?? '', variable.result ?? '');
    const channels = [0, 1, 2].map((index) => {
      if (index >= length) return module.intern('OpConstant', float, '0');
      const indexes = length > 1 ? [...path, String(index)] : path;
      return indexes.length > 0
        ? module.emit('OpCompositeExtract', float, value, ...indexes)
        : value;
    });
    return module.emit(
      'OpCompositeConstruct',
      this.vec4,
      ...channels,
      module.intern('OpConstant', float, '1'),
    );
  }
}
