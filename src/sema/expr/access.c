/* Indexing, member selection, swizzles and length(). */
#include "base/suggestion.h"
#include "diag/fix.h"
#include "sema/constants/constants.h"
#include "sema/expr/internal.h"
#include "sema/names/names.h"
#include "sema/nodes.h"
#include "spirv/grammar/enums.h"

#include <limits.h>

/* Its size follows from the number of samples, so it need not be declared. */
static bool is_sample_mask(const Qualifiers *qualifiers)
{
    return qualifiers && qualifiers->builtin &&
           qualifiers->builtin->spirv_builtin == SpvBuiltInSampleMask;
}

static bool is_resource(const Sema *sema, const Expr *array)
{
    const Variable *root = expr_root_variable(array);
    if (!root ||
        (root->qualifiers.storage != STORAGE_UNIFORM && root->qualifiers.storage != STORAGE_BUFFER))
        return false;
    TypeId element = type_without_arrays(sema->types, array->type);
    return type_is_block(sema->types, element) || type_kind(element) == KIND_IMAGE ||
           type_is_family(sema->types, element, FAMILY_TENSOR) ||
           element == TYPE_HANDLE(HANDLE_ACCELERATION_STRUCTURE);
}

static bool is_arrayed_io(const Sema *sema, const Expr *array)
{
    return array->kind == EXPR_VARIABLE &&
           qualifiers_are_arrayed_io(&array->variable->qualifiers, sema->dialect->stage);
}

static void index_unsized_dynamically(Sema *sema, Location location, const Expr *base)
{
    ArrayType *array = type_array_info(sema->types, base->type);
    const Qualifiers *qualifiers = expr_declared_qualifiers(sema->types, base);
    if (is_resource(sema, base))
        sema_require(sema, location, FEATURE_runtime_descriptor_arrays);
    else if (base->kind == EXPR_MEMBER && qualifiers->storage == STORAGE_UNIFORM)
        sema_require(sema, location, FEATURE_unsized_uniform_member);
    else if (is_sample_mask(qualifiers))
        return;
    else
        fail_on(sema, base, location, DIAG_unsized_array_indexed);
    array->indexed_dynamically = true;
}

static void check_dynamic_index(Sema *sema, Location location, const Expr *base)
{
    if (!type_is_array(base->type)) {
        require_arithmetic(sema, location, base->type);
        return;
    }
    if (type_array_info(sema->types, base->type)->size.sizing == SIZE_IMPLICIT)
        index_unsized_dynamically(sema, location, base);
    if (base->kind != EXPR_VARIABLE)
        return;
    const Qualifiers *qualifiers = &base->variable->qualifiers;
    TypeId element = type_without_arrays(sema->types, base->type);
    bool is_block = type_is_block(sema->types, element);
    bool is_es_output = qualifiers->storage == STORAGE_OUT && in_stage(sema, IN_FRAGMENT) &&
                        !is_sample_mask(qualifiers);
    if (is_es(sema) && (is_es_output || (is_block && qualifiers->storage == STORAGE_BUFFER)))
        fail_on(sema, base, location, DIAG_index_must_be_constant,
                is_block ? "buffer blocks" : "fragment outputs");
    else if ((is_block && qualifiers->storage == STORAGE_UNIFORM &&
              (is_es(sema) || sema->dialect->profile == PROFILE_CORE)) ||
             (type_kind(element) == KIND_IMAGE && sema->dialect->version >= 130))
        sema_require(sema, location, FEATURE_dynamic_resource_index);
}

/* A constant index must be within the default of a size that is one specialization constant. */
static bool has_default_length(const ArraySize *size)
{
    return size->sizing == SIZE_SPECIALIZED && size->specialization->kind == EXPR_VARIABLE &&
           size->specialization->variable->value;
}

