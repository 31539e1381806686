/* GL_EXT_spirv_intrinsics: SPIR-V instructions, types, decorations and modes written in GLSL. */
#include "sema/constants/constants.h"
#include "sema/extensions/extensions.h"

/* A construct's arguments, sorted into those with a key and the rest. */
typedef struct Intrinsic {
    Identifier word;
    bool has_id;
    uint32_t id;
    const Name *set;
    IntrinsicArguments operands;
} Intrinsic;

static void fail(Sema *sema, Identifier word, Location location, const char *fault)
{
    REPORT(sema, location, DIAG_invalid_intrinsic, word.name->text, fault);
}

static const Name *string_value(Sema *sema, Identifier word, const Expr *value)
{
    if (value->kind == EXPR_STRING)
        return value->string;
    if (!expr_is_error(value))
        fail(sema, word, value->location, "a string is needed here");
    return NULL;
}

static uint32_t number_value(Sema *sema, Expr *value)
{
    int64_t number = 0;
    constant_integer(sema, value, "a SPIR-V enumerant", &number);
    return (uint32_t)number;
}

static void read_requirements(Sema *sema, Identifier word, const IntrinsicArgument *argument)
{
    bool are_extensions = name_is(argument->key.name, "extensions");
    for (uint32_t i = 0; i < argument->values.count; i++) {
        Expr *value = argument->values.items[i];
        if (!are_extensions) {
            uint32_t capability = number_value(sema, value);
            VECTOR_PUSH(sema->arena, &sema->unit->spirv_capabilities, capability);
        } else if (string_value(sema, word, value)) {
            VECTOR_PUSH(sema->arena, &sema->unit->spirv_extensions, value->string);
        }
    }
}

static void read_keyed(Sema *sema, Intrinsic *intrinsic, const IntrinsicArgument *argument)
{
    const Name *key = argument->key.name;
    Expr *value = argument->values.items[0];
    if (argument->is_list && (name_is(key, "extensions") || name_is(key, "capabilities"))) {
        read_requirements(sema, intrinsic->word, argument);
    } else if (!argument->is_list && name_is(key, "id") && !intrinsic->has_id) {
        intrinsic->has_id = true;
        intrinsic->id = number_value(sema, value);
    } else if (!argument->is_list && name_is(key, "set") && !intrinsic->set) {
        intrinsic->set = string_value(sema, intrinsic->word, value);
    } else {
        fail(sema, intrinsic->word, argument->key.location,
             "its keys are 'extensions' and 'capabilities' with lists, and 'set' and 'id' once "
             "each");
    }
}

static Intrinsic read_intrinsic(Sema *sema, Identifier word, IntrinsicArguments arguments)
{
    Intrinsic intrinsic = {.word = word};
    if (!dialect_makes_spirv(sema->dialect))
        REPORT(sema, word.location, DIAG_needs_target, "a SPIR-V intrinsic", "SPIR-V (-V or -G)");
    for (uint32_t i = 0; i < arguments.count; i++) {
        if (arguments.items[i].key.name)
            read_keyed(sema, &intrinsic, &arguments.items[i]);
        else
            VECTOR_PUSH(sema->arena, &intrinsic.operands, arguments.items[i]);
    }
    /* The empty name stands for the core instructions. */
    if (intrinsic.set && intrinsic.set->length == 0)
        intrinsic.set = NULL;
    return intrinsic;
}

static bool fits_form(const Expr *operand, SpirvOperandForm form)
{
    if (form == FORM_STRINGS || operand->kind == EXPR_STRING)
        return operand->kind == EXPR_STRING && form != FORM_IDS;
    if (form == FORM_IDS)
        return expr_is_constant(operand) || operand->kind == EXPR_VARIABLE;
    return expr_is_folded(operand) && type_is_scalar(operand->type);
}

