/* GL_EXT_spirv_intrinsics: what the shader spelled out goes into the module as it stands. */
#include "codegen/extensions/extensions.h"

#include <stdlib.h>

static void append_literal_operand(Codegen *gen, Words *words, const Expr *operand)
{
    if (operand->kind == EXPR_STRING)
        spirv_append_string(&gen->spirv, words, operand->string->text);
    else
        append_literal(gen, words, type_scalar(operand->type), operand->constant.values[0]);
}

static void append_id_operand(Codegen *gen, Words *words, const Expr *operand)
{
    Id id = operand->kind == EXPR_VARIABLE
                ? variable_id(gen, operand->variable)
                : array_length_id(gen, &(ArraySize){SIZE_SPECIALIZED, 1, operand, NO_LOCATION});
    VECTOR_PUSH(gen->arena, words, id);
}

Id intrinsic_type(Codegen *gen, TypeId type)
{
    const SpirvType *info = type_spirv_info(gen->types, type);
    Words operands = {0};
    for (uint32_t i = 0; i < info->operand_count; i++) {
        const SpirvTypeOperand *operand = &info->operands[i];
        if (operand->is_literal) {
            append_literal_operand(gen, &operands, operand->constant);
        } else if (operand->constant) {
            append_id_operand(gen, &operands, operand->constant);
        } else {
            Id id = plain_type(gen, operand->type);
            VECTOR_PUSH(gen->arena, &operands, id);
        }
    }
    return spirv_global(&gen->spirv, (SpvOp)info->opcode, 0, WORDS_OF(operands));
}

Id emit_intrinsic_call(Codegen *gen, const Expr *call)
{
    const SpirvInstruction *instruction = call->function->instruction;
    Words operands = {0};
    for (uint32_t i = 0; i < call->argument_count; i++) {
        uint8_t flags = call->function->signature.parameters[i].flags;
        const Expr *argument = call->arguments[i];
        if (flags & PARAMETER_LITERAL) {
            append_literal_operand(gen, &operands, argument);
            continue;
        }
        Access access;
        if (flags & PARAMETER_BY_POINTER)
            emit_resource(gen, argument, &access);
        else
            emit_access(gen, argument, &access);
        Id id = flags & PARAMETER_BY_POINTER ? access_to_operand(gen, &access)
                                             : access_load(gen, &access, argument);
        VECTOR_PUSH(gen->arena, &operands, id);
    }
    Id type = plain_type(gen, call->type);
    if (instruction->set)
        return emit_extended(gen, instruction->set->text, instruction->opcode, type,
                             WORDS_OF(operands));
    if (call->type != TYPE_VOID)
        return spirv_emit(&gen->spirv, (SpvOp)instruction->opcode, type, WORDS_OF(operands));
    spirv_emit_effect(&gen->spirv, (SpvOp)instruction->opcode, WORDS_OF(operands));
    return 0;
}

/* Its number, then its operands. */
static WordList annotation_words(Codegen *gen, const SpirvAnnotation *annotation)
{
    Words words = {0};
    VECTOR_PUSH(gen->arena, &words, annotation->number);
    for (uint32_t i = 0; i < annotation->operand_count; i++) {
        if (annotation->form == FORM_IDS)
            append_id_operand(gen, &words, annotation->operands[i]);
        else
            append_literal_operand(gen, &words, annotation->operands[i]);
    }
    return WORDS_OF(words);
}

void decorate_intrinsically(Codegen *gen, Id target, int32_t member, const Qualifiers *qualifiers)
{
    static const uint16_t opcodes[][2] = {
        [FORM_LITERALS] = {SpvOpDecorate, SpvOpMemberDecorate},
        [FORM_IDS] = {SpvOpDecorateId, SpvOpMemberDecorateIdEXT},
        [FORM_STRINGS] = {SpvOpDecorateString, SpvOpMemberDecorateString},
    };
    for (uint32_t i = 0; qualifiers->spirv && i < qualifiers->spirv->decorations.count; i++) {
        const SpirvAnnotation *decoration = &qualifiers->spirv->decorations.items[i];
        WordList words = annotation_words(gen, decoration);
        WordList head = member == NO_MEMBER ? WORDS(target) : WORDS(target, (uint32_t)member);
        spirv_append(&gen->spirv, &gen->spirv.decorations,
                     (SpvOp)opcodes[decoration->form][member != NO_MEMBER], head, words);
    }
}

static int compare_numbers(uint32_t a, uint32_t b)
{
    return (a > b) - (a < b);
}

static int compare_capabilities(const void *one, const void *other)
{
    return compare_numbers(*(const uint32_t *)one, *(const uint32_t *)other);
}

static int compare_extensions(const void *one, const void *other)
{
    return strcmp((*(const Name *const *)one)->text, (*(const Name *const *)other)->text);
}

/* By form, then by number, then as they were written. */
static int compare_modes(const void *one, const void *other)
{
    const SpirvAnnotation *a = *(const SpirvAnnotation *const *)one;
    const SpirvAnnotation *b = *(const SpirvAnnotation *const *)other;
    if (a->form != b->form)
        return compare_numbers(a->form, b->form);
    return a->number != b->number ? compare_numbers(a->number, b->number) : (a > b) - (a < b);
}

/* A later mode replaces an earlier of its form and number. */
static void declare_spelled_modes(Codegen *gen, const SpirvAnnotations *written)
{
    uint32_t count = written->count;
    const SpirvAnnotation **modes = ARENA_ARRAY(gen->arena, const SpirvAnnotation *, count);
    for (uint32_t i = 0; i < count; i++)
        modes[i] = &written->items[i];
    qsort((void *)modes, count, sizeof *modes, compare_modes);
    for (uint32_t i = 0; i < count && modes[i]->form <= FORM_IDS; i++) {
        const SpirvAnnotation *mode = modes[i];
        if (i + 1 < count && modes[i + 1]->form == mode->form &&
            modes[i + 1]->number == mode->number)
            continue;
        WordList words = annotation_words(gen, mode);
        spirv_append(&gen->spirv, &gen->spirv.execution_modes,
                     mode->form == FORM_IDS ? SpvOpExecutionModeId : SpvOpExecutionMode,
                     WORDS(gen->entry_point), words);
    }
}

static void *sorted_copy(Arena *arena, const void *items, size_t count, size_t size,
                         int (*compare)(const void *, const void *))
{
    if (count == 0)
        return NULL;
    void *copy = arena_copy(arena, items, count * size);
    qsort(copy, count, size, compare);
    return copy;
}

/* The builder keeps extensions and capabilities sorted, which costs least if they come in order. */
void declare_intrinsic_requirements(Codegen *gen)
{
    const Unit *unit = gen->unit;
    const Name *const *extensions = (const Name *const *)sorted_copy(
        gen->arena, (const void *)unit->spirv_extensions.items, unit->spirv_extensions.count,
        sizeof(const Name *), compare_extensions);
    for (uint32_t i = 0; i < unit->spirv_extensions.count; i++)
        spirv_extension(&gen->spirv, extensions[i]->text);
    const uint32_t *capabilities =
        sorted_copy(gen->arena, unit->spirv_capabilities.items, unit->spirv_capabilities.count,
                    sizeof(uint32_t), compare_capabilities);
    for (uint32_t i = 0; i < unit->spirv_capabilities.count; i++)
        spirv_capability(&gen->spirv, capabilities[i]);
    if (unit->spirv_execution_modes.count > 0)
        declare_spelled_modes(gen, &unit->spirv_execution_modes);
}
