/* Describes each type as soon as the module has it. */
#include "codegen/types/types.h"
#include "base/text.h"
#include "codegen/debug/state.h"
#include "codegen/quirks/quirks.h"
#include "types/spelling.h"

enum { BOOL_BITS = 32, LARGEST_PLAIN_VECTOR = 4 };

/* The specification's numbers. */
enum { ENCODING_BOOLEAN = 2, ENCODING_FLOAT = 3, ENCODING_SIGNED = 4, ENCODING_UNSIGNED = 6 };
enum { TAG_STRUCTURE = 1 };

static Id known_type(const Codegen *gen, Id type)
{
    return type < gen->debug->types.count ? gen->debug->types.items[type] : 0;
}

static void remember(Codegen *gen, Id type, Id description)
{
    Words *types = &gen->debug->types;
    while (types->count <= type)
        VECTOR_PUSH(gen->arena, types, 0);
    types->items[type] = description;
}

/* Making a global moves the others, so their operands are read one at a time. */
static uint32_t operand_of(const Codegen *gen, Id type, uint32_t index)
{
    return spirv_operands_of(&gen->spirv, type).items[index];
}

/* Scalars */

static uint32_t encoding_of(ScalarKind kind)
{
    if (kind == SCALAR_BOOL)
        return ENCODING_BOOLEAN;
    if (scalar_is_float(kind) || scalar_is_storage_float(kind))
        return ENCODING_FLOAT;
    return scalar_class(kind) == CLASS_SIGNED ? ENCODING_SIGNED : ENCODING_UNSIGNED;
}

static Id float_encoding(Codegen *gen, uint32_t encoding)
{
    debug_need_revision(gen, DEBUG_REVISION_101);
    Id id = uint_constant(gen, encoding);
    quirk_declare_earlier_encodings(gen, encoding);
    return id;
}

void debug_scalar_type(Codegen *gen, Id id, ScalarKind kind)
{
    if (!debug_describes_variables(gen) || known_type(gen, id))
        return;
    Id format = scalar_is_storage_float(kind) ? float_encoding(gen, operand_of(gen, id, 1)) : 0;
    Id name = spirv_string(&gen->spirv, scalar_info(kind)->spelling);
    Record basic = record_begin(gen, DEBUG_INFO(DebugTypeBasic));
    record_id(&basic, name);
    record_number(&basic, kind == SCALAR_BOOL ? BOOL_BITS : scalar_bits(kind));
    record_number(&basic, encoding_of(kind));
    record_number(&basic, 0);
    if (format)
        record_id(&basic, format);
    remember(gen, id, record_declare(&basic));
}

/* Structs and opaque types */

/* Up to the linkage name. */
static Record begin_composite(Codegen *gen, const char *name, DebugPlace place)
{
    Record composite = record_begin(gen, DEBUG_INFO(DebugTypeComposite));
    record_string(&composite, name);
    record_number(&composite, TAG_STRUCTURE);
    record_place(&composite, place);
    record_id(&composite, debug_compilation_unit(gen));
    return composite;
}

/* The specification marks one by a linkage name that starts with '@', and no size. */
static void describe_opaque(Codegen *gen, Id id, const char *name)
{
    Text linkage_name = {.arena = gen->arena};
    text_format(&linkage_name, "@%s", name);
    Record composite = begin_composite(gen, name, gen->debug->place);
    record_string(&composite, text_string(&linkage_name));
    record_id(&composite, debug_no_information(gen));
    record_number(&composite, DEBUG_FLAG_PUBLIC);
    remember(gen, id, record_declare(&composite));
}

static const char *opaque_name(Codegen *gen, Id id, TypeId type)
{
    SpvOp opcode = spirv_opcode_of(&gen->spirv, id);
    if (opcode == SpvOpTypeAccelerationStructureKHR)
        return "accelerationStructure";
    if (opcode == SpvOpTypeRayQueryKHR)
        return "rayQuery";
    if (opcode == SpvOpTypeSampler)
        return "sampler"; /* a samplerShadow too */
    const char *spelling = type_spelling(gen->types, type);
    if (opcode != SpvOpTypeImage || !type_is_image_of(type, IMAGE_COMBINED))
        return spelling;
    /* The image within a sampler2D is a texture2D. */
    const char *word = strstr(spelling, "sampler");
    Text name = {.arena = gen->arena};
    text_format(&name, "%.*stexture%s", (int)(word - spelling), spelling, word + strlen("sampler"));
    return text_string(&name);
}

void debug_opaque_type(Codegen *gen, Id id, TypeId type)
{
    /* glslang describes a sampler anew wherever it is named. */
    if (debug_describes_variables(gen) &&
        (!known_type(gen, id) || spirv_opcode_of(&gen->spirv, id) == SpvOpTypeSampler))
        describe_opaque(gen, id, opaque_name(gen, id, type));
}

