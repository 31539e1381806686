/* Spells out each overload, variable and constant that a dialect has. */
#include "builtins/listing.h"

#include "builtins/function_rows.h"
#include "builtins/texture.h"
#include "lang/keywords.h"
#include "types/spelling.h"

typedef struct Listing {
    Text *text;
    Compilation *compilation;
    const Dialect *dialect;
    /* The overload being written: */
    const char *name;
    const FunctionRow *row;
    Binding binding;
} Listing;

static void write_word(Listing *listing, bool is_wanted, const char *word)
{
    if (is_wanted)
        text_format(listing->text, "%s ", word);
}

static void write_precision(Listing *listing, unsigned precision)
{
    if (precision != PRECISION_NONE)
        write_word(listing, true, keyword_spelling(ROLE_PRECISION, precision));
}

static void write_alternatives(Listing *listing, const char *before, ExtensionList list)
{
    for (unsigned i = 0; list && list[i]; i++)
        text_format(listing->text, "%s%s", i ? " or " : before, extension_name((Extension)list[i]));
}

/* Ends a declaration, with the extensions that it needs. */
static void write_end(Listing *listing, Permission permission, ExtensionList also_needs)
{
    if (dialect_since(listing->dialect, permission.core.es, permission.core.desktop))
        permission.extensions = NULL;
    text_append_char(listing->text, ';');
    write_alternatives(listing, " // ", permission.extensions);
    write_alternatives(listing, permission.extensions ? ", and " : " // ", also_needs);
    text_append_char(listing->text, '\n');
}

/* Functions */

/* Stands for every type of the family with such components. */
static TypeId any_of_family(Listing *listing, TypeFamily family, ScalarKind scalar)
{
    return type_parameterized(listing->compilation->types,
                              &(ParameterizedType){.family = family, .scalar = scalar});
}

static TypeId element_type(Listing *listing, const Pattern *pattern)
{
    if (pattern->kind == PATTERN_FAMILY)
        return any_of_family(listing, (TypeFamily)pattern->value, SCALAR_FLOAT);
    Pattern element = *pattern;
    element.array_length = 0;
    TypeId argument = pattern->kind == PATTERN_IMAGE ? listing->binding.image : TYPE_ERROR;
    return function_bound_type(listing->compilation->types, listing->row, &element,
                               &listing->binding, argument);
}

static void write_pattern(Listing *listing, const Pattern *pattern)
{
    write_precision(listing, pattern_precision(listing->dialect, pattern));
    const char *spelling =
        pattern->kind == PATTERN_ANY
            ? "any"
            : type_spelling(listing->compilation->types, element_type(listing, pattern));
    text_append_bytes(listing->text, spelling,
                      strcspn(spelling, pattern->kind == PATTERN_FAMILY ? "<" : ""));
    if (pattern->array_length == ANY_LENGTH)
        text_append(listing->text, "[]");
    else if (pattern->array_length)
        text_format(listing->text, "[%d]", pattern->array_length);
}

static void write_parameter(Listing *listing, unsigned index)
{
    const ParameterRow *parameter = function_parameter(listing->row, index);
    write_word(listing, parameter->flags & (PARAMETER_CONSTANT | PARAMETER_LITERAL), "const");
    write_word(listing, parameter->memory & MEMORY_READONLY, "readonly");
    write_word(listing, parameter->memory & MEMORY_WRITEONLY, "writeonly");
    write_word(listing, parameter->direction == DIRECTION_OUT, "out");
    write_word(listing, parameter->direction == DIRECTION_INOUT, "inout");
    write_pattern(listing, &parameter->pattern);
    text_format(listing->text, " %s", function_parameter_name(listing->row, index));
}

static void write_overload(Listing *listing)
{
    const FunctionRow *row = listing->row;
    write_pattern(listing, &function_result(row)->pattern);
    text_format(listing->text, " %s(", listing->name);
    for (unsigned i = 0; i < row->parameter_count; i++) {
        if (element_type(listing, &function_parameter(row, i)->pattern) == TYPE_VOID)
            continue;
        text_append(listing->text, i ? ", " : "");
        write_parameter(listing, i);
    }
    text_append(listing->text, row->flags & ROW_VARIADIC ? ", ...)" : ")");
    write_end(listing, table_permission(listing->dialect, row->permission),
              table_extensions(row->also_needs));
}

/* Not every combination of a dimension and flags is a type of the language. */
static bool has_spelling(Listing *listing, TypeId image)
{
    const char *spelling = type_spelling(listing->compilation->types, image);
    const TypeName *named =
        type_name_find(name_intern_string(listing->compilation->names, spelling));
    return named && named->type == image;
}

static void write_for_images(Listing *listing)
{
    uint32_t classes = function_parameter(listing->row, 0)->pattern.value;
    unsigned image_class = 0;
    while (!has_bit(classes, image_class))
        image_class++;
    for (unsigned dim = DIM_NONE; dim <= DIM_BUFFER; dim++) {
        for (uint32_t flags = 0; flags <= IMAGE_FLAGS; flags += IMAGE_ARRAYED) {
            TypeId image = TYPE_IMAGE(image_class, listing->binding.scalar, dim, flags);
            listing->binding.image = image;
            if (has_spelling(listing, image) && listing->row->shapes & texture_shape_bit(image))
                write_overload(listing);
        }
    }
}

