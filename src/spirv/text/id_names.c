/* Names ids after their debug names, types and values. */
#include "spirv/text/id_names.h"

#include "spirv/grammar/operands.h"

/* The names of types are made of one another, and would otherwise grow without end. */
enum { LONGEST_NAME = 4096 };

void id_names_append(Text *text, const IdNames *names, uint32_t id)
{
    if (!names->by_id[id]) {
        text_append_unsigned(text, id);
        return;
    }
    const Name *name = names->table.names.items[names->by_id[id] - 1];
    text_append_bytes(text, name->text, name->length);
}

/* Drafting a name */

/* The usual name in GLSL, where it is not the enumerant's with "gl_" before it; or NULL. */
static const char *irregular_builtin_name(SpvBuiltIn builtin)
{
    switch (builtin) {
    case SpvBuiltInVertexId: return "gl_VertexID";
    case SpvBuiltInInstanceId: return "gl_InstanceID";
    case SpvBuiltInPrimitiveId: return "gl_PrimitiveID";
    case SpvBuiltInInvocationId: return "gl_InvocationID";
    case SpvBuiltInSampleId: return "gl_SampleID";
    case SpvBuiltInNumWorkgroups: return "gl_NumWorkGroups";
    case SpvBuiltInWorkgroupSize: return "gl_WorkGroupSize";
    case SpvBuiltInWorkgroupId: return "gl_WorkGroupID";
    case SpvBuiltInLocalInvocationId: return "gl_LocalInvocationID";
    case SpvBuiltInGlobalInvocationId: return "gl_GlobalInvocationID";
    default: return NULL;
    }
}

/* Most of the built-ins of extensions name nothing. */
static void draft_builtin(Text *draft, SpvBuiltIn builtin)
{
    const char *name = grammar_name(grammar_find_enumerant(SpvKindBuiltIn, builtin));
    if (irregular_builtin_name(builtin))
        text_append(draft, irregular_builtin_name(builtin));
    else if (builtin >= SpvBuiltInWorkDim && builtin <= SpvBuiltInSubgroupLocalInvocationId)
        text_append(draft, name);
    else if (builtin <= SpvBuiltInInstanceIndex || builtin == SpvBuiltInBaseInstance)
        text_format(draft, "gl_%s", name);
    else if (builtin >= SpvBuiltInSubgroupEqMask && builtin <= SpvBuiltInSubgroupLtMask)
        text_format(draft, "%sKHR", name);
}

static void draft_integer_type(Text *draft, uint32_t width, bool is_signed)
{
    const char *name = width == 8    ? "char"
                       : width == 16 ? "short"
                       : width == 32 ? "int"
                       : width == 64 ? "long"
                                     : NULL;
    text_append(draft, !is_signed ? "u" : name ? "" : "i");
    if (name)
        text_append(draft, name);
    else
        text_append_unsigned(draft, width);
}

static void draft_number(Text *draft, const char *before, uint32_t number)
{
    text_append(draft, before);
    text_append_unsigned(draft, number);
}

static void draft_float_type(Text *draft, const uint32_t *instruction)
{
    const char *name = number_float_name(number_type_declared(instruction));
    if (name)
        text_append(draft, name);
    else
        draft_number(draft, "fp", instruction[2]);
}

static void draft_id(IdNames *names, const char *before, uint32_t id)
{
    text_append(&names->draft, before);
    id_names_append(&names->draft, names, id);
}

static void draft_enumerant(Text *draft, const char *before, SpvKind kind, uint32_t value)
{
    text_append(draft, before);
    text_append(draft, grammar_name(grammar_find_enumerant(kind, value)));
}

static void draft_constant(IdNames *names, const uint32_t *instruction, NumberType type)
{
    Text *draft = &names->draft;
    draft_id(names, "", instruction[1]);
    text_append_char(draft, '_');
    size_t start = draft->length;
    number_write(draft, type, instruction + 3);
    for (size_t i = start; i < draft->length; i++) {
        if (draft->bytes[i] == '-')
            draft->bytes[i] = 'n';
    }
}

