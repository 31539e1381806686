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
    unsigned declared; /* a bit for each that the module has */
    unsigned open; /* a bit for each that may be in use, whose capability has not been declared */
} Search;

static unsigned suspects_of_scalar(Search *search, SpvOp opcode, WordList operands)
{
    bool has_encoding = opcode == SpvOpTypeFloat && operands.count > 1;
    unsigned suspects = 0;
    for (unsigned i = 0; i < COUNT_OF(narrow_types); i++) {
        const NarrowType *narrow = &narrow_types[i];
        if (operands.items[0] != narrow->width || (opcode != narrow->opcode && narrow->width != 8))
            continue;
        suspects |= 1U << i;
        search->declared |= opcode == narrow->opcode && !has_encoding ? 1U << i : 0;
    }
    return suspects;
}

/* Memory behind a physical pointer has no variable that would have declared its storage. */
static void check_physical_pointee(Builder *builder, Id pointee)
{
    enum { SPIRV_1_3 = 0x10300, SPIRV_1_5 = 0x10500 };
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

/* A shader that spells its own types may put any number where an id belongs. */
static inline unsigned suspects_of(const Search *search, uint32_t word)
{
    return search->suspects[word < search->builder->ids.count ? word : 0];
}

/* The parts of a type come before it, and have been looked at. */
static unsigned survey_type(Search *search, const uint32_t *instruction)
{
    SpvOp opcode = instruction_opcode(instruction);
    WordList operands = {instruction + 2, instruction_word_count(instruction) - 2};
    if (operands.count == 0)
        return 0;
    if (opcode == SpvOpTypeInt || opcode == SpvOpTypeFloat)
        return suspects_of_scalar(search, opcode, operands);
    if (opcode == SpvOpTypePointer) {
        Id pointee = operands.items[operands.count - 1];
        if (suspects_of(search, pointee) &&
            operands.items[0] == SpvStorageClassPhysicalStorageBuffer)
            check_physical_pointee(search->builder, pointee);
        return suspects_of(search, pointee);
    }
    unsigned suspects = suspects_of(search, operands.items[0]);
    for (uint32_t i = 1; opcode == SpvOpTypeStruct && i < operands.count; i++)
        suspects |= suspects_of(search, operands.items[i]);
    return suspects;
}

static bool may_hold_numbers(SpvOp opcode)
{
    return opcode == SpvOpTypeInt || opcode == SpvOpTypeFloat || opcode == SpvOpTypeStruct ||
           opcode == SpvOpTypePointer || spirv_has_element_type(opcode);
}

static Search begin_search(Builder *builder)
{
    Search search = {builder, ARENA_ARRAY(builder->arena, uint8_t, builder->ids.count), 0, 0};
    const uint32_t *at = builder->globals.items, *end = at + builder->globals.count;
    for (; at < end; at += instruction_word_count(at)) {
        if (may_hold_numbers(instruction_opcode(at))) {
            search.suspects[at[1]] = (uint8_t)survey_type(&search, at);
            search.open |= search.suspects[at[1]];
        }
    }
    for (unsigned i = 0; i < COUNT_OF(narrow_types); i++) {
        if (spirv_has_capability(builder, narrow_types[i].arithmetic))
            search.open &= ~(1U << i);
    }
    const IdInfo *ids = builder->ids.items;
    for (Id id = search.open ? builder->ids.count : 0; id-- > 1;)
        search.suspects[id] |= search.suspects[ids[id].type];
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

/* Takes every word for an id, which is far cheaper than finding those that are. */
static const uint32_t *find_suspect(const Search *search, const uint32_t *word, const uint32_t *end)
{
    while (word < end && !(suspects_of(search, *word) & search->open))
        word++;
    return word;
}

static void check_code(Search *search, const Words *code)
{
    if (code->count == 0)
        return;
    const uint32_t *next = code->items, *end = next + code->count;
    for (const uint32_t *suspect;
         search->open && (suspect = find_suspect(search, next, end)) < end;) {
        const uint32_t *instruction = next;
        for (; next <= suspect; next += instruction_word_count(next))
            instruction = next;
        check_instruction(search, instruction);
    }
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
static void check_declarations(Builder *builder, unsigned declared)
{
    for (unsigned i = 0; i < COUNT_OF(narrow_types); i++) {
        const NarrowType *narrow = &narrow_types[i];
        if ((declared >> i & 1U) && !may_be_declared(builder, narrow))
            spirv_capability(builder, narrow->arithmetic);
    }
}

void spirv_require_narrow_capabilities(Builder *builder)
{
    Search search = begin_search(builder);
    for (uint32_t i = 0; search.open && i < builder->blocks.count; i++)
        check_code(&search, &builder->blocks.items[i]->code);
    for (uint32_t i = 0; search.open && i < builder->functions.count; i++) {
        check_code(&search, &builder->functions.items[i]->header);
        check_code(&search, &builder->functions.items[i]->variables);
    }
    check_declarations(builder, search.declared);
}
