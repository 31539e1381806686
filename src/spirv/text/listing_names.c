/* Looks up glslang's spellings, and keeps what is known of each id. */
#include "spirv/text/listing_names.h"

#define SPELLING_KEY(kind, value) ((uint64_t)(kind) << 32 | (value))

/* Opcodes go under SpvKindEnd, which has no enumerants. */
static const char *reference_spelling(SpvKind kind, uint32_t value)
{
    switch (SPELLING_KEY(kind, value)) {
#define OPCODE(name, spelling)                                                                     \
    case SPELLING_KEY(SpvKindEnd, SpvOp##name):                                                    \
        return spelling;
#define ENUMERANT(kind, name, spelling)                                                            \
    case SPELLING_KEY(SpvKind##kind, Spv##kind##name):                                             \
        return spelling;
#define BIT(kind, name, spelling) ENUMERANT(kind, name##Mask, spelling)
#include "spirv/text/listing_spellings.def"
#undef OPCODE
#undef ENUMERANT
#undef BIT
    default: return NULL;
    }
}

static const char *name_of(const GrammarRow *row, SpvKind kind, uint32_t value)
{
    const char *spelling = reference_spelling(kind, value);
    return spelling || !row ? spelling : grammar_name(row);
}

const char *listing_opcode_name(SpvOp opcode)
{
    return name_of(grammar_find_opcode(opcode), SpvKindEnd, opcode);
}

const char *listing_enumerant_name(SpvKind kind, uint32_t value)
{
    return name_of(grammar_find_enumerant(kind, value), kind, value);
}

/* Mixing is one to one, so equal hashes mean equal ids. */
static uint32_t find_entry(const IdTable *table, uint32_t id)
{
    HashProbe probe = hash_index_probe(&table->index, hash_mix(0, id));
    return hash_index_next(&table->index, &probe);
}

IdFacts id_table_get(const IdTable *table, uint32_t id)
{
    uint32_t entry = find_entry(table, id);
    return entry ? table->facts.items[entry - 1] : (IdFacts){0};
}

static IdFacts *facts_to_change(IdTable *table, uint32_t id)
{
    uint32_t entry = find_entry(table, id);
    if (!entry) {
        VECTOR_PUSH(table->arena, &table->facts, (IdFacts){0});
        entry = table->facts.count;
        hash_index_insert(table->arena, &table->index, hash_mix(0, id), entry);
    }
    return &table->facts.items[entry - 1];
}

static uint32_t word_at(const uint32_t *instruction, uint32_t position, uint32_t otherwise)
{
    return position < instruction_word_count(instruction) ? instruction[position] : otherwise;
}

static const char *integer_label(uint32_t width)
{
    switch (width) {
    case 8: return "int8_t";
    case 16: return "int16_t";
    case 64: return "int64_t";
    default: return "int";
    }
}

static const char *float_label(uint32_t width, uint32_t encoding)
{
    switch (encoding) {
    case SpvFPEncodingBFloat16KHR: return "bfloat16_t";
    case SpvFPEncodingFloat8E4M3EXT: return "floate4m3_t";
    case SpvFPEncodingFloat8E5M2EXT: return "floate5m2_t";
    case SpvFPEncodingFloat6E2M3EXT: return "floate2m3_t";
    case SpvFPEncodingFloat6E3M2EXT: return "floate3m2_t";
    case SpvFPEncodingFloat4E2M1EXT: return "floate2m1_t";
    case SpvFPEncodingFloat8UnsignedE8M0EXT: return "floatue8m0_t";
    case SpvFPEncodingMXInt8EXT: return "floatmxint8_t";
    default: return width == 16 ? "float16_t" : width == 64 ? "float64_t" : "float";
    }
}

/* Made from the component's label: its initial, and any width that it mentions. Sizes that only
 * long vectors have are left out. */
static const char *vector_label(IdTable *table, uint32_t component_type, uint32_t size)
{
    static const char widths[][3] = {"8", "16", "64"};
    const char *component = id_table_get(table, component_type).label;
    Text label = {.arena = table->arena};
    if (component) {
        text_append_bytes(&label, component, strncmp(component, "bf", 2) == 0 ? 2 : 1);
        for (size_t i = 0; i < COUNT_OF(widths); i++) {
            if (strstr(component, widths[i]))
                text_append(&label, widths[i]);
        }
    }
    text_append(&label, "vec");
    if ((size >= 2 && size <= 4) || size == 8 || size == 16 || size == 32)
        text_append_unsigned(&label, size);
    return text_string(&label);
}

static const char *type_label(IdTable *table, const uint32_t *instruction)
{
    uint32_t first = word_at(instruction, 2, 0);
    switch (instruction_opcode(instruction)) {
    case SpvOpTypeBool: return "bool";
    case SpvOpTypeInt: return integer_label(first);
    case SpvOpTypeFloat: return float_label(first, word_at(instruction, 3, SpvFPEncodingMax));
    case SpvOpTypeVector: return vector_label(table, first, word_at(instruction, 3, 0));
    case SpvOpTypeStruct: return "struct";
    case SpvOpTypePointer:
    case SpvOpTypeUntypedPointerKHR: return "ptr";
    default: return NULL;
    }
}

/* For an instruction that holds an id and then a string. An empty string takes the label away. */
static void label_with_string(IdTable *table, const uint32_t *instruction)
{
    uint32_t word_count = instruction_word_count(instruction);
    if (word_count <= 2)
        return;
    Text label = {.arena = table->arena};
    operand_append_string(&label, instruction + 2, word_count - 2);
    facts_to_change(table, instruction[1])->label = label.length ? text_string(&label) : NULL;
}

void id_table_learn(IdTable *table, const uint32_t *instruction, uint32_t type, uint32_t result)
{
    SpvOp opcode = instruction_opcode(instruction);
    if (opcode == SpvOpName || opcode == SpvOpExtInstImport)
        label_with_string(table, instruction);
    if (!result)
        return;
    const char *label = type_label(table, instruction);
    if (label && !id_table_get(table, result).label)
        facts_to_change(table, result)->label = label;
    if (opcode == SpvOpTypeInt ? word_at(instruction, 2, 0) == 64
                               : id_table_get(table, type).is_wide)
        facts_to_change(table, result)->is_wide = true;
}