/* Leaves the draft empty for a result that goes by its number. */
static void draft_result(IdNames *names, const uint32_t *words, NumberType type)
{
    Text *draft = &names->draft;
    SpvOp opcode = instruction_opcode(words);
    switch (opcode) {
    case SpvOpTypeVoid: text_append(draft, "void"); break;
    case SpvOpTypeBool: text_append(draft, "bool"); break;
    case SpvOpTypeInt: draft_integer_type(draft, words[2], words[3] != 0); break;
    case SpvOpTypeFloat: draft_float_type(draft, words); break;
    case SpvOpTypeVector:
    case SpvOpTypeMatrix:
        draft_number(draft, opcode == SpvOpTypeVector ? "v" : "mat", words[3]);
        draft_id(names, "", words[2]);
        break;
    case SpvOpTypeArray:
        draft_id(names, "_arr_", words[2]);
        draft_id(names, "_", words[3]);
        break;
    case SpvOpTypeRuntimeArray: draft_id(names, "_runtimearr_", words[2]); break;
    case SpvOpTypeNodePayloadArrayAMDX: draft_id(names, "_payloadarr_", words[2]); break;
    case SpvOpTypeStruct: draft_number(draft, "_struct_", words[1]); break;
    case SpvOpTypePointer:
    case SpvOpTypeUntypedPointerKHR:
        draft_enumerant(draft, "_ptr_", SpvKindStorageClass, words[2]);
        if (opcode == SpvOpTypePointer)
            draft_id(names, "_", words[3]);
        break;
    case SpvOpTypeOpaque:
        text_append(draft, "Opaque_");
        operand_append_string(draft, words + 2, instruction_word_count(words) - 2);
        break;
    case SpvOpTypePipe: draft_enumerant(draft, "Pipe", SpvKindAccessQualifier, words[2]); break;
    case SpvOpTypeEvent:
    case SpvOpTypeDeviceEvent:
    case SpvOpTypeReserveId:
    case SpvOpTypeQueue:
    case SpvOpTypePipeStorage:
    case SpvOpTypeNamedBarrier:
        text_append(draft, grammar_name(grammar_find_opcode(opcode)) + strlen("Type"));
        break;
    case SpvOpConstantTrue: text_append(draft, "true"); break;
    case SpvOpConstantFalse: text_append(draft, "false"); break;
    case SpvOpConstant: draft_constant(names, words, type); break;
    default: break;
    }
}

/* Making it unique */

static bool take_draft(IdNames *names, const Name **name)
{
    *name = name_intern(&names->table, names->draft.bytes, names->draft.length);
    if ((*name)->id < names->next_suffixes.count)
        return false;
    VECTOR_PUSH(names->table.arena, &names->next_suffixes, 0);
    return true;
}

static void name_after_draft(IdNames *names, uint32_t id)
{
    Text *draft = &names->draft;
    if (draft->length == 0 || draft->length > LONGEST_NAME) {
        draft->length = 0;
        text_append_unsigned(draft, id);
    }
    for (size_t i = 0; i < draft->length; i++) {
        if (!is_id_character(draft->bytes[i]))
            draft->bytes[i] = '_';
    }
    const Name *name = NULL;
    bool is_free = take_draft(names, &name);
    for (const Name *stem = name; !is_free; is_free = take_draft(names, &name)) {
        draft->length = stem->length;
        draft_number(draft, "_", names->next_suffixes.items[stem->id]++);
    }
    names->by_id[id] = name->id + 1;
}

void id_names_learn(IdNames *names, const uint32_t *instruction, uint32_t result, NumberType type)
{
    SpvOp opcode = instruction_opcode(instruction);
    bool is_builtin = opcode == SpvOpDecorate && instruction[2] == SpvDecorationBuiltIn;
    uint32_t id = opcode == SpvOpName || is_builtin ? instruction[1] : result;
    if (!id || names->by_id[id])
        return;
    Text *draft = &names->draft;
    draft->arena = names->table.arena;
    draft->length = 0;
    if (opcode == SpvOpName) {
        operand_append_string(draft, instruction + 2, instruction_word_count(instruction) - 2);
        text_append(draft, draft->length ? "" : "_");
    } else if (is_builtin) {
        draft_builtin(draft, (SpvBuiltIn)instruction[3]);
    } else {
        draft_result(names, instruction, type);
    }
    if (draft->length || result)
        name_after_draft(names, id);
}
