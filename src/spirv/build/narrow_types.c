/* An 8- or 16-bit type needs no Int8, Int16 or Float16 capability while it is only loaded from an
 * interface, converted and stored. Only the finished code shows whether that is so. */
#include "spirv/build/builder.h"
#include "spirv/grammar/operands.h"

typedef struct NarrowType {
    SpvOp opcode;
    uint32_t width;
    SpvCapability arithmetic;
    const char *extension; /* one that allows the type too */
} NarrowType;

static const NarrowType narrow_types[] = {
    {SpvOpTypeInt, 8, SpvCapabilityInt8, NULL},
    {SpvOpTypeInt, 16, SpvCapabilityInt16, "SPV_AMD_gpu_shader_int16"},
    {SpvOpTypeFloat, 16, SpvCapabilityFloat16, "SPV_AMD_gpu_shader_half_float_fetch"},
};

static bool is_interface_storage(SpvStorageClass storage, uint32_t width)
{
    switch (storage) {
    case SpvStorageClassPhysicalStorageBuffer:
    case SpvStorageClassUniform:
    case SpvStorageClassStorageBuffer:
    case SpvStorageClassPushConstant: return true;
    case SpvStorageClassInput:
    case SpvStorageClassOutput: return width == 16;
    default: return false;
    }
}

static bool has_storage_capability(const Builder *builder, uint32_t width)
{
    uint32_t first =
        width == 8 ? SpvCapabilityStorageBuffer8BitAccess : SpvCapabilityStorageBuffer16BitAccess;
    uint32_t last =
        width == 8 ? SpvCapabilityStoragePushConstant8 : SpvCapabilityStorageInputOutput16;
    for (uint32_t capability = first; capability <= last; capability++) {
        if (spirv_has_capability(builder, capability))
            return true;
    }
    return false;
}

/* Declaring one of these types has settled what it needs. */
static bool is_sized_by_id(const Builder *builder, Id type)
{
    while (spirv_opcode_of(builder, type) == SpvOpTypeArray)
        type = spirv_part_type(builder, type, 0);
    SpvOp opcode = spirv_opcode_of(builder, type);
    return opcode == SpvOpTypeVectorIdEXT || opcode == SpvOpTypeCooperativeMatrixKHR ||
           opcode == SpvOpTypeCooperativeMatrixNV;
}

static bool needs_arithmetic(const Builder *builder, const uint32_t *instruction, Id type,
                             const NarrowType *narrow)
{
    SpvOp opcode = instruction_opcode(instruction);
    bool is_pointer = spirv_opcode_of(builder, type) == SpvOpTypePointer;
    Id value = is_pointer ? spirv_part_type(builder, type, 0) : type;
    bool is_struct = spirv_opcode_of(builder, spirv_scalar_type(builder, value)) == SpvOpTypeStruct;
    bool is_transfer = opcode == SpvOpLoad || opcode == SpvOpStore;
    if (is_sized_by_id(builder, value))
        return false;
    /* glslang moves an 8-bit float as it does an 8-bit integer. */
    bool moves_float8 = is_transfer && !is_struct && narrow->width == 8 &&
                        spirv_type_contains(builder, value, SpvOpTypeFloat, 8);
    if ((is_struct && opcode != SpvOpVariable && (is_pointer || !is_transfer)) ||
        !(moves_float8 || spirv_type_contains(builder, value, narrow->opcode, narrow->width)))
        return false;
    switch (opcode) {
    case SpvOpLoad:
    case SpvOpStore: {
        Id pointer = instruction[opcode == SpvOpLoad ? 3 : 1];
        return is_struct || spirv_opcode_of(builder, type) == SpvOpTypeArray ||
               !is_interface_storage(spirv_storage_of(builder, pointer), narrow->width);
    }
    case SpvOpFConvert:
    case SpvOpSConvert:
    case SpvOpUConvert: return !has_storage_capability(builder, narrow->width);
    case SpvOpCopyObject: return false;
    default: return !is_pointer || (opcode != SpvOpAccessChain && opcode != SpvOpPtrAccessChain);
    }
}

typedef struct Search {
    Builder *builder;
    uint8_t *suspects; /* by id: a bit for each narrow type that it may be, hold or point to */
    unsigned open;     /* a bit for each whose capability has not been declared */
} Search;

/* But for those that are sized by an id, which need no search. */
static bool is_data_type(SpvOp opcode)
{
    return opcode >= SpvOpTypeInt && opcode <= SpvOpTypePointer;
}

static uint8_t suspects_in(const Builder *builder, Id type)
{
    if (spirv_opcode_of(builder, type) == SpvOpTypePointer)
        type = spirv_part_type(builder, type, 0);
    unsigned suspects = 0;
    for (unsigned i = 0; i < COUNT_OF(narrow_types); i++) {
        const NarrowType *narrow = &narrow_types[i];
        if (spirv_type_contains(builder, type, narrow->opcode, narrow->width) ||
            (narrow->width == 8 && spirv_type_contains(builder, type, SpvOpTypeFloat, 8)))
            suspects |= 1U << i;
    }
    return (uint8_t)suspects;
}

