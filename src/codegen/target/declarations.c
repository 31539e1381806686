/* The types, variables and built-ins that the target forbids. */
#include "base/text.h"
#include "codegen/target/findings.h"
#include "lang/keywords.h"
#include "types/member_layout.h"

static const char *phrase(Codegen *gen, const char *format, const char *name)
{
    Text text = {.arena = gen->arena};
    text_format(&text, format, name);
    return text_string(&text);
}

const Finding *image_capability_fault(uint32_t capability)
{
    static const Finding rectangle = {
        .what = "rectangle textures and images",
        .remedy = "use a 2D one, with texelFetch or a sampler of unnormalized coordinates"};
    static const Finding half = {.what = "textures and images of float16_t",
                                 .remedy = "use one of float, and convert its texels"};
    if (capability == SpvCapabilitySampledRect || capability == SpvCapabilityImageRect)
        return &rectangle;
    return capability == SpvCapabilityFloat16ImageAMD ? &half : NULL;
}

static void check_opaque(Codegen *gen, const Variable *variable, TypeId element)
{
    const Finding *fault = NULL;
    if (type_is_struct(element))
        forbid_in_vulkan(gen, variable->location, "a sampler or other opaque type in a struct",
                         "declare the member as a uniform of its own, or compile with -R");
    else if (type_kind(element) == KIND_IMAGE && image_dim(element) == DIM_RECT)
        fault = image_capability_fault(SpvCapabilitySampledRect);
    else if (type_kind(element) == KIND_IMAGE && type_scalar(element) == SCALAR_FLOAT16)
        fault = image_capability_fault(SpvCapabilityFloat16ImageAMD);
    if (fault)
        forbid_in_vulkan(gen, variable->location, fault->what, fault->remedy);
}

static bool holds_specialized_vector(const TypeTable *types, TypeId type)
{
    type = type_without_arrays(types, type);
    if (!type_is_struct(type) || !(type_contents(types, type) & CONTAINS_PARAMETERIZED))
        return type_has_specialized_length(types, type);
    const StructType *info = type_struct_info(types, type);
    for (uint32_t i = 0; i < info->member_count; i++) {
        if (holds_specialized_vector(types, info->members[i].type))
            return true;
    }
    return false;
}

static bool is_ray_or_task_storage(Storage storage)
{
    return storage >= STORAGE_RAY_PAYLOAD && storage <= STORAGE_TASK_PAYLOAD;
}

/* Sema has refused these types where glslang does. */
static void check_stored_type(Codegen *gen, const Variable *variable)
{
    Storage storage = (Storage)variable->qualifiers.storage;
    uint32_t contents = type_contents(gen->types, variable->type);
    const char *spelling = keyword_spelling(ROLE_STORAGE, storage);
    if ((contents & (CONTAINS_COOPERATIVE | CONTAINS_SUB_BYTE)) && storage != STORAGE_SPIRV)
        forbid(gen, variable->location, DIAG_invalid_for_spirv,
               phrase(gen, "cooperative types and floats of less than 8 bits in '%s'", spelling),
               "keep them in plain global or local variables");
    else if ((contents & CONTAINS_LONG_VECTOR) && is_ray_or_task_storage(storage))
        forbid_in_vulkan(gen, variable->location,
                         phrase(gen, "vectors of more than four components in '%s'", spelling),
                         "use an array");
    else if (type_is_block(gen->types, variable->type) && storage >= STORAGE_UNIFORM &&
             storage <= STORAGE_SHARED && holds_specialized_vector(gen->types, variable->type))
        forbid_in_vulkan(gen, variable->location, "a vector of specialized length in a block",
                         "give it a fixed length, or use an array");
}

static bool is_runtime_array(const TypeTable *types, TypeId type)
{
    return type_is_array(type) && type_array_info(types, type)->size.sizing == SIZE_RUNTIME;
}

static void check_shader_record(Codegen *gen, const Variable *record)
{
    const StructType *block =
        type_struct_info(gen->types, type_without_arrays(gen->types, record->type));
    const Member *last = &block->members[block->member_count - 1];
    if (is_runtime_array(gen->types, record->type))
        forbid_in_vulkan(gen, record->location, "an unsized array of shader records",
                         "declare one block");
    else if (is_runtime_array(gen->types, last->type))
        forbid_in_vulkan(gen, last->location, "an unsized array in a shader record",
                         "give it a size, or reach it through a buffer reference");
}

/* Before SPIR-V 1.4, these are no part of the entry point's interface. */
static void check_incoming(Codegen *gen, const Variable *variable)
{
    Storage storage = (Storage)variable->qualifiers.storage;
    const Variable **first = &target_findings(gen)->incoming[storage];
    if (!*first || !targets_spirv(gen, SPIRV_1_4)) {
        *first = variable;
        return;
    }
    /* Variables are made in the order of their use, and it is the later declarations that are
     * wrong. */
    const Variable *later = (*first)->index > variable->index ? *first : variable;
    if (later == *first)
        *first = variable;
    forbid_in_vulkan(
        gen, later->location,
        phrase(gen, "more than one '%s' variable", keyword_spelling(ROLE_STORAGE, storage)),
        "gather them in a struct");
}