/* A number, then operands of the given form. */
static SpirvAnnotation read_annotation(Sema *sema, const Intrinsic *intrinsic,
                                       SpirvOperandForm form)
{
    SpirvAnnotation annotation = {.form = form};
    const IntrinsicArguments *operands = &intrinsic->operands;
    if (operands->count == 0 || operands->items[0].values.count == 0 || intrinsic->has_id ||
        intrinsic->set) {
        fail(sema, intrinsic->word, intrinsic->word.location, "it takes a number, then operands");
        return annotation;
    }
    annotation.number = number_value(sema, operands->items[0].values.items[0]);
    annotation.operands = ARENA_ARRAY(sema->arena, Expr *, operands->count);
    for (uint32_t i = 1; i < operands->count; i++) {
        const IntrinsicArgument *argument = &operands->items[i];
        Expr *operand = argument->values.count ? argument->values.items[0] : NULL;
        if (operand && fits_form(operand, form))
            annotation.operands[annotation.operand_count++] = operand;
        else if (!operand || !expr_is_error(operand))
            fail(sema, intrinsic->word, argument->key.location, "it cannot take this operand");
    }
    return annotation;
}

static SpirvQualifiers *extended_qualifiers(Sema *sema, Qualifiers *qualifiers)
{
    SpirvQualifiers *extended = ARENA_NEW(sema->arena, SpirvQualifiers);
    if (qualifiers->spirv)
        *extended = *qualifiers->spirv;
    qualifiers->spirv = extended;
    return extended;
}

static void add_instruction(Sema *sema, WrittenQualifiers *qualifiers, const Intrinsic *intrinsic)
{
    if (!intrinsic->has_id || intrinsic->operands.count ||
        (!intrinsic->set && intrinsic->id > UINT16_MAX))
        fail(sema, intrinsic->word, intrinsic->word.location,
             "it takes an opcode as 'id', and no operands");
    SpirvInstruction instruction = {intrinsic->set, intrinsic->id};
    qualifiers->instruction = arena_copy(sema->arena, &instruction, sizeof instruction);
}

void sema_add_intrinsic_qualifier(Sema *sema, WrittenQualifiers *qualifiers, Identifier word,
                                  Keyword keyword, IntrinsicArguments arguments)
{
    Intrinsic intrinsic = read_intrinsic(sema, word, arguments);
    if (keyword.role == ROLE_SPIRV_INSTRUCTION) {
        add_instruction(sema, qualifiers, &intrinsic);
        return;
    }
    SpirvAnnotation annotation = read_annotation(sema, &intrinsic, (SpirvOperandForm)keyword.value);
    SpirvQualifiers *extended = extended_qualifiers(sema, &qualifiers->own);
    if (keyword.role == ROLE_SPIRV_DECORATE) {
        VECTOR_PUSH(sema->arena, &extended->decorations, annotation);
        return;
    }
    if (annotation.operand_count)
        fail(sema, word, word.location, "it takes one number");
    extended->storage_class = annotation.number;
    sema_add_qualifier(sema, qualifiers, word,
                       (Keyword){.role = ROLE_STORAGE, .value = STORAGE_SPIRV});
}

void sema_intrinsic_execution_mode(Sema *sema, Identifier word, SpirvOperandForm form,
                                   IntrinsicArguments arguments)
{
    Intrinsic intrinsic = read_intrinsic(sema, word, arguments);
    SpirvAnnotation annotation = read_annotation(sema, &intrinsic, form);
    VECTOR_PUSH(sema->arena, &sema->unit->spirv_execution_modes, annotation);
}

static bool same_operand(const Sema *sema, const SpirvTypeOperand *a, const SpirvTypeOperand *b)
{
    if (!a->constant || !b->constant)
        return a->constant == b->constant && types_equal(sema->types, a->type, b->type);
    if (a->is_literal != b->is_literal || a->constant->kind != b->constant->kind ||
        a->constant->type != b->constant->type)
        return false;
    if (a->constant->kind == EXPR_STRING)
        return a->constant->string == b->constant->string;
    if (a->constant->kind == EXPR_VARIABLE)
        return a->constant->variable == b->constant->variable;
    return expr_is_folded(a->constant) &&
           memcmp(a->constant->constant.values, b->constant->constant.values,
                  type_component_count(sema->types, a->constant->type) * sizeof(Scalar)) == 0;
}