static bool check_constant_index(Sema *sema, Location location, const Expr *base, const Expr *index)
{
    enum { MAX_IMPLICIT_INDEX = INT32_MAX - 1 };
    int64_t value = index->constant.values[0].i;
    ArrayType *array = type_is_array(base->type) ? type_array_info(sema->types, base->type) : NULL;
    bool has_open_length = type_has_specialized_length(sema->types, base->type) ||
                           type_is_cooperative_matrix(sema->types, base->type);
    ArraySizing sizing = array             ? array->size.sizing
                         : has_open_length ? SIZE_SPECIALIZED
                                           : SIZE_LITERAL;
    uint32_t length = type_length(sema->types, base->type);
    bool is_bounded = sizing == SIZE_LITERAL || (array && has_default_length(&array->size));
    /* SPIR-V reads an index as signed. */
    bool turns_negative = index->type == TYPE_UINT && value > INT32_MAX &&
                          !has_extension(sema, GL_EXT_shader_64bit_indexing);
    if (value < 0 || turns_negative || (is_bounded && value >= length) ||
        (sizing == SIZE_IMPLICIT && value > MAX_IMPLICIT_INDEX)) {
        Text number = {.arena = sema->arena};
        text_format(&number, "%lld", (long long)value);
        fail_on(sema, index, location, DIAG_index_out_of_range, text_string(&number),
                spell(sema, base->type));
        return false;
    }
    if (sizing == SIZE_IMPLICIT && value >= length) {
        array->size.length = (uint32_t)value + 1;
        const Qualifiers *qualifiers = expr_declared_qualifiers(sema->types, base);
        if (qualifiers && qualifiers->builtin)
            check_builtin_array_size(sema, location, qualifiers, value + 1);
    }
    return true;
}

static bool check_index_type(Sema *sema, const Expr *index)
{
    bool is_allowed =
        type_is_integer_scalar(index->type) && (scalar_bits(type_scalar(index->type)) < 64 ||
                                                has_extension(sema, GL_EXT_shader_64bit_indexing));
    if (!is_allowed)
        fail_on(sema, index, index->location, DIAG_index_not_integer, spell(sema, index->type));
    return is_allowed;
}

static Expr *make_index(Sema *sema, Location location, Expr *base, Expr *index)
{
    Expr *expr =
        make_pair(sema, location, EXPR_INDEX, type_element(sema->types, base->type), base, index);
    expr->precision = base->precision;
    expr->flags = (base->flags | index->flags) & EXPR_IS_NONUNIFORM;
    if (!expr_is_constant(base))
        return expr;
    propagate_specialization(expr);
    return fold_if_possible(sema, expr);
}

/* An access chain would read a narrow unsigned index as signed. */
static Expr *widen_index(Sema *sema, Expr *index)
{
    ScalarKind kind = type_scalar(index->type);
    if ((kind != SCALAR_UINT8 && kind != SCALAR_UINT16) || expr_is_folded(index))
        return index;
    Expr *conversion = make_unary(sema, index->location, EXPR_CONVERT, TYPE_UINT, index);
    conversion->flags = index->flags & EXPR_IS_NONUNIFORM;
    return conversion;
}

Expr *sema_index(Sema *sema, Location location, Expr *base, Expr *index)
{
    if (expr_is_error(base) || expr_is_error(index) || !check_index_type(sema, index))
        return sema_error_expr(sema, location);
    if (type_kind(base->type) == KIND_REFERENCE)
        return sema_binary(sema, location, OP_ADD, base, index);
    if (type_element(sema->types, base->type) == TYPE_ERROR)
        return type_is_array(base->type)
                   ? sema_error_expr(sema, location)
                   : fail_on(sema, base, location, DIAG_not_indexable, spell(sema, base->type));
    if (!expr_is_folded(index))
        check_dynamic_index(sema, location, base);
    else if (!check_constant_index(sema, location, base, index))
        return sema_error_expr(sema, location);
    if (type_is_array(base->type) && !type_is_numeric(type_element(sema->types, base->type)))
        settle_index_uniformity(sema, base, index);
    return make_index(sema, location, base, widen_index(sema, index));
}

