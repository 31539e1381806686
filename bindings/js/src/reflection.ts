/**
 * The document that `glspv --reflect-json` writes. Sizes and offsets are in bytes, and are those
 * before specialization. A key that does not apply is left out.
 */
export interface Reflection {
  version: 1;
  /** The descriptors of all stages, in the order of sets and bindings. */
  bindings: Binding[];
  /** In pipeline order. */
  stages: StageInterface[];
}

export type StageName =
  | 'vertex'
  | 'tessellation_control'
  | 'tessellation_evaluation'
  | 'geometry'
  | 'fragment'
  | 'compute'
  | 'raygen'
  | 'intersection'
  | 'any_hit'
  | 'closest_hit'
  | 'miss'
  | 'callable'
  | 'task'
  | 'mesh';

export type DescriptorType =
  | 'sampler'
  | 'combined_image_sampler'
  | 'sampled_image'
  | 'storage_image'
  | 'uniform_texel_buffer'
  | 'storage_texel_buffer'
  | 'uniform_buffer'
  | 'storage_buffer'
  | 'input_attachment'
  | 'acceleration_structure'
  | 'sample_weight_image'
  | 'block_match_image'
  | 'tensor';

export interface Binding {
  set: number;
  binding: number;
  descriptor_type: DescriptorType;
  /** 0 if it is set at run time. */
  count: number;
  /** Those that declare it. */
  stages: StageName[];
  used_stages: StageName[];
}

/** All that a stage declares, whether or not it uses it. */
export interface StageInterface {
  stage: StageName;
  descriptors: Variable[];
  push_constants: Variable[];
  shader_records: Variable[];
  /** OpenGL's, outside blocks; and atomic counters. */
  uniforms: Variable[];
  inputs: Variable[];
  outputs: Variable[];
  specialization_constants: Variable[];
  tile_images: Variable[];
  resource_heap: Variable[];
  sampler_heap: Variable[];
  /** The blocks that buffer references lead to. */
  buffer_types: Variable[];
  workgroup_size?: [Dimension, Dimension, Dimension];
  shared_memory?: { size: number; specialized?: true };
  task_payload?: { size: number; specialized?: true };
  output_primitive?: string;
  max_vertices?: number;
  max_primitives?: number;
  /** SPIR-V's. One that glspv does not know is a number. */
  capabilities?: (string | number)[];
  extensions?: string[];
}

export interface Dimension {
  /** Absent if it is set at run time. */
  length?: number;
  specialized?: true;
  constant_id?: number;
  stride?: number;
}

/** A variable, a block, or a member of a block or struct. */
export interface Variable {
  /** Empty for a block without an instance name. */
  name: string;
  /** As GLSL spells it; of an array, that of its elements. */
  type: string;
  /** Outermost first. */
  dimensions?: Dimension[];
  /** Whether the module's code names it. Members and constants have none. */
  used?: boolean;
  members?: Variable[];
  /** An index into `buffer_types`. */
  referent?: number;

  set?: number;
  binding?: number;
  descriptor_type?: DescriptorType;
  /** Of descriptors; 0 if it is set at run time. */
  count?: number;
  input_attachment_index?: number;
  format?: string;
  readonly?: true;
  writeonly?: true;

  location?: number;
  location_count?: number;
  component?: number;
  index?: number;
  patch?: true;
  /** The outer dimension counts vertices or primitives. */
  arrayed?: true;

  /** From the start of the struct or block that holds it. */
  offset?: number;
  /** An array that is sized at run time adds nothing. */
  size?: number;
  alignment?: number;
  matrix_stride?: number;
  row_major?: boolean;

  constant_id?: number;
  /** `null` if it is not finite. A 64-bit integer is rounded to the nearest `number`. */
  default?: number | boolean | null;
}