static uint32_t hash_operand(const Sema *sema, uint32_t hash, const SpirvTypeOperand *operand)
{
    const Expr *constant = operand->constant;
    if (!constant)
        return type_hash(sema->types, hash, operand->type);
    if (constant->kind == EXPR_STRING)
        return hash_mix(hash, constant->string->id);
    if (constant->kind == EXPR_VARIABLE)
        return hash_mix(hash, constant->variable->index);
    /* A specialization expression equals no other. */
    if (!expr_is_folded(constant))
        return hash_mix(hash, sema->spirv_types.count);
    for (uint32_t i = 0; i < type_component_count(sema->types, constant->type); i++) {
        uint64_t bits = constant->constant.values[i].u;
        hash = hash_mix(hash_mix(hash, (uint32_t)bits), (uint32_t)(bits >> 32));
    }
    return hash;
}

/* Each use of a macro spells the type out again, and all must be one type. */
static TypeId intern_type(Sema *sema, const SpirvType *wanted)
{
    uint32_t hash = hash_mix(0, wanted->opcode);
    for (uint32_t i = 0; i < wanted->operand_count; i++)
        hash = hash_operand(sema, hash, &wanted->operands[i]);
    HashProbe probe = hash_index_probe(&sema->spirv_types, hash);
    for (TypeId type; (type = hash_index_next(&sema->spirv_types, &probe));) {
        const SpirvType *known = type_spirv_info(sema->types, type);
        bool same =
            known->opcode == wanted->opcode && known->operand_count == wanted->operand_count;
        for (uint32_t i = 0; same && i < known->operand_count; i++)
            same = same_operand(sema, &known->operands[i], &wanted->operands[i]);
        if (same)
            return type;
    }
    TypeId type = type_spirv(sema->types, wanted);
    hash_index_insert(sema->arena, &sema->spirv_types, hash, type);
    return type;
}

TypeId sema_intrinsic_type(Sema *sema, Identifier word, IntrinsicArguments arguments)
{
    Intrinsic intrinsic = read_intrinsic(sema, word, arguments);
    if (!intrinsic.has_id || intrinsic.id > UINT16_MAX || intrinsic.set) {
        fail(sema, word, word.location, "it takes the opcode of a core instruction as 'id'");
        return TYPE_ERROR;
    }
    SpirvTypeOperand *operands =
        ARENA_ARRAY(sema->arena, SpirvTypeOperand, intrinsic.operands.count);
    for (uint32_t i = 0; i < intrinsic.operands.count; i++) {
        const IntrinsicArgument *argument = &intrinsic.operands.items[i];
        const Expr *value = argument->values.count ? argument->values.items[0] : NULL;
        bool is_literal = value && !argument->is_id && !expr_is_specialized(value) &&
                          (value->kind == EXPR_STRING || (value->flags & EXPR_IS_LITERAL));
        if (value && !is_literal && !expr_is_constant(value)) {
            fail(sema, word, argument->key.location, "its operands are constants and types");
            return TYPE_ERROR;
        }
        operands[i] = (SpirvTypeOperand){value, argument->type, is_literal};
    }
    return intern_type(sema, &(SpirvType){intrinsic.id, operands, intrinsic.operands.count});
}

void check_literal_parameters(Sema *sema, const Function *function)
{
    for (uint32_t i = 0; i < function->signature.parameter_count; i++) {
        const Variable *parameter = function->parameters[i];
        TypeId type = parameter->type;
        bool is_one_word = type == TYPE_BOOL || type == TYPE_INT || type == TYPE_UINT ||
                           type == TYPE_FLOAT || type == TYPE_ERROR;
        if (!function->instruction || !is_one_word)
            forbid_flags(sema, parameter->location, &parameter->qualifiers, QUALIFIER_SPIRV_LITERAL,
                         function->instruction ? "anything but a bool, int, uint or float"
                                               : "a function without 'spirv_instruction'");
    }
}
