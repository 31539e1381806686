/* Looks declarations up by the name that other shaders know them by, and says how two differ. */
#include "link/matching.h"
#include "types/spelling.h"

/* Each kind of block has a name space of its own; all other globals share one. */
static uint32_t name_space_of(const Matcher *matcher, const Variable *variable)
{
    if (!global_block(matcher->compilation, variable))
        return STORAGE_COUNT;
    return matcher->relation == OUTPUT_TO_INPUT ? STORAGE_OUT : variable->qualifiers.storage;
}

static uint32_t hash_of(const Matcher *matcher, const Variable *variable)
{
    const Name *name = global_name(matcher->compilation, variable);
    return hash_mix(hash_mix(0, name->id), name_space_of(matcher, variable));
}

Variable *matcher_find(Matcher *matcher, Variable *variable)
{
    const Compilation *compilation = matcher->compilation;
    HashProbe probe = hash_index_probe(&matcher->index, hash_of(matcher, variable));
    for (uint32_t entry; (entry = hash_index_next(&matcher->index, &probe));) {
        Variable *known = matcher->declarations.items[entry - 1];
        if (global_name(compilation, known) == global_name(compilation, variable) &&
            name_space_of(matcher, known) == name_space_of(matcher, variable)) {
            VECTOR_PUSH(compilation->arena, &matcher->matches, (Match){known, variable});
            return known;
        }
    }
    return NULL;
}

/* `variable` puts the name at global scope, as its own or as that of a member. */
static void add_global_name(Matcher *matcher, Variable *variable, const Name *name,
                            Location location)
{
    Compilation *compilation = matcher->compilation;
    const Variable *other = name_map_get(&matcher->global_names, name);
    name_map_set(compilation->arena, &matcher->global_names, name, variable);
    if (!other || other->qualifiers.storage != variable->qualifiers.storage)
        return;
    if (variable->name || other->name)
        diag_report(compilation->diagnostics, location, DIAG_linked_name_clash, name->text,
                    global_name(compilation, other->name ? variable : other)->text);
    else
        diag_report(compilation->diagnostics, location, DIAG_linked_member_name_clash, name->text,
                    global_name(compilation, other)->text,
                    global_name(compilation, variable)->text);
    diag_report(compilation->diagnostics, other->location, DIAG_other_declaration);
}

void matcher_add(Matcher *matcher, Variable *variable)
{
    Arena *arena = matcher->compilation->arena;
    VECTOR_PUSH(arena, &matcher->declarations, variable);
    hash_index_insert(arena, &matcher->index, hash_of(matcher, variable),
                      matcher->declarations.count);
    /* gl_Position is a variable before GLSL 1.50, and a member since. */
    if (global_is_builtin(matcher->compilation, variable))
        return;
    const StructType *block = global_block(matcher->compilation, variable);
    if (!block)
        add_global_name(matcher, variable, variable->name, variable->location);
    for (uint32_t i = 0; block && !variable->name && i < block->member_count; i++)
        add_global_name(matcher, variable, block->members[i].name, block->members[i].location);
}

/* An unsized array that another shader sizes stays implicit, for `settle_array_sizes`. */
static void adopt_size(ArrayType *array, const ArrayType *other)
{
    if (array->size.sizing < SIZE_IMPLICIT)
        return;
    if (other->size.length > array->size.length)
        array->size.length = other->size.length;
    if (other->size.sizing < SIZE_IMPLICIT) {
        array->size.sizing = SIZE_IMPLICIT;
        array->indexed_dynamically = false;
    } else {
        array->indexed_dynamically |= other->indexed_dynamically;
    }
}

static void share_size(const TypeTable *types, TypeId a, TypeId b)
{
    if (!type_is_array(a) || !type_is_array(b))
        return;
    adopt_size(type_array_info(types, a), type_array_info(types, b));
    adopt_size(type_array_info(types, b), type_array_info(types, a));
}

