#include "builtins/pattern.h"
#include "builtins/texture_form.h"
#include "spirv/grammar/enums.h"
#include "types/spelling.h"

#include "check.h"

static const Target vulkan = {
    .client = CLIENT_VULKAN, .semantics_version = 100, .spirv_version = SPIRV_1_0};
static const Target opengl = {
    .client = CLIENT_OPENGL, .semantics_version = 100, .spirv_version = SPIRV_1_0};
static const Target no_target = {.client = CLIENT_NONE};

typedef struct Fixture {
    Compilation compilation;
    Dialect dialect;
} Fixture;

typedef struct Arguments {
    TypeId types[16];
    uint32_t count;
} Arguments;

static void *allocate(void *user, size_t size)
{
    (void)user;
    return malloc(size);
}

static void release(void *user, void *memory, size_t size)
{
    (void)user;
    (void)size;
    free(memory);
}

static void use_dialect(Fixture *fixture, Stage stage, Profile profile, uint16_t version,
                        Target target)
{
    fixture->dialect = (Dialect){stage, profile, version, target};
}

static const Name *name_of(Fixture *fixture, const char *text)
{
    return name_intern_string(fixture->compilation.names, text);
}

static const char *spell(Fixture *fixture, TypeId type)
{
    return type_spelling(fixture->compilation.types, type);
}

/* From type names with blanks between them. */
static Arguments parse_arguments(Fixture *fixture, const char *text)
{
    Arguments arguments = {0};
    char word[32];
    for (int length; sscanf(text, "%31s%n", word, &length) == 1; text += length)
        arguments.types[arguments.count++] = type_name_find(name_of(fixture, word))->type;
    return arguments;
}

static const BuiltinFamily *family_of(Fixture *fixture, const char *name)
{
    return builtin_find_family(&fixture->dialect, name_of(fixture, name));
}

static const BuiltinOverload *match_types(Fixture *fixture, const char *name, Arguments arguments)
{
    const BuiltinFamily *family = family_of(fixture, name);
    return family ? builtin_match_exactly(&fixture->compilation, &fixture->dialect, family,
                                          arguments.types, arguments.count)
                  : NULL;
}

static const BuiltinOverload *match(Fixture *fixture, const char *name, const char *arguments)
{
    return match_types(fixture, name, parse_arguments(fixture, arguments));
}

static const char *result_of(Fixture *fixture, const char *name, const char *arguments)
{
    const BuiltinOverload *overload = match(fixture, name, arguments);
    return overload ? spell(fixture, overload->signature.result) : "no overload";
}

static uint32_t count_candidates(Fixture *fixture, const char *name, const char *text)
{
    Arguments arguments = parse_arguments(fixture, text);
    Signatures candidates = {0};
    builtin_list_candidates(&fixture->compilation, &fixture->dialect, family_of(fixture, name),
                            arguments.types, arguments.count, &candidates);
    return candidates.count;
}

static Variable *variable_of(Fixture *fixture, const char *name)
{
    return builtin_make_variable(&fixture->compilation, &fixture->dialect, name_of(fixture, name));
}

static const StructType *block_of(Fixture *fixture, const Variable *variable)
{
    const TypeTable *types = fixture->compilation.types;
    return type_struct_info(types, type_without_arrays(types, variable->type));
}

static void test_generics_are_deduced(Fixture *fixture)
{
    use_dialect(fixture, STAGE_FRAGMENT, PROFILE_CORE, 460, vulkan);
    CHECK_STRING(result_of(fixture, "clamp", "uvec3 uint uint"), "uvec3");
    CHECK_STRING(result_of(fixture, "step", "double dvec2"), "dvec2");
    CHECK_STRING(result_of(fixture, "lessThan", "ivec4 ivec4"), "bvec4");
    CHECK_STRING(result_of(fixture, "outerProduct", "vec3 vec2"), "mat2x3");
    CHECK_STRING(result_of(fixture, "transpose", "dmat4x2"), "dmat2x4");
    CHECK_STRING(result_of(fixture, "bitCount", "u16vec2"), "i16vec2");
    CHECK_STRING(result_of(fixture, "lessThan", "int int"), "no overload");
    CHECK_STRING(result_of(fixture, "max", "vec2 vec3"), "no overload");
    CHECK_STRING(result_of(fixture, "sin", "int"), "no overload");
    CHECK_STRING(result_of(fixture, "sin", "mat2"), "no overload");
    CHECK_STRING(result_of(fixture, "sin", "sampler2D"), "no overload");
    CHECK_STRING(result_of(fixture, "inverse", "mat2x3"), "no overload");
}