/* Returns why the letters are no swizzle of so many components, or NULL. Like glslang, it
 * passes over unknown letters at the end. */
static const char *read_swizzle(const Name *letters, unsigned size, Swizzle *swizzle)
{
    /* Each letter's place in "xyzwrgbastpq", plus one. */
    static const uint8_t places[UCHAR_MAX + 1] = {
        ['x'] = 1, ['y'] = 2, ['z'] = 3, ['w'] = 4,  ['r'] = 5,  ['g'] = 6,
        ['b'] = 7, ['a'] = 8, ['s'] = 9, ['t'] = 10, ['p'] = 11, ['q'] = 12,
    };
    if (letters->length > 4)
        return "it has more than four components";
    unsigned first_set = 0;
    for (uint32_t i = 0; i < letters->length; i++) {
        unsigned position = places[(unsigned char)letters->text[i]];
        if (position-- == 0)
            continue;
        if (i > swizzle->count)
            return "its letters must come from xyzw, rgba or stpq";
        if (i > 0 && position / 4 != first_set)
            return "it mixes the sets xyzw, rgba and stpq";
        if (position % 4 >= size)
            return "the value has too few components";
        first_set = position / 4;
        swizzle->components[swizzle->count++] = (uint8_t)(position % 4);
    }
    return NULL;
}

static Expr *swizzle_scalar(Sema *sema, Location location, Expr *base, unsigned count)
{
    sema_require(sema, location, FEATURE_scalar_swizzle);
    if (count == 1)
        return base;
    Exprs arguments = {0};
    VECTOR_PUSH(sema->arena, &arguments, base);
    Expr *expr =
        make_construct(sema, location, TYPE_VECTOR(type_scalar(base->type), count), arguments);
    expr->flags = EXPR_IS_SWIZZLED_SCALAR | (base->flags & EXPR_IS_NONUNIFORM);
    propagate_specialization(expr);
    return fold_if_possible(sema, expr);
}

static Expr *select_components(Sema *sema, Expr *base, Identifier field)
{
    static const Scalar component_numbers[] = {{0}, {1}, {2}, {3}};
    Swizzle swizzle = {0};
    const char *fault = read_swizzle(field.name, type_rows(base->type), &swizzle);
    if (fault) {
        REPORT(sema, field.location, DIAG_invalid_swizzle, field.name->text,
               spell(sema, base->type), fault);
        return sema_error_expr(sema, field.location);
    }
    if (swizzle.count < field.name->length) {
        REPORT(sema, field.location, DIAG_swizzle_letter_ignored, field.name->text,
               field.name->text + swizzle.count);
        if (swizzle.count == 0)
            swizzle = (Swizzle){1, {0}};
    }
    if (type_is_scalar(base->type))
        return swizzle_scalar(sema, field.location, base, swizzle.count);
    /* A folded swizzle is like a literal, with no precision of its own. */
    if (expr_is_folded(base))
        base->precision = PRECISION_NONE;
    if (swizzle.count == 1) {
        const Scalar *number = &component_numbers[swizzle.components[0]];
        return make_index(sema, field.location, base,
                          make_constant(sema, field.location, TYPE_INT, number));
    }
    require_arithmetic(sema, field.location, base->type);
    TypeId type = TYPE_VECTOR(type_scalar(base->type), swizzle.count);
    Expr *expr = make_unary(sema, field.location, EXPR_SWIZZLE, type, base);
    expr->swizzle = swizzle;
    expr->precision = base->precision;
    expr->flags = base->flags & (EXPR_IS_NONUNIFORM | EXPR_IS_SPECIALIZED);
    return expr_is_folded(base) ? fold_if_possible(sema, expr) : expr;
}

static Suggestion nearest_member(const Sema *sema, const StructType *info, const Name *name)
{
    enum { MOST_MEMBERS_SEARCHED = 20000 };
    Suggestion suggestion = suggestion_start(name->text);
    if ((size_t)info->member_count * sema->diagnostics->error_count > MOST_MEMBERS_SEARCHED)
        return suggestion;
    for (uint32_t i = 0; i < info->member_count; i++)
        suggestion_consider(&suggestion, info->members[i].name->text);
    return suggestion;
}

