/* Goes through the generics of a built-in's rows, but leaves sizes and texels open where it can. */
#include "query/signatures/forms.h"

#include "builtins/texture.h"
#include "lang/features.h"
#include "types/spelling.h"

enum { COMMON_TEXELS = 1 << SCALAR_FLOAT | 1 << SCALAR_INT | 1 << SCALAR_UINT };

typedef struct Walk {
    Form form;
    ArgumentTypes arguments;
    bool available;
    FormVisitor *visit;
    void *user;
    bool has_ended;
} Walk;

TypeId form_element_type(const Form *form, const Pattern *pattern)
{
    Pattern element = *pattern;
    element.array_length = 0;
    TypeId argument = pattern->kind == PATTERN_IMAGE ? form->binding.image : TYPE_ERROR;
    return function_bound_type(form->language->types, form->row, &element, &form->binding,
                               argument);
}

static Needs needs_of_row(const Language *language, const FunctionRow *row)
{
    Needs needs = {.reach = table_reach(language->dialect, row->audience)};
    needs_add_permission(&needs, table_specified_permission(language->dialect, row->permission));
    needs_add_permission(&needs, (Permission){.extensions = table_extensions(row->also_needs)});
    return needs;
}

static void offer(Walk *walk)
{
    Form *form = &walk->form;
    if (walk->has_ended)
        return;
    form->needs = needs_of_row(form->language, form->row);
    for (unsigned i = 0; i < form->row->parameter_count; i++)
        needs_add_type(&form->needs, form->language,
                       form_element_type(form, &function_parameter(form->row, i)->pattern));
    if (form->needs.reach.stages && needs_are_met(&form->needs, form->language) == walk->available)
        walk->has_ended = !walk->visit(form, walk->user);
}

/* Images */

/* `gvec4` can say what the texels are, but nothing says it of a scalar. */
static bool can_leave_texels_open(const FunctionRow *row)
{
    for (unsigned i = 1; i < row->parameter_count; i++) {
        const Pattern *pattern = &function_parameter(row, i)->pattern;
        if (pattern->kind != PATTERN_BY_IMAGE && pattern->scalar >= SCALAR_COUNT)
            return false;
    }
    return (row->scalars & COMMON_TEXELS) == COMMON_TEXELS;
}

static bool takes_image(const FunctionRow *row, uint32_t classes, TypeId type)
{
    return type_kind(type) == KIND_IMAGE && has_bit(classes, image_class(type)) &&
           (row->shapes & texture_shape_bit(type));
}

static void offer_images(Walk *walk, bool of_two_dimensions)
{
    Form *form = &walk->form;
    ScalarKind scalar = form->binding.scalar;
    uint32_t classes = function_parameter(form->row, 0)->pattern.value;
    bool is_open = has_bit(COMMON_TEXELS, scalar) && can_leave_texels_open(form->row);
    TypeId given = walk->arguments.count ? walk->arguments.items[0] : TYPE_ERROR;
    const TypeName *named = NULL;
    for (uint32_t i = 0; !walk->has_ended && (named = type_name_at(i)); i++) {
        TypeId image = named->type;
        if (type_scalar(image) != scalar || (image_dim(image) == DIM_2D) != of_two_dimensions ||
            !takes_image(form->row, classes, image) ||
            (is_open && scalar != SCALAR_FLOAT && image != given))
            continue;
        form->binding.image = image;
        form->has_any_texels = is_open && image != given &&
                               !image_has(image, IMAGE_SHADOW | IMAGE_EXTERNAL | IMAGE_YUV);
        offer(walk);
    }
}

/* Sizes */

/* Returns whether the size is left open. */
static bool settle_size(uint8_t *size, unsigned allowed)
{
    if (*size && has_bit(allowed, *size))
        return false;
    for (*size = 1; !has_bit(allowed, *size);)
        ++*size;
    return allowed >> *size > 1;
}