/* Only a bank or an offset brings the capability that allows several. */
static void check_push_constants(Codegen *gen, const Variable *variable)
{
    bool is_first = true;
    for (uint32_t i = 0; i < gen->unit->globals.count; i++) {
        const Variable *other = gen->unit->globals.items[i];
        const Layout *layout = &other->qualifiers.layout;
        if (layout_has(layout, LAYOUT_BANK) || layout_has(layout, LAYOUT_MEMBER_OFFSET))
            return;
        is_first &= other->index >= variable->index ||
                    !qualifiers_have(&other->qualifiers, QUALIFIER_PUSH_CONSTANT);
    }
    if (!is_first && (variable->is_used || targets_spirv(gen, SPIRV_1_4)))
        forbid_in_vulkan(gen, variable->location, "several push constant blocks without banks",
                         "give each a 'bank'");
}

/* Such a built-in would be an input or output without a location. */
static bool lacks_builtin(const Qualifiers *qualifiers)
{
    return qualifiers->builtin && qualifiers->builtin->spirv_builtin == NO_SPIRV_BUILTIN &&
           !layout_has(&qualifiers->layout, LAYOUT_LOCATION);
}

/* glslang lets ESSL name these with either extension. */
static bool is_for_ext_mesh(const Variable *variable)
{
    uint32_t builtin = variable->qualifiers.builtin->spirv_builtin;
    return (builtin >= SpvBuiltInPrimitivePointIndicesEXT &&
            builtin <= SpvBuiltInPrimitiveTriangleIndicesEXT) ||
           (variable->name && name_is(variable->name, "gl_MeshPrimitivesEXT"));
}

static void check_builtin_interface(Codegen *gen, const Variable *variable, TypeId element)
{
    if (gen->unit->dialect.stage == STAGE_MESH && !was_requested(gen, GL_EXT_mesh_shader) &&
        is_for_ext_mesh(variable))
        forbid(gen, gen->spirv.origin, DIAG_invalid_for_spirv,
               phrase(gen, "'%s' in an NV mesh shader", variable->name->text),
               "enable GL_EXT_mesh_shader instead");
    if (variable->qualifiers.builtin->spirv_builtin == SpvBuiltInFragCoord &&
        modes_have(&gen->unit->modes, MODE_PIXEL_CENTER_INTEGER))
        forbid_in_vulkan(gen, gen->spirv.origin, "'pixel_center_integer'",
                         "subtract 0.5 from gl_FragCoord.xy instead");
    if (!type_is_struct(element)) {
        if (lacks_builtin(&variable->qualifiers))
            forbid_in_vulkan(gen, gen->spirv.origin, phrase(gen, "'%s'", variable->name->text),
                             "declare an input or output of your own");
        return;
    }
    const StructType *block = type_struct_info(gen->types, element);
    /* A fragment shader's block has no true built-in, and so passes for an ordinary one. */
    if (gen->unit->dialect.stage == STAGE_FRAGMENT && !dialect_is_vulkan(&gen->unit->dialect))
        return;
    for (uint32_t i = 0; i < block->member_count; i++) {
        if (lacks_builtin(&block->members[i].qualifiers) &&
            !is_omitted_member(gen, &block->members[i])) {
            forbid(gen, gen->spirv.origin, DIAG_invalid_for_spirv,
                   phrase(gen, "the compatibility profile's '%s'", block->name->text),
                   "use the core profile");
            return;
        }
    }
}

static void check_interface(Codegen *gen, const Variable *variable, TypeId element)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    if (qualifiers->builtin)
        check_builtin_interface(gen, variable, element);
    else if (qualifiers->storage == STORAGE_IN && gen->unit->dialect.stage == STAGE_FRAGMENT &&
             qualifiers_have(qualifiers, QUALIFIER_EXPLICIT_INTERPOLATION) &&
             type_is_scalar_or_vector(variable->type) &&
             (type_contents(gen->types, element) & (CONTAINS_INTEGER | CONTAINS_DOUBLE)))
        forbid_in_vulkan(gen, variable->location,
                         "an input of integers or doubles that is not 'flat'",
                         "use 'pervertexEXT' of GL_EXT_fragment_shader_barycentric");
}

