/* Writes the forms of built-in functions as signatures. */
#include "builtins/texture.h"
#include "query/signatures/forms.h"
#include "query/signatures/writer.h"
#include "types/spelling.h"

/* As in genFType and genI64Type. */
static void write_scalar_or_vector(Text *text, ScalarKind scalar)
{
    const char *prefix = scalar_info(scalar)->prefix;
    text_append(text, *prefix ? "gen" : "genF");
    for (; *prefix; prefix++)
        text_append_char(text, (char)(*prefix >= 'a' ? *prefix - 'a' + 'A' : *prefix));
    text_append(text, "Type");
}

/* What follows the prefix of a vector or matrix whose size is open; otherwise NULL. */
static const char *open_shape(const Form *form, PatternKind kind)
{
    bool is_open = form->has_any_rows || form->has_any_columns;
    bool has_columns = form->row->columns != 1U << 1;
    switch (kind) {
    case PATTERN_GENERIC: return !is_open ? NULL : has_columns ? "vecR" : "vecN";
    case PATTERN_ROW: return is_open ? "vecC" : NULL;
    case PATTERN_MATRIX: return is_open ? "matCxR" : NULL;
    case PATTERN_TRANSPOSED: return is_open ? "matRxC" : NULL;
    case PATTERN_SQUARE: return is_open ? "matN" : NULL;
    default: return NULL;
    }
}

static void write_family(Text *text, const Form *form, TypeFamily family)
{
    TypeTable *types = form->language->types;
    ParameterizedType any = {.family = family, .scalar = SCALAR_FLOAT};
    type_append_spelling(text, types, type_parameterized(types, &any));
    text->length = (size_t)(strrchr(text_string(text), '<') - text->bytes);
}

static void write_element(Text *text, const Form *form, const Pattern *pattern, TypeId type)
{
    const char *shape = open_shape(form, (PatternKind)pattern->kind);
    bool has_texels = pattern->kind == PATTERN_IMAGE ||
                      (pattern->kind == PATTERN_BY_IMAGE && pattern->value == RULE_TEXEL);
    if (pattern->kind == PATTERN_ANY) {
        text_append(text, "any");
    } else if (pattern->kind == PATTERN_FAMILY) {
        write_family(text, form, (TypeFamily)pattern->value);
    } else if (shape && type_is_scalar(type)) {
        write_scalar_or_vector(text, type_scalar(type));
    } else if (shape) {
        text_append(text, scalar_info(type_scalar(type))->prefix);
        text_append(text, shape);
    } else {
        text_append(text, has_texels && form->has_any_texels ? "g" : "");
        type_append_spelling(text, form->language->types, type);
    }
}

static void write_array(Text *text, const Pattern *pattern)
{
    if (!pattern->array_length)
        return;
    text_append_char(text, '[');
    if (pattern->array_length != ANY_LENGTH)
        text_append_unsigned(text, pattern->array_length);
    text_append_char(text, ']');
}

static glspv_signature *write_form(const Form *form)
{
    const FunctionRow *row = form->row;
    SignatureWriter writer = {.text.arena = form->language->arena};
    Text *text = &writer.text;
    const Pattern *result = &function_result(row)->pattern;
    write_element(text, form, result, form_element_type(form, result));
    write_array(text, result);
    text_append_char(text, ' ');
    text_append(text, form->name);
    for (unsigned i = 0; i < row->parameter_count; i++) {
        const ParameterRow *parameter = function_parameter(row, i);
        TypeId type = form_element_type(form, &parameter->pattern);
        if (type == TYPE_VOID)
            continue;
        signature_begin_parameter(&writer);
        if (parameter->flags & (PARAMETER_CONSTANT | PARAMETER_LITERAL))
            text_append(text, "const ");
        signature_write_direction(&writer, (Direction)parameter->direction);
        write_element(text, form, &parameter->pattern, type);
        text_append_char(text, ' ');
        text_append(text, function_parameter_name(row, i));
        write_array(text, &parameter->pattern);
    }
    if (row->flags & ROW_VARIADIC) {
        signature_begin_parameter(&writer);
        text_append(text, "...");
    }
    return signature_finish(&writer);
}

typedef struct Gathering {
    ArgumentTypes arguments;
    Overloads overloads;
} Gathering;

static bool gather(const Form *form, void *user)
{
    Gathering *gathering = user;
    const Language *language = form->language;
    glspv_signature *shown = write_form(form);
    shown->needs = needs_in_words(&form->needs, language);
    shown->is_available = needs_are_met(&form->needs, language);
    Parameter *parameters = ARENA_ARRAY(language->arena, Parameter, form->row->parameter_count);
    uint32_t count = 0;
    for (unsigned i = 0; i < form->row->parameter_count; i++) {
        const ParameterRow *row = function_parameter(form->row, i);
        TypeId argument =
            count < gathering->arguments.count ? gathering->arguments.items[count] : TYPE_ERROR;
        TypeId type = row->pattern.kind == PATTERN_IMAGE
                          ? form_element_type(form, &row->pattern)
                          : function_bound_type(language->types, form->row, &row->pattern,
                                                &form->binding, argument);
        if (type != TYPE_VOID)
            parameters[count++] =
                (Parameter){.type = type, .direction = row->direction, .flags = row->flags};
    }
    VECTOR_PUSH(language->arena, &gathering->overloads,
                (Overload){shown, parameters, count, form->row->flags & ROW_VARIADIC});
    return true;
}

Overloads overloads_of_builtin(const Language *language, const char *name, ArgumentTypes arguments)
{
    Gathering gathering = {.arguments = arguments};
    const NamedRows *family = NULL;
    for (uint32_t i = 0; (family = function_family(i)); i++) {
        if (strcmp(table_string(family->name), name) != 0)
            continue;
        forms_visit(language, family, arguments, true, gather, &gathering);
        forms_visit(language, family, arguments, false, gather, &gathering);
        break;
    }
    return gathering.overloads;
}

SignatureList signatures_of_builtin(const Language *language, const char *name)
{
    Overloads overloads = overloads_of_builtin(language, name, (ArgumentTypes){0});
    SignatureList list = {0};
    for (uint32_t i = 0; i < overloads.count; i++)
        VECTOR_PUSH(language->arena, &list, overloads.items[i].shown);
    return list;
}

static bool summarize(const Form *form, void *user)
{
    *(const char **)user = write_form(form)->text;
    return false;
}

const char *builtin_summary(const Language *language, uint32_t family)
{
    const char *summary = NULL;
    forms_visit(language, function_family(family), (ArgumentTypes){0}, true, summarize,
                (void *)&summary);
    return summary;
}