static void test_candidates_are_listed_once(Fixture *fixture)
{
    use_dialect(fixture, STAGE_FRAGMENT, PROFILE_ES, 100, no_target);
    CHECK_INT(count_candidates(fixture, "max", "int int"), 4 + 3);
    CHECK_INT(count_candidates(fixture, "max", "int"), 0);
    use_dialect(fixture, STAGE_FRAGMENT, PROFILE_CORE, 460, vulkan);
    CHECK_INT(count_candidates(fixture, "sqrt", "int"), 3 * 4);
    CHECK_INT(count_candidates(fixture, "textureProj", "sampler2D ivec3"), 2);
    CHECK_INT(count_candidates(fixture, "textureProj", "image2D vec3"), 0);
}

static void test_visibility(Fixture *fixture)
{
    use_dialect(fixture, STAGE_VERTEX, PROFILE_CORE, 420, no_target);
    CHECK(!family_of(fixture, "shade"));
    CHECK(!family_of(fixture, "dFdx"));
    CHECK(!family_of(fixture, "texture2D"));
    CHECK(family_of(fixture, "atomicCounter"));
    CHECK(!match(fixture, "texture", "sampler2D vec2 float"));
    fixture->dialect.profile = PROFILE_COMPATIBILITY;
    CHECK(family_of(fixture, "texture2D"));
    use_dialect(fixture, STAGE_VERTEX, PROFILE_CORE, 420, vulkan);
    CHECK(!family_of(fixture, "atomicCounter"));
    use_dialect(fixture, STAGE_VERTEX, PROFILE_ES, 100, no_target);
    CHECK(!match(fixture, "abs", "int"));
    fixture->dialect.version = 300;
    CHECK(match(fixture, "abs", "int"));
}

static void test_permissions(Fixture *fixture)
{
    use_dialect(fixture, STAGE_FRAGMENT, PROFILE_ES, 310, vulkan);
    Permission permission = match(fixture, "fma", "float float float")->function->permission;
    CHECK_INT(permission.core.es, 320);
    CHECK_INT(permission.extensions[0], GL_EXT_gpu_shader5);
    CHECK_INT(permission.extensions[2], NO_EXTENSION);
    const BuiltinFunction *add = match(fixture, "subgroupAdd", "i8vec2")->function;
    CHECK_INT(add->permission.extensions[0], GL_KHR_shader_subgroup_arithmetic);
    CHECK_INT(add->also_needs[0], GL_EXT_shader_subgroup_extended_types_int8);
    /* In ESSL glslang asks for the subgroup extensions in fragment shaders only. */
    fixture->dialect.stage = STAGE_COMPUTE;
    CHECK(!match(fixture, "subgroupAdd", "int")->function->permission.extensions);
    use_dialect(fixture, STAGE_FRAGMENT, PROFILE_CORE, 400, vulkan);
    const Permission *desktop_fma =
        &match(fixture, "fma", "float float float")->function->permission;
    CHECK_INT(desktop_fma->core.desktop, 400);
    CHECK_INT(desktop_fma->extensions[0], GL_ARB_gpu_shader5);
}