static void share_sizes(const Compilation *compilation, Match match)
{
    share_size(compilation->types, match.first->type, match.second->type);
    const StructType *a = global_block(compilation, match.first);
    const StructType *b = global_block(compilation, match.second);
    for (uint32_t i = 0; a && i < a->member_count && i < b->member_count; i++)
        share_size(compilation->types, a->members[i].type, b->members[i].type);
}

static bool values_differ(const Layout *a, const Layout *b, LayoutValue which)
{
    return layout_has(a, which) && layout_has(b, which) && a->values[which] != b->values[which];
}

/* These functions name the first thing that differs, or return NULL. */

static const char *placement_difference(const Layout *a, const Layout *b)
{
    if (values_differ(a, b, LAYOUT_LOCATION))
        return "location";
    if (layout_has(a, LAYOUT_LOCATION) && layout_has(b, LAYOUT_LOCATION) &&
        a->values[LAYOUT_COMPONENT] != b->values[LAYOUT_COMPONENT])
        return "component";
    if (layout_has(a, LAYOUT_LOCATION) && layout_has(b, LAYOUT_LOCATION) &&
        a->values[LAYOUT_INDEX] != b->values[LAYOUT_INDEX])
        return "index";
    if ((a->matrix_order == MATRIX_ROW_MAJOR) != (b->matrix_order == MATRIX_ROW_MAJOR))
        return "matrix order";
    return NULL;
}

static const char *same_stage_difference(const Qualifiers *a, const Qualifiers *b)
{
    uint64_t flags = a->flags ^ b->flags;
    if (a->storage != b->storage)
        return "storage";
    if (flags & ((QUALIFIERS_INTERPOLATION & ~QUALIFIER_SMOOTH) | QUALIFIERS_AUXILIARY))
        return "interpolation";
    if (flags & QUALIFIER_INVARIANT)
        return "'invariant'";
    return flags & QUALIFIER_PRECISE ? "'precise'" : NULL;
}

static const char *resource_difference(const Matcher *matcher, const Variable *first,
                                       const Variable *second)
{
    const Qualifiers *a = &first->qualifiers, *b = &second->qualifiers;
    if (values_differ(&a->layout, &b->layout, LAYOUT_BINDING))
        return "binding";
    if (values_differ(&a->layout, &b->layout, LAYOUT_OFFSET))
        return "offset";
    if ((a->flags ^ b->flags) & QUALIFIERS_MEMORY)
        return "memory qualifiers";
    if (!global_block(matcher->compilation, first))
        return matcher->compares_precision && a->precision != b->precision ? "precision" : NULL;
    if (a->layout.packing != b->layout.packing)
        return "packing";
    return !first->name != !second->name ? "having an instance name" : NULL;
}

static const char *variable_difference(const Matcher *matcher, const Variable *a, const Variable *b)
{
    const char *difference = placement_difference(&a->qualifiers.layout, &b->qualifiers.layout);
    if (!difference && matcher->relation == SAME_STAGE)
        difference = same_stage_difference(&a->qualifiers, &b->qualifiers);
    if (!difference && variable_is_resource(a))
        difference = resource_difference(matcher, a, b);
    size_t value_size = type_component_count(matcher->compilation->types, a->type) * sizeof(Scalar);
    if (!difference && a->value && b->value && memcmp(a->value, b->value, value_size) != 0)
        difference = "their initializers";
    return difference;
}

/* An implicit size must fit an explicit one. */
static bool check_size(const Matcher *matcher, const Name *name, Location location, TypeId a,
                       TypeId b)
{
    const TypeTable *types = matcher->compilation->types;
    if (!type_is_array(a) || type_is_unsized_array(types, a) == type_is_unsized_array(types, b))
        return true;
    uint32_t needed = type_length(types, type_is_unsized_array(types, a) ? a : b);
    uint32_t declared = type_length(types, type_is_unsized_array(types, a) ? b : a);
    if (needed > declared) {
        diag_report(matcher->compilation->diagnostics, location, DIAG_linked_size_mismatch,
                    name->text, declared, needed);
    }
    return needed <= declared;
}