/* Memory holds a bool as a uint, but a debugger is to show a bool. 0 for any other type. */
static Id bool_type(Codegen *gen, TypeId type)
{
    if (!type_is_array(type))
        return type_is_numeric(type) && type_scalar(type) == SCALAR_BOOL ? numeric_type(gen, type)
                                                                         : 0;
    const ArrayType *array = type_array_info(gen->types, type);
    Id element = array->size.sizing != SIZE_RUNTIME && array->size.length
                     ? bool_type(gen, array->element)
                     : 0;
    if (!element)
        return 0;
    Id length = int_constant(gen, (int32_t)array->size.length);
    return spirv_global(&gen->spirv, SpvOpTypeArray, 0, WORDS(element, length));
}

void debug_member_type(Codegen *gen, const Member *member, const Placement *outer)
{
    if (debug_describes_variables(gen) && outer->packing)
        bool_type(gen, member->type);
}

static Id describe_member(Codegen *gen, const Member *member, Id type, const Placement *outer)
{
    Id shown = outer->packing ? bool_type(gen, member->type) : 0;
    Id description = debug_type(gen, shown ? shown : type);
    DebugPlace place =
        debug_resolve(gen, member->qualifiers.builtin ? NO_LOCATION : member->location);
    Record record = record_begin(gen, DEBUG_INFO(DebugTypeMember));
    record_string(&record, member->name->text);
    record_id(&record, description);
    record_place(&record, place);
    record_number(&record, 0); /* the decorations have the offset */
    record_number(&record, 0); /* and the size */
    record_number(&record, DEBUG_FLAG_PUBLIC);
    return record_declare(&record);
}

/* glslang puts a struct where it is first needed, which is kept within its own file. */
static DebugPlace place_of_struct(Codegen *gen, const StructType *info)
{
    bool is_builtin = info->member_count && info->members[0].qualifiers.builtin;
    DebugPlace own = debug_resolve(gen, is_builtin ? NO_LOCATION : info->location);
    return own.file == gen->debug->place.file ? gen->debug->place
                                              : (DebugPlace){own.file, own.line, 0};
}

void debug_struct_type(Codegen *gen, Id id, const StructType *info, const Placement *placement)
{
    if (!debug_describes_variables(gen))
        return;
    Id *members = ARENA_ARRAY(gen->arena, Id, info->member_count);
    uint32_t count = 0, emitted = 0;
    for (uint32_t i = 0; i < info->member_count; i++) {
        if (is_omitted_member(gen, &info->members[i]))
            continue;
        Id type = operand_of(gen, id, emitted++);
        /* A buffer's descriptor in a heap has no value to show. */
        if (spirv_opcode_of(&gen->spirv, type) != SpvOpTypeBufferEXT)
            members[count++] = describe_member(gen, &info->members[i], type, placement);
    }
    const char *name = info->name ? info->name->text : "";
    Record composite = begin_composite(gen, name, place_of_struct(gen, info));
    record_string(&composite, name);
    record_number(&composite, 0);
    record_number(&composite, DEBUG_FLAG_PUBLIC);
    words_append(gen->arena, &composite.operands, members, count);
    remember(gen, id, record_declare(&composite));
}

/* Types that are made of others */

static Record begin_sequence(Codegen *gen, NonSemanticShaderDebugInfo instruction, Id type)
{
    Id element = debug_type(gen, operand_of(gen, type, 0));
    if (instruction == DEBUG_INFO(DebugTypeVectorIdEXT) ||
        instruction == DEBUG_INFO(DebugTypeCooperativeMatrixKHR))
        debug_need_revision(gen, DEBUG_REVISION_101);
    Record sequence = record_begin(gen, instruction);
    record_id(&sequence, element);
    return sequence;
}

static Id describe_vector(Codegen *gen, Id type)
{
    uint32_t size = operand_of(gen, type, 1);
    Id count = uint_constant(gen, size);
    Record vector = begin_sequence(gen,
                                   size <= LARGEST_PLAIN_VECTOR ? DEBUG_INFO(DebugTypeVector)
                                                                : DEBUG_INFO(DebugTypeVectorIdEXT),
                                   type);
    record_id(&vector, count);
    return record_declare(&vector);
}

static Id describe_matrix(Codegen *gen, Id type)
{
    Record matrix = begin_sequence(gen, DEBUG_INFO(DebugTypeMatrix), type);
    record_number(&matrix, operand_of(gen, type, 1));
    record_id(&matrix, scalar_constant(gen, SCALAR_BOOL, (Scalar){.u = true})); /* by columns */
    return record_declare(&matrix);
}

static Id describe_runtime_array(Codegen *gen, Id type)
{
    Record array = begin_sequence(gen, DEBUG_INFO(DebugTypeArray), type);
    record_number(&array, 0);
    return record_declare(&array);
}