static void test_parameters(Fixture *fixture)
{
    use_dialect(fixture, STAGE_COMPUTE, PROFILE_ES, 310, vulkan);
    const Parameter *carry =
        &match(fixture, "uaddCarry", "uint uint uint")->signature.parameters[2];
    CHECK_INT(carry->direction, DIRECTION_OUT);
    CHECK_INT(carry->precision, PRECISION_LOW);
    CHECK_INT(match(fixture, "bitCount", "int")->signature.result_precision, PRECISION_LOW);
    const Parameter *place = match(fixture, "atomicAdd", "int int")->signature.parameters;
    CHECK_INT(place->flags, PARAMETER_BY_POINTER);
    CHECK(place->memory & QUALIFIER_COHERENT && !(place->memory & QUALIFIER_READONLY));
    use_dialect(fixture, STAGE_COMPUTE, PROFILE_CORE, 450, vulkan);
    CHECK_INT(match(fixture, "bitCount", "int")->signature.result_precision, PRECISION_NONE);
    CHECK_INT(match(fixture, "packHalf2x16", "vec2")->signature.result_precision, PRECISION_HIGH);
    fixture->dialect.target = opengl;
    CHECK_INT(match(fixture, "packHalf2x16", "vec2")->signature.result_precision, PRECISION_NONE);
}

static void test_lowerings(Fixture *fixture)
{
    use_dialect(fixture, STAGE_FRAGMENT, PROFILE_CORE, 460, vulkan);
    const BuiltinFunction *min = match(fixture, "min", "uvec2 uint")->function;
    CHECK_STRING(min->lowering.set, "GLSL.std.450");
    CHECK_INT(min->lowering.opcodes[CLASS_UNSIGNED], GLSLstd450UMin);
    CHECK(min->lowering.splats);
    CHECK_INT(min->fold, FOLD_min);
    CHECK_INT(match(fixture, "dot", "float float")->function->lowering.opcodes[0], SpvOpFMul);
    CHECK_INT(match(fixture, "mix", "int int bool")->function->lowering.hook, LOWER_mix_select);

    const Lowering *scan = &match(fixture, "subgroupExclusiveOr", "bool")->function->lowering;
    CHECK_INT(scan->opcodes[CLASS_BOOL], SpvOpGroupNonUniformLogicalOr);
    CHECK_INT(scan->operand_count, 3);
    CHECK_INT(scan->operands[0].value, SpvScopeSubgroup);
    CHECK_INT(scan->operands[1].value, SpvGroupOperationExclusiveScan);
    CHECK_INT(scan->operands[2].kind, OPERAND_ARGUMENT);
    CHECK_INT(scan->requirements.items[1].capability, SpvCapabilityGroupNonUniformArithmetic);
}

static void test_texture_types(Fixture *fixture)
{
    static const char *const calls[][3] = {
        {"texture", "usampler2DArray vec3", "uvec4"},
        {"texture", "sampler1DShadow vec3", "float"},
        {"texture", "samplerCubeArrayShadow vec4 float", "float"},
        {"texture", "f16sampler2DShadow f16vec2 float float16_t", "float16_t"},
        {"texture", "sampler2D f16vec2", "no overload"},
        {"texture", "sampler2DMS vec2", "no overload"},
        {"textureProj", "sampler1D vec4", "vec4"},
        {"textureOffset", "samplerCube vec3 ivec3", "no overload"},
        {"textureGather", "sampler2DShadow vec2 float", "vec4"},
        {"texelFetch", "isamplerBuffer int", "ivec4"},
        {"texelFetch", "samplerBuffer int int", "no overload"},
        {"texelFetch", "texture2D ivec2 int", "vec4"},
        {"textureSize", "samplerCubeArray int", "ivec3"},
        {"textureSize", "sampler2DRect", "ivec2"},
        {"imageLoad", "u64imageCubeArray ivec3", "u64vec4"},
        {"imageAtomicOr", "image2D ivec2 float", "no overload"},
        {"subpassLoad", "isubpassInputMS int", "ivec4"},
    };
    use_dialect(fixture, STAGE_FRAGMENT, PROFILE_CORE, 460, vulkan);
    for (size_t i = 0; i < COUNT_OF(calls); i++)
        CHECK_STRING(result_of(fixture, calls[i][0], calls[i][1]), calls[i][2]);
}