static bool check_difference(const Matcher *matcher, const Name *name, Location location,
                             const char *difference)
{
    if (difference) {
        diag_report(matcher->compilation->diagnostics, location, DIAG_linked_qualifier_mismatch,
                    name->text, difference);
    }
    return !difference;
}

static bool check_members(const Matcher *matcher, const StructType *a, const StructType *b)
{
    bool offsets_are_final = !((a->contents | b->contents) & CONTAINS_UNSIZED_ARRAY);
    for (uint32_t i = 0; i < a->member_count; i++) {
        const Member *first = &a->members[i], *second = &b->members[i];
        const Layout *x = &first->qualifiers.layout, *y = &second->qualifiers.layout;
        const char *difference = offsets_are_final && values_differ(x, y, LAYOUT_OFFSET)
                                     ? "offset"
                                     : placement_difference(x, y);
        if (!check_size(matcher, second->name, second->location, first->type, second->type) ||
            !check_difference(matcher, second->name, second->location, difference))
            return false;
    }
    return true;
}

static void report_types(const Matcher *matcher, const Variable *variable, TypeId other, TypeId own)
{
    const Compilation *compilation = matcher->compilation;
    const TypeTable *types = compilation->types;
    TypeId a = type_without_arrays(types, other), b = type_without_arrays(types, own);
    if (type_is_struct(a) && type_is_struct(b) && !types_agree(types, a, b)) {
        const StructType *first = type_struct_info(types, a), *second = type_struct_info(types, b);
        if (first->name && first->name == second->name) {
            uint32_t index = type_first_different_member(types, first, second);
            const Member *member = &(index < second->member_count ? second : first)->members[index];
            diag_report(compilation->diagnostics, variable->location, DIAG_linked_member_mismatch,
                        first->name->text, member->name->text);
            return;
        }
    }
    diag_report(compilation->diagnostics, variable->location, DIAG_linked_type_mismatch,
                global_name(compilation, variable)->text, type_spelling(types, own),
                type_spelling(types, other));
}

static bool check_match(const Matcher *matcher, const Variable *first, const Variable *second)
{
    const Compilation *compilation = matcher->compilation;
    TypeId a = first->type, b = second->type;
    if (matcher->relation == OUTPUT_TO_INPUT) {
        a = global_io_type(compilation->types, first, matcher->first_stage);
        b = global_io_type(compilation->types, second, matcher->second_stage);
    }
    if (!types_agree(compilation->types, a, b)) {
        report_types(matcher, second, a, b);
        return false;
    }
    const Name *name = global_name(compilation, second);
    if (!check_size(matcher, name, second->location, a, b))
        return false;
    /* One shader may redeclare a built-in that another merely uses. */
    if (global_is_builtin(compilation, first))
        return true;
    const StructType *block = global_block(compilation, first);
    return check_difference(matcher, name, second->location,
                            variable_difference(matcher, first, second)) &&
           (!block || check_members(matcher, block, global_block(compilation, second)));
}

bool matcher_compare(Matcher *matcher)
{
    const Compilation *compilation = matcher->compilation;
    /* The first round gathers each size in the first declaration, the second hands it out. */
    for (int round = 0; matcher->relation != OUTPUT_TO_INPUT && round < 2; round++) {
        for (uint32_t i = 0; i < matcher->matches.count; i++)
            share_sizes(compilation, matcher->matches.items[i]);
    }
    bool all_agree = true;
    for (uint32_t i = 0; i < matcher->matches.count; i++) {
        Match match = matcher->matches.items[i];
        if (check_match(matcher, match.first, match.second))
            continue;
        all_agree = false;
        diag_report(compilation->diagnostics, match.first->location, DIAG_other_declaration);
    }
    return all_agree;
}
