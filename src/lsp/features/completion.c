/* textDocument/completion and textDocument/signatureHelp. */
#include "lsp/features/methods.h"

#include "lsp/features/choices.h"
#include "lsp/features/include_paths.h"

#include <string.h>

typedef struct Question {
    const glspv_completion *completion; /* NULL for a file of settings, and after a failure */
    const char *file_name;
    uint32_t offset;
} Question;

static Question ask(Call *call)
{
    Question question = {0};
    Subject *subject =
        call_offset(call, json_object_get(call->params, "position"), &question.offset)
            ? call_subject(call)
            : NULL;
    if (!subject)
        return question;
    question.file_name = subject->file_name ? subject->file_name : subject->shader.name;
    subject->analysis = NULL;
    glspv_status status =
        glspv_complete(subject->context, &subject->shader, &subject->options,
                       &(glspv_cursor){subject->file_name, question.offset}, &question.completion);
    if (status != GLSPV_OK)
        call_fail(call, CALL_FAILED, "nothing can be offered: %s", glspv_status_text(status));
    return question;
}

/* Completion */

static const ItemKind item_kinds[] = {
    [GLSPV_CANDIDATE_VARIABLE] = ITEM_VARIABLE, [GLSPV_CANDIDATE_CONSTANT] = ITEM_CONSTANT,
    [GLSPV_CANDIDATE_MEMBER] = ITEM_FIELD,      [GLSPV_CANDIDATE_SWIZZLE] = ITEM_FIELD,
    [GLSPV_CANDIDATE_FUNCTION] = ITEM_FUNCTION, [GLSPV_CANDIDATE_TYPE] = ITEM_STRUCT,
    [GLSPV_CANDIDATE_KEYWORD] = ITEM_KEYWORD,   [GLSPV_CANDIDATE_MACRO] = ITEM_CONSTANT,
    [GLSPV_CANDIDATE_LAYOUT] = ITEM_PROPERTY,   [GLSPV_CANDIDATE_EXTENSION] = ITEM_MODULE,
    [GLSPV_CANDIDATE_DIRECTIVE] = ITEM_KEYWORD,
};

/* The character that made the editor ask by itself, or NUL. */
static char trigger_of(const Call *call)
{
    enum { BY_CHARACTER = 2 };
    const char *character = string_at(call->params, "context.triggerCharacter");
    if (!character ||
        json_integer_value(value_at(call->params, "context.triggerKind")) != BY_CHARACTER)
        return '\0';
    return *character;
}

/* Most of these characters are operators too, after which a list would be in the way. */
static bool is_invited(char trigger, glspv_candidate_kind kind)
{
    return trigger == '\0' || trigger == '.' ||
           (trigger == '#' && kind == GLSPV_CANDIDATE_DIRECTIVE) ||
           (trigger == '(' && kind == GLSPV_CANDIDATE_LAYOUT);
}

/* The items have no edit of their own: each editor replaces the word in the way that its user
 * has chosen. */
static json_t *list_candidates(const Call *call, const Question *question, const char *text)
{
    const glspv_completion *completion = question->completion;
    Choices choices = {.typed = text + completion->start,
                       .typed_length = question->offset - completion->start};
    char trigger = trigger_of(call);
    for (size_t i = 0; i < completion->candidate_count; i++) {
        const glspv_candidate *candidate = completion->candidates[i];
        if (is_invited(trigger, candidate->kind))
            choices_add(&choices, (Choice){.label = candidate->name,
                                           .detail = candidate->detail,
                                           .kind = item_kinds[candidate->kind],
                                           .distance = candidate->distance});
        choices.is_incomplete |= candidate->kind == GLSPV_CANDIDATE_SWIZZLE;
    }
    return choices_finish(&choices);
}

json_t *handle_completion(Call *call)
{
    Question question = ask(call);
    Lines *lines = question.completion ? call_lines(call, question.file_name) : NULL;
    if (!lines)
        return NULL;
    if (question.completion->include_quote)
        return list_include_paths(call, lines, question.completion, question.offset);
    return list_candidates(call, &question, lines->bytes);
}

/* Signatures */

static json_t *parameter_value(const glspv_signature *signature, size_t index, bool takes_offsets)
{
    /* A signature is ASCII, so its offsets are the same in every encoding. */
    glspv_span span = signature->parameters[index];
    if (takes_offsets)
        return json_pack("{s[ii]}", "label", (int)span.start, (int)span.end);
    return json_pack("{ss%}", "label", signature->text + span.start,
                     (size_t)(span.end - span.start));
}

/* A last "..." takes all further arguments. */
static json_int_t active_parameter(const glspv_signature *signature, uint32_t argument)
{
    size_t count = signature->parameter_count;
    bool is_variadic = count && signature->text[signature->parameters[count - 1].start] == '.';
    return (json_int_t)(is_variadic && argument >= count ? count - 1 : argument);
}

static json_t *signature_value(const Call *call, const glspv_signature *signature,
                               uint32_t argument)
{
    bool takes_offsets = call_supports(
        call,
        "textDocument.signatureHelp.signatureInformation.parameterInformation.labelOffsetSupport");
    json_t *parameters = json_array();
    for (size_t i = 0; i < signature->parameter_count; i++)
        json_array_append_new(parameters, parameter_value(signature, i, takes_offsets));
    return json_pack("{sssosIso*}", "label", signature->text, "parameters", parameters,
                     "activeParameter", active_parameter(signature, argument), "documentation",
                     signature->needs ? json_sprintf("Needs %s.", signature->needs) : NULL);
}

json_t *handle_signature_help(Call *call)
{
    const glspv_completion *completion = ask(call).completion;
    if (!completion || completion->signature_count == 0)
        return NULL;
    json_t *signatures = json_array();
    for (size_t i = 0; i < completion->signature_count; i++)
        json_array_append_new(
            signatures, signature_value(call, completion->signatures[i], completion->argument));
    const glspv_signature *best = completion->signatures[completion->best_signature];
    return json_pack("{sosIsI}", "signatures", signatures, "activeSignature",
                     (json_int_t)completion->best_signature, "activeParameter",
                     active_parameter(best, completion->argument));
}