static void test_texture_parts(Fixture *fixture)
{
    use_dialect(fixture, STAGE_FRAGMENT, PROFILE_CORE, 460, vulkan);
    const BuiltinOverload *fetch = match(fixture, "texelFetch", "sampler2DMS ivec2 int");
    CHECK_INT(texture_operation(fetch), TEXTURE_FETCH);
    CHECK_INT(texture_part(fetch, PART_SAMPLE), 2);
    CHECK_INT(texture_part(fetch, PART_LOD), 0);

    const BuiltinOverload *sparse =
        match(fixture, "sparseTextureClampARB", "samplerCubeArrayShadow vec4 float float float");
    CHECK(texture_is(sparse, TEXTURE_SPARSE) && !texture_is(sparse, TEXTURE_PROJECTIVE));
    CHECK_INT(texture_part(sparse, PART_REFERENCE), 2);
    CHECK_INT(texture_part(sparse, PART_LOD_CLAMP), 3);
    CHECK_INT(texture_part(sparse, PART_TEXEL_OUT), 4);

    const BuiltinOverload *swap =
        match(fixture, "imageAtomicCompSwap", "iimage2DMS ivec2 int int int int int int int int");
    CHECK_INT(texture_part(swap, PART_COMPARE), 3);
    CHECK_INT(texture_part(swap, PART_DATA), 4);
    CHECK_INT(texture_part(swap, PART_SCOPE), 5);
}

static TypeId parameterized(Fixture *fixture, TypeFamily family, ScalarKind scalar, uint32_t length)
{
    ParameterizedType description = {.family = family,
                                     .scalar = scalar,
                                     .parameter_count = 1,
                                     .parameters = {{.length = length}}};
    return type_parameterized(fixture->compilation.types, &description);
}

static void test_long_vectors(Fixture *fixture)
{
    use_dialect(fixture, STAGE_COMPUTE, PROFILE_CORE, 460, vulkan);
    TypeId seven = parameterized(fixture, FAMILY_LONG_VECTOR, SCALAR_FLOAT, 7);
    TypeId nine = parameterized(fixture, FAMILY_LONG_VECTOR, SCALAR_FLOAT, 9);
    TypeId cooperative = parameterized(fixture, FAMILY_COOPERATIVE_VECTOR, SCALAR_FLOAT, 7);
    CHECK_INT(match_types(fixture, "lessThan", (Arguments){{seven, seven}, 2})->signature.result,
              parameterized(fixture, FAMILY_LONG_VECTOR, SCALAR_BOOL, 7));
    CHECK(match_types(fixture, "step", (Arguments){{TYPE_FLOAT, seven}, 2}));
    CHECK(!match_types(fixture, "max", (Arguments){{seven, nine}, 2}));
    CHECK(!match_types(fixture, "max3", (Arguments){{seven, seven, seven}, 3}));
    CHECK(match_types(fixture, "tanh", (Arguments){{cooperative}, 1}));
    CHECK(!match_types(fixture, "sinh", (Arguments){{cooperative}, 1}));
}

static void test_kinds_of_types(Fixture *fixture)
{
    TypeTable *types = fixture->compilation.types;
    TypeId floats = type_array_of(types, TYPE_FLOAT, 5);
    Pattern array_of_t = {1, PATTERN_SIZED, GENERIC_T, ANY_LENGTH, 0, 0};
    Pattern any = {.kind = PATTERN_ANY};
    Binding binding = {0};
    pattern_deduce(types, &array_of_t, floats, &binding);
    CHECK_INT(pattern_type(types, &array_of_t, &binding, floats), floats);
    CHECK_INT(pattern_type(types, &array_of_t, &binding, TYPE_FLOAT), TYPE_ERROR);
    CHECK_INT(pattern_type(types, &any, &binding, floats), floats);

    use_dialect(fixture, STAGE_COMPUTE, PROFILE_CORE, 460, vulkan);
    TypeId tensor = parameterized(fixture, FAMILY_TENSOR, SCALAR_INT, 2);
    CHECK(match_types(fixture, "tensorSizeARM", (Arguments){{tensor, TYPE_UINT}, 2}));
    CHECK_INT(count_candidates(fixture, "tensorSizeARM", "vec2 uint"), 0);
}