/* For a type whose operands after the first are constants, which its description repeats. */
static Id describe_alike(Codegen *gen, NonSemanticShaderDebugInfo instruction, Id type)
{
    Record record = begin_sequence(gen, instruction, type);
    WordList operands = spirv_operands_of(&gen->spirv, type);
    words_append(gen->arena, &record.operands, operands.items + 1, operands.count - 1);
    return record_declare(&record);
}

/* Only an array's length can be signed. */
static Id describe_vector_of_id(Codegen *gen, Id type)
{
    bool is_unsigned = type_of(gen, operand_of(gen, type, 1)) == numeric_type(gen, TYPE_UINT);
    return describe_alike(
        gen, is_unsigned ? DEBUG_INFO(DebugTypeVectorIdEXT) : DEBUG_INFO(DebugTypeArray), type);
}

/* One that the instruction cannot express is left to be opaque. */
static Id describe_cooperative_matrix(Codegen *gen, Id type)
{
    Id component = debug_type(gen, operand_of(gen, type, 0));
    if (operand_of(gen, component, 1) != DEBUG_INFO(DebugTypeBasic))
        return 0;
    for (uint32_t i = 1; i < spirv_operands_of(&gen->spirv, type).count; i++) {
        if (type_of(gen, operand_of(gen, type, i)) != numeric_type(gen, TYPE_UINT))
            return 0;
    }
    return describe_alike(gen, DEBUG_INFO(DebugTypeCooperativeMatrixKHR), type);
}

Id debug_parameter_type(Codegen *gen, Id type)
{
    return debug_type(gen, debug_is_indirect(gen, type) ? part_type(gen, type, 0) : type);
}

static Id describe_function_type(Codegen *gen, Id type)
{
    Record function = record_begin(gen, DEBUG_INFO(DebugTypeFunction));
    record_number(&function, DEBUG_FLAG_PUBLIC);
    for (uint32_t i = 0; i < spirv_operands_of(&gen->spirv, type).count; i++) {
        Id part = operand_of(gen, type, i);
        record_id(&function, i == 0 ? debug_type(gen, part) : debug_parameter_type(gen, part));
    }
    return record_declare(&function);
}

static Record begin_pointer(Codegen *gen, Id type, Id pointee)
{
    Id storage = uint_constant(gen, operand_of(gen, type, 0));
    Record pointer = record_begin(gen, DEBUG_INFO(DebugTypePointer));
    record_id(&pointer, pointee);
    record_id(&pointer, storage);
    record_number(&pointer, 0);
    return pointer;
}

/* What it points to is filled in once that exists. */
static Id describe_forward_pointer(Codegen *gen, Id type)
{
    Record pointer = begin_pointer(gen, type, 0);
    spirv_extension(&gen->spirv, "SPV_KHR_relaxed_extended_instruction");
    spirv_define_global(&gen->spirv, pointer.id, SpvOpExtInstWithForwardRefsKHR,
                        plain_type(gen, TYPE_VOID), WORDS_OF(pointer.operands));
    return pointer.id;
}

static Id describe_pointer(Codegen *gen, Id type)
{
    enum { POINTEE_WORD = 5 };
    Id pointee = operand_of(gen, type, 1);
    Id forward = known_type(gen, type);
    if (forward) {
        Id description = debug_type(gen, pointee);
        gen->spirv.globals.items[gen->spirv.ids.items[forward].offset + POINTEE_WORD] = description;
        return forward;
    }
    if (!known_type(gen, pointee))
        return 0;
    Record pointer = begin_pointer(gen, type, known_type(gen, pointee));
    return record_declare(&pointer);
}

/* 0 for what is no type, or has a hook of its own. */
static Id describe(Codegen *gen, Id id)
{
    switch (spirv_opcode_of(&gen->spirv, id)) {
    case SpvOpTypeVoid: return id;
    case SpvOpTypeVector: return describe_vector(gen, id);
    case SpvOpTypeMatrix: return describe_matrix(gen, id);
    case SpvOpTypeArray: return describe_alike(gen, DEBUG_INFO(DebugTypeArray), id);
    case SpvOpTypeRuntimeArray: return describe_runtime_array(gen, id);
    case SpvOpTypeVectorIdEXT: return describe_vector_of_id(gen, id);
    case SpvOpTypeCooperativeMatrixKHR: return describe_cooperative_matrix(gen, id);
    case SpvOpTypeFunction: return describe_function_type(gen, id);
    case SpvOpTypeForwardPointer: return describe_forward_pointer(gen, id);
    case SpvOpTypePointer: return describe_pointer(gen, id);
    default: return 0;
    }
}

void debug_observe_global(void *codegen, Id id)
{
    Id description = describe(codegen, id);
    if (description)
        remember(codegen, id, description);
}

Id debug_type(Codegen *gen, Id type)
{
    /* Such as the types within a descriptor heap, which stand for none of the shader's. */
    if (!known_type(gen, type))
        describe_opaque(gen, type, "opaque");
    return known_type(gen, type);
}