Expr *sema_field(Sema *sema, Expr *base, Identifier field)
{
    if (expr_is_error(base))
        return base;
    if (type_is_scalar_or_vector(base->type))
        return select_components(sema, base, field);
    bool has_members = type_is_struct(base->type) || type_kind(base->type) == KIND_REFERENCE;
    int32_t member = has_members ? type_find_member(sema->types, base->type, field.name) : -1;
    if (member >= 0) {
        if (sema->index)
            note_field(sema, field, base->type);
        return member_expr(sema, field.location, base, (uint32_t)member);
    }
    if (has_members && is_excused(sema, field.name))
        return sema_error_expr(sema, field.location);
    REPORT(sema, field.location, DIAG_no_such_member, spell(sema, base->type), field.name->text);
    if (has_members)
        diag_respell(sema->diagnostics, field.location,
                     nearest_member(sema, type_struct_info(sema->types, base->type), field.name));
    return sema_error_expr(sema, field.location);
}

static Expr *array_length(Sema *sema, Location location, Expr *base)
{
    ArrayType *array = type_array_info(sema->types, base->type);
    sema_require(sema, location, FEATURE_array_values);
    switch (array->size.sizing) {
    case SIZE_LITERAL: return make_integer(sema, location, SCALAR_INT, array->size.length);
    case SIZE_SPECIALIZED: return specialized_length(sema, &array->size);
    default: break;
    }
    const Qualifiers *qualifiers = expr_declared_qualifiers(sema->types, base);
    if (array->size.sizing == SIZE_RUNTIME && base->kind == EXPR_MEMBER &&
        qualifiers->storage == STORAGE_BUFFER && type_kind(base->operand->type) != KIND_REFERENCE)
        return make_unary(sema, location, EXPR_LENGTH, TYPE_INT, base);
    if (is_sample_mask(qualifiers))
        return make_integer(sema, location, SCALAR_INT, (limit(sema, LIMIT_MaxSamples) + 31) / 32);
    return fail_on(sema, base, location, DIAG_length_unknown,
                   is_arrayed_io(sema, base) ? "the stage's layout" : "a size");
}

/* length64() of GL_EXT_shader_64bit_indexing. */
static Expr *wide_length(Sema *sema, Expr *base, Identifier method, uint32_t argument_count)
{
    method.name = name_intern_string(sema->compilation->names, "length");
    Expr *length = sema_method(sema, base, method, argument_count);
    if (length->kind == EXPR_LENGTH && type_is_array(base->type))
        length->type = TYPE_SCALAR(SCALAR_INT64);
    return expr_is_error(length) ? length : convert_components(sema, length, SCALAR_INT64);
}

Expr *sema_method(Sema *sema, Expr *base, Identifier method, uint32_t argument_count)
{
    if (expr_is_error(base))
        return base;
    if (name_is(method.name, "length64") && has_extension(sema, GL_EXT_shader_64bit_indexing))
        return wide_length(sema, base, method, argument_count);
    bool has_length = type_is_array(base->type) ||
                      (type_has_components(sema->types, base->type) && !type_is_scalar(base->type));
    if (!name_is(method.name, "length") || !has_length) {
        REPORT(sema, method.location, DIAG_no_such_method, spell(sema, base->type),
               method.name->text);
        suggest_successor(sema, method.name->text, NO_LOCATION);
        return sema_error_expr(sema, method.location);
    }
    if (argument_count)
        REPORT(sema, method.location, DIAG_argument_count, "length", 0, argument_count);
    if (type_is_array(base->type))
        return array_length(sema, method.location, base);
    if (!type_is_numeric(base->type))
        return parameterized_length(sema, method.location, base);
    sema_require(sema, method.location, FEATURE_vector_length);
    return make_integer(sema, method.location, SCALAR_INT, type_length(sema->types, base->type));
}