void check_declaration_for_target(Codegen *gen, const Variable *variable)
{
    const uint32_t special = CONTAINS_PARAMETERIZED | CONTAINS_SUB_BYTE;
    Storage storage = (Storage)variable->qualifiers.storage;
    TypeId element = type_without_arrays(gen->types, variable->type);
    uint32_t contents = type_contents(gen->types, element);
    if (contents & CONTAINS_OPAQUE)
        check_opaque(gen, variable, element);
    if (variable->is_zero_initialized &&
        (contents & (CONTAINS_REFERENCE | CONTAINS_TENSOR_ADDRESSING)))
        forbid(gen, variable->location, DIAG_invalid_for_spirv,
               "the initializer {} for buffer references and tensor layouts",
               "assign a value, such as Reference(uint64_t(0))");
    if ((contents & special) && storage >= STORAGE_IN)
        check_stored_type(gen, variable);
    if (storage == STORAGE_IN || storage == STORAGE_OUT)
        check_interface(gen, variable, element);
    else if (storage == STORAGE_RAY_PAYLOAD_IN || storage == STORAGE_HIT_ATTRIBUTE ||
             storage == STORAGE_CALLABLE_DATA_IN)
        check_incoming(gen, variable);
    else if (qualifiers_have(&variable->qualifiers, QUALIFIER_SHADER_RECORD))
        check_shader_record(gen, variable);
    else if (qualifiers_have(&variable->qualifiers, QUALIFIER_PUSH_CONSTANT) &&
             was_requested(gen, GL_NV_push_constant_bank))
        check_push_constants(gen, variable);
    else if ((storage == STORAGE_UNIFORM || storage == STORAGE_BUFFER) &&
             type_is_array(variable->type) &&
             type_is_array(type_element(gen->types, variable->type)))
        forbid_in_vulkan(gen, variable->location, "an array of arrays of resources",
                         "declare one dimension, and compute the index");
}

/* HLSL lets a member use what the last column of a matrix leaves of its stride. */
void check_hlsl_offsets_for_target(Codegen *gen, const StructType *info, const Placement *placement)
{
    bool row_major = placement->matrix_order == MATRIX_ROW_MAJOR;
    uint64_t end = 0, matrix_end = 0;
    for (uint32_t i = 0; i < info->member_count; i++) {
        const Member *member = &info->members[i];
        uint64_t offset =
            layout_place_member(gen->types, member, placement->packing, row_major, &end);
        if (offset < matrix_end)
            forbid_in_vulkan(gen, member->location,
                             "a member within the stride of a matrix, where HLSL puts this one",
                             "move it, or give the matrix four rows");
        if (type_is_matrix(type_without_arrays(gen->types, member->type)) &&
            !layout_member_is_row_major(member, row_major))
            matrix_end =
                offset + layout_in_memory(gen->types, member->type, placement->packing, false).size;
    }
}

void check_matrix_type_for_target(Codegen *gen, const ParameterizedType *matrix)
{
    const ArraySize *scope = &matrix->parameters[MATRIX_SCOPE];
    if (scope->sizing != SIZE_LITERAL || scope->length == SpvScopeSubgroup)
        return;
    if (scope->length != SpvScopeWorkgroup)
        forbid_in_vulkan(gen, gen->spirv.origin, "a cooperative matrix of this scope",
                         "use gl_ScopeSubgroup or gl_ScopeWorkgroup");
    else if (!dialect_in(&gen->unit->dialect, IN_WORKGROUPS))
        forbid(gen, gen->spirv.origin, DIAG_invalid_for_spirv,
               "a cooperative matrix of the workgroup in a stage without one",
               "use gl_ScopeSubgroup");
}

void check_use_for_target(Codegen *gen, Location location, const Qualifiers *qualifiers)
{
    static const struct {
        uint16_t builtin, stage;
    } misplaced[] = {
        {SpvBuiltInLayer, STAGE_TESS_CONTROL},
        {SpvBuiltInViewportIndex, STAGE_TESS_CONTROL},
        {SpvBuiltInObjectRayOriginKHR, STAGE_MISS},
        {SpvBuiltInObjectRayDirectionKHR, STAGE_MISS},
    };
    Stage stage = gen->unit->dialect.stage;
    if (qualifiers->storage == STORAGE_RAY_PAYLOAD && stage == STAGE_ANY_HIT)
        forbid_in_vulkan(gen, location, "an outgoing ray payload in an any-hit shader",
                         "declare it 'rayPayloadInEXT'");
    if (!qualifiers->builtin)
        return;
    uint32_t builtin = qualifiers->builtin->spirv_builtin;
    if (builtin == SpvBuiltInFragDepth && !unit_has(gen, UNIT_WRITES_DEPTH))
        forbid_in_vulkan(gen, location, "reading gl_FragDepth in a shader that never writes it",
                         "read gl_FragCoord.z");
    for (size_t i = 0; i < COUNT_OF(misplaced); i++) {
        if (builtin == misplaced[i].builtin && stage == misplaced[i].stage)
            forbid_in_vulkan(
                gen, location, phrase(gen, "'%s' in this stage", qualifiers->builtin->name),
                stage == STAGE_MISS ? "a ray that misses has only its world coordinates"
                                    : "set it in the evaluation shader");
    }
}