static void write_for_family(Listing *listing, RowFlag flag, TypeFamily family)
{
    if (!(listing->row->flags & flag))
        return;
    listing->binding.long_vector = any_of_family(listing, family, listing->binding.scalar);
    write_overload(listing);
}

static void write_for_sizes(Listing *listing)
{
    const FunctionRow *row = listing->row;
    Binding *binding = &listing->binding;
    for (binding->columns = 1; row->columns >> binding->columns; binding->columns++) {
        for (binding->rows = 1; row->rows >> binding->rows; binding->rows++) {
            if (has_bit(row->columns, binding->columns) && has_bit(row->rows, binding->rows))
                write_overload(listing);
        }
    }
    write_for_family(listing, ROW_LONG_VECTORS, FAMILY_LONG_VECTOR);
    write_for_family(listing, ROW_COOPERATIVE_VECTORS, FAMILY_COOPERATIVE_VECTOR);
}

static void write_row(Listing *listing, const FunctionRow *row)
{
    listing->row = row;
    for (ScalarKind scalar = 0; scalar < SCALAR_COUNT; scalar++) {
        listing->binding = (Binding){.scalar = scalar};
        if (has_bit(row->scalars, scalar))
            (row->flags & ROW_TAKES_IMAGE ? write_for_images : write_for_sizes)(listing);
    }
}

static void write_functions(Listing *listing)
{
    const NamedRows *family = NULL;
    for (uint32_t index = 0; (family = function_family(index)); index++) {
        listing->name = table_string(family->name);
        for (unsigned i = 0; i < family->rows.count; i++) {
            const FunctionRow *row = function_row(family->rows.first + i);
            if (table_is_visible(listing->dialect, row->audience))
                write_row(listing, row);
        }
    }
}

/* Variables */

static void write_value(Listing *listing, TypeId type, const Scalar *value)
{
    bool is_vector = type_is_vector(type);
    text_append(listing->text, " = ");
    if (is_vector)
        text_format(listing->text, "%s(", type_spelling(listing->compilation->types, type));
    for (unsigned i = 0; i < type_rows(type); i++) {
        if (type == TYPE_BOOL)
            text_append(listing->text, value[i].i ? "true" : "false");
        else
            text_format(listing->text, "%s%lld", i ? ", " : "", (long long)value[i].i);
    }
    text_append(listing->text, is_vector ? ")" : "");
}

static void write_declaration(Listing *listing, const Qualifiers *qualifiers, TypeId type,
                              const Name *name, const Scalar *value);

static void write_members(Listing *listing, const StructType *info)
{
    text_format(listing->text, "%s {\n", info->name->text);
    for (const Member *member = info->members; member < info->members + info->member_count;
         member++) {
        text_append(listing->text, "    ");
        write_declaration(listing, &member->qualifiers, member->type, member->name, NULL);
    }
    text_append_char(listing->text, '}');
}

static void write_declaration(Listing *listing, const Qualifiers *qualifiers, TypeId type,
                              const Name *name, const Scalar *value)
{
    const TypeTable *types = listing->compilation->types;
    TypeId element = type_without_arrays(types, type);
    const char *spelling = type_spelling(types, type);
    size_t element_length = strcspn(spelling, "[");
    write_precision(listing, qualifiers->precision);
    if (type_is_struct(element) && type_struct_info(types, element)->is_block)
        write_members(listing, type_struct_info(types, element));
    else
        text_append_bytes(listing->text, spelling, element_length);
    if (name)
        text_format(listing->text, " %s%s", name->text, spelling + element_length);
    if (value)
        write_value(listing, type, value);
    write_end(listing, qualifiers->builtin ? qualifiers->builtin->permission : (Permission){0},
              NULL);
}

static void write_entity(Listing *listing, const Name *name)
{
    Compilation *compilation = listing->compilation;
    TypeId type = builtin_make_struct(compilation, listing->dialect, name);
    if (type != TYPE_ERROR) {
        text_append(listing->text, "struct ");
        write_members(listing, type_struct_info(compilation->types, type));
        write_end(listing, (Permission){0}, NULL);
    }
    const Variable *variable = builtin_make_variable(compilation, listing->dialect, name);
    if (!variable)
        return;
    /* Each member of an anonymous block leads to it. */
    if (!variable->name &&
        type_struct_info(compilation->types, variable->type)->members[0].name != name)
        return;
    const Qualifiers *qualifiers = &variable->qualifiers;
    write_word(listing, qualifiers->flags & QUALIFIER_PATCH, "patch");
    write_word(listing, true, keyword_spelling(ROLE_STORAGE, qualifiers->storage));
    write_declaration(listing, qualifiers, variable->type, variable->name, variable->value);
}

void builtins_write(Text *text, Arena *scratch, const Dialect *dialect, const Limits *limits)
{
    NameTable names = {.arena = scratch};
    TypeTable types = {.arena = scratch};
    Compilation compilation = {
        .arena = scratch, .names = &names, .types = &types, .limits = limits};
    Listing listing = {.text = text, .compilation = &compilation, .dialect = dialect};
    text_format(text, "// The built-ins of the %s stage in %s %d\n", stage_name(dialect->stage),
                dialect_is_es(dialect) ? "ESSL" : "GLSL", dialect->version);
    const char *name = NULL;
    for (uint32_t i = 0; (name = builtin_variable_name(i)); i++)
        write_entity(&listing, name_intern_string(&names, name));
    write_functions(&listing);
}