static void test_variables(Fixture *fixture)
{
    use_dialect(fixture, STAGE_FRAGMENT, PROFILE_ES, 310, vulkan);
    const Variable *sample = variable_of(fixture, "gl_SampleID");
    CHECK_INT(sample->qualifiers.precision, PRECISION_LOW);
    CHECK_INT(sample->qualifiers.flags, QUALIFIER_FLAT);
    CHECK_INT(sample->qualifiers.builtin->spirv_builtin, SpvBuiltInSampleId);
    CHECK(!variable_of(fixture, "gl_Position"));
    CHECK(!variable_of(fixture, "gl_Nothing"));
    CHECK_INT(variable_of(fixture, "gl_MaxComputeWorkGroupSize")->value[2].i, 64);

    use_dialect(fixture, STAGE_CLOSEST_HIT, PROFILE_CORE, 460, vulkan);
    CHECK_INT(variable_of(fixture, "gl_SubgroupSize")->qualifiers.flags, QUALIFIER_VOLATILE);
    CHECK_INT(variable_of(fixture, "gl_ClusterIDNoneNV")->value->i, -1);
    fixture->dialect.stage = STAGE_VERTEX;
    CHECK_INT(variable_of(fixture, "gl_SubgroupSize")->qualifiers.flags, 0);
    Requirements layer = variable_of(fixture, "gl_Layer")->qualifiers.builtin->requirements;
    CHECK_STRING(layer.items[0].extension, "SPV_EXT_shader_viewport_index_layer");
    CHECK_INT(layer.items[0].before_spirv, SPIRV_1_5);
    CHECK_INT(layer.items[1].from_spirv, SPIRV_1_5);

    CHECK(!builtin_always_listed(&fixture->dialect, 0));
    fixture->dialect.target = opengl;
    CHECK_STRING(builtin_always_listed(&fixture->dialect, 1), "gl_InstanceID");
    CHECK(!builtin_always_listed(&fixture->dialect, 2));
}

static void test_blocks_and_structs(Fixture *fixture)
{
    Compilation *compilation = &fixture->compilation;
    use_dialect(fixture, STAGE_VERTEX, PROFILE_CORE, 440, vulkan);
    const Variable *block = variable_of(fixture, "gl_PointSize");
    CHECK(!block->name);
    CHECK_INT(block_of(fixture, block)->member_count, 3);
    const Member *distances = &block_of(fixture, block)->members[2];
    CHECK(type_is_unsized_array(compilation->types, distances->type));
    CHECK(distances->qualifiers.builtin->requirements.items[0].on_use);
    CHECK(!variable_of(fixture, "gl_CullDistance"));

    use_dialect(fixture, STAGE_GEOMETRY, PROFILE_COMPATIBILITY, 450, no_target);
    const Name *per_vertex = name_of(fixture, "gl_PerVertex");
    block = builtin_make_block(compilation, &fixture->dialect, per_vertex, STORAGE_IN);
    CHECK_STRING(block->name->text, "gl_in");
    CHECK_STRING(block_of(fixture, block)->members[10].name->text, "gl_CullDistance");
    CHECK(!builtin_make_block(compilation, &fixture->dialect, per_vertex, STORAGE_UNIFORM));

    const Name *parameters = name_of(fixture, "gl_DepthRangeParameters");
    CHECK(types_equal(compilation->types, variable_of(fixture, "gl_DepthRange")->type,
                      builtin_make_struct(compilation, &fixture->dialect, parameters)));
    CHECK_INT(type_length(compilation->types, variable_of(fixture, "gl_ClipPlane")->type), 6);
}

int main(void)
{
    BlockPool pool = {.allocator = {allocate, release, NULL}};
    Arena arena = {.pool = &pool};
    NameTable names = {.arena = &arena};
    TypeTable types = {.arena = &arena};
    Fixture fixture = {
        .compilation = {
            .arena = &arena, .names = &names, .types = &types, .limits = limits_default()}};

    test_generics_are_deduced(&fixture);
    test_candidates_are_listed_once(&fixture);
    test_visibility(&fixture);
    test_permissions(&fixture);
    test_parameters(&fixture);
    test_lowerings(&fixture);
    test_texture_types(&fixture);
    test_texture_parts(&fixture);
    test_long_vectors(&fixture);
    test_kinds_of_types(&fixture);
    test_variables(&fixture);
    test_blocks_and_structs(&fixture);

    arena_reset(&arena);
    block_pool_release(&pool);
    return check_summary();
}