static void offer_long_vector(Walk *walk, TypeId given, TypeFamily family, Feature feature)
{
    Form *form = &walk->form;
    const Language *language = form->language;
    if (!feature_available(feature, language->dialect, language->extensions))
        return;
    ParameterizedType any = {.family = family, .scalar = form->binding.scalar};
    form->binding.long_vector = type_is_family(language->types, given, family)
                                    ? given
                                    : type_parameterized(language->types, &any);
    form->has_any_rows = false;
    offer(walk);
}

static void offer_sizes(Walk *walk)
{
    Form *form = &walk->form;
    const FunctionRow *row = form->row;
    Binding *binding = &form->binding;
    for (unsigned i = 0; i < walk->arguments.count && i < row->parameter_count; i++)
        pattern_deduce(form->language->types, &function_parameter(row, i)->pattern,
                       walk->arguments.items[i], binding);
    TypeId long_vector = binding->long_vector;
    binding->long_vector = TYPE_ERROR;
    if (row->rows > 1) {
        form->has_any_rows = settle_size(&binding->rows, row->rows);
        form->has_any_columns = settle_size(&binding->columns, row->columns);
        offer(walk);
    }
    if (row->flags & ROW_LONG_VECTORS)
        offer_long_vector(walk, long_vector, FAMILY_LONG_VECTOR, FEATURE_long_vector_type);
    if (row->flags & ROW_COOPERATIVE_VECTORS)
        offer_long_vector(walk, long_vector, FAMILY_COOPERATIVE_VECTOR,
                          FEATURE_cooperative_vector_type);
}

/* Rows */

/* Most families are of extensions that are not enabled, which this finds out quickly. */
static bool may_have_forms(const Walk *walk, const FunctionRow *row)
{
    const Language *language = walk->form.language;
    if (!walk->available)
        return table_reach(language->dialect, row->audience).stages != 0;
    if (!table_is_visible(language->dialect, row->audience))
        return false;
    Permission permission = table_specified_permission(language->dialect, row->permission);
    return language_permits(language, permission.core, permission.extensions);
}

static void offer_scalar(Walk *walk, Span rows, ScalarKind scalar)
{
    Form *form = &walk->form;
    for (unsigned i = 0; i < rows.count && !walk->has_ended; i++) {
        form->row = function_row(rows.first + i);
        if (!has_bit(form->row->scalars, scalar) || !may_have_forms(walk, form->row))
            continue;
        form->binding = (Binding){.scalar = scalar, .has_scalar = true};
        form->has_any_rows = form->has_any_columns = form->has_any_texels = false;
        if (form->row->flags & ROW_TAKES_IMAGE) {
            offer_images(walk, true);
            offer_images(walk, false);
        } else {
            offer_sizes(walk);
        }
    }
}

void forms_visit(const Language *language, const NamedRows *family, ArgumentTypes arguments,
                 bool available, FormVisitor *visit, void *user)
{
    /* A row without a generic scalar counts as one of bool. */
    static const uint8_t commonest[] = {SCALAR_FLOAT, SCALAR_BOOL, SCALAR_INT, SCALAR_UINT,
                                        SCALAR_DOUBLE};
    Walk walk = {.form = {.language = language, .name = table_string(family->name)},
                 .arguments = arguments,
                 .available = available,
                 .visit = visit,
                 .user = user};
    uint32_t scalars = 0;
    for (unsigned i = 0; i < family->rows.count; i++) {
        const FunctionRow *row = function_row(family->rows.first + i);
        if ((row->scalars & ~scalars) && may_have_forms(&walk, row))
            scalars |= row->scalars;
    }
    for (unsigned i = 0; scalars && !walk.has_ended; i++) {
        ScalarKind scalar =
            (ScalarKind)(i < COUNT_OF(commonest) ? commonest[i] : i - COUNT_OF(commonest));
        if (has_bit(scalars, scalar))
            offer_scalar(&walk, family->rows, scalar);
        scalars &= ~(1U << scalar);
    }
}