static Search begin_search(Builder *builder)
{
    Search search = {builder, ARENA_ARRAY(builder->arena, uint8_t, builder->ids.count), 0};
    for (Id id = 1; id < builder->ids.count; id++) {
        if (is_data_type(spirv_opcode_of(builder, id)))
            search.suspects[id] = suspects_in(builder, id);
    }
    for (Id id = 1; id < builder->ids.count; id++)
        search.suspects[id] |= search.suspects[spirv_type_of(builder, id)];
    for (unsigned i = 0; i < COUNT_OF(narrow_types); i++)
        search.open |= spirv_has_capability(builder, narrow_types[i].arithmetic) ? 0 : 1U << i;
    return search;
}

static void check_type(Search *search, const uint32_t *instruction, Id type)
{
    for (unsigned i = 0; i < COUNT_OF(narrow_types); i++) {
        if ((search->suspects[type] & search->open) >> i & 1U &&
            needs_arithmetic(search->builder, instruction, type, &narrow_types[i])) {
            spirv_capability(search->builder, narrow_types[i].arithmetic);
            search->open &= ~(1U << i);
        }
    }
}

/* Takes every word for an id, which is far cheaper than finding those that are. */
static bool is_suspect(const Search *search, const uint32_t *instruction)
{
    for (uint32_t i = 1; i < instruction_word_count(instruction); i++) {
        if (instruction[i] < search->builder->ids.count &&
            (search->suspects[instruction[i]] & search->open))
            return true;
    }
    return false;
}

static void check_instruction(Search *search, const uint32_t *instruction)
{
    OperandWalk walk = operand_walk(instruction);
    for (Operand operand; operand_next(&walk, &operand);) {
        uint32_t word = instruction[operand.position];
        if (operand.class == OPERAND_RESULT_TYPE)
            check_type(search, instruction, word);
        else if (operand.class == OPERAND_ID && word < search->builder->ids.count)
            check_type(search, instruction, spirv_type_of(search->builder, word));
    }
}

static void check_code(Search *search, const Words *code)
{
    for (uint32_t at = 0; at < code->count; at += instruction_word_count(&code->items[at])) {
        if (is_suspect(search, &code->items[at]))
            check_instruction(search, &code->items[at]);
    }
}

/* Memory behind a physical pointer has no variable that would have declared its storage. */
static void check_physical_pointers(Builder *builder)
{
    enum { SPIRV_1_3 = 0x10300, SPIRV_1_5 = 0x10500 };
    for (Id id = 1; id < builder->ids.count; id++) {
        if (spirv_opcode_of(builder, id) != SpvOpTypePointer ||
            spirv_operands_of(builder, id).items[0] != SpvStorageClassPhysicalStorageBuffer)
            continue;
        Id pointee = spirv_part_type(builder, id, 0);
        if (spirv_type_contains(builder, pointee, SpvOpTypeInt, 8)) {
            spirv_extension_before(builder, "SPV_KHR_8bit_storage", SPIRV_1_5);
            spirv_capability(builder, SpvCapabilityStorageBuffer8BitAccess);
        }
        if (spirv_type_contains(builder, pointee, SpvOpTypeInt, 16) ||
            spirv_type_contains(builder, pointee, SpvOpTypeFloat, 16)) {
            spirv_extension_before(builder, "SPV_KHR_16bit_storage", SPIRV_1_3);
            spirv_capability(builder, SpvCapabilityStorageBuffer16BitAccess);
        }
    }
}

static bool is_declared(const Builder *builder, const NarrowType *narrow)
{
    for (Id id = 1; id < builder->ids.count; id++) {
        if (spirv_opcode_of(builder, id) != narrow->opcode)
            continue;
        WordList operands = spirv_operands_of(builder, id);
        bool has_encoding = narrow->opcode == SpvOpTypeFloat && operands.count > 1;
        if (operands.items[0] == narrow->width && !has_encoding)
            return true;
    }
    return false;
}

static bool may_be_declared(const Builder *builder, const NarrowType *narrow)
{
    SpvCapability shared_storage = narrow->width == 8
                                       ? SpvCapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR
                                       : SpvCapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR;
    return spirv_has_capability(builder, narrow->arithmetic) ||
           has_storage_capability(builder, narrow->width) ||
           spirv_has_capability(builder, shared_storage) ||
           (narrow->extension && spirv_has_extension(builder, narrow->extension));
}

/* Dead code is dropped, but leaves its types. */
static void check_declarations(Builder *builder)
{
    for (unsigned i = 0; i < COUNT_OF(narrow_types); i++) {
        const NarrowType *narrow = &narrow_types[i];
        if (!may_be_declared(builder, narrow) && is_declared(builder, narrow))
            spirv_capability(builder, narrow->arithmetic);
    }
}

void spirv_require_narrow_capabilities(Builder *builder)
{
    check_physical_pointers(builder);
    Search search = begin_search(builder);
    for (uint32_t i = 0; search.open && i < builder->blocks.count; i++)
        check_code(&search, &builder->blocks.items[i]->code);
    for (uint32_t i = 0; search.open && i < builder->functions.count; i++) {
        check_code(&search, &builder->functions.items[i]->header);
        check_code(&search, &builder->functions.items[i]->variables);
    }
    check_declarations(builder);
}
