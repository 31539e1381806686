/* Uniforms and atomic counters outside blocks, under Vulkan's relaxed rules. */
#include "ast/relaxed.h"
#include "sema/expr/expr.h"
#include "sema/extensions/extensions.h"
#include "sema/quirks/quirks.h"
#include "sema/types/types.h"

static TypeId with_uint_elements(Sema *sema, TypeId type)
{
    if (!type_is_array(type))
        return TYPE_UINT;
    const ArrayType *array = type_array_info(sema->types, type);
    return type_array(sema->types, with_uint_elements(sema, array->element), array->size);
}

static void make_counter_a_buffer_variable(Sema *sema, Variable *variable)
{
    variable->type = with_uint_elements(sema, variable->type);
    variable->qualifiers.storage = STORAGE_BUFFER;
    variable->qualifiers.flags |= QUALIFIER_COHERENT | QUALIFIER_VOLATILE;
    sema->unit->flags |= UNIT_HAS_COHERENT;
}

/* It still gives an array its size. */
static void ignore_initializer(Sema *sema, Variable *variable, const Initializer *initializer)
{
    REPORT(sema, variable->location, DIAG_uniform_initializer_ignored, variable->name->text);
    if (!contains(sema, variable->type, CONTAINS_UNSIZED_ARRAY))
        return;
    const Expr *value = initializer_value(sema, variable->type,
                                          (Precision)variable->qualifiers.precision, initializer);
    if (!expr_is_error(value))
        variable->type = adopt_array_sizes(sema, variable->type, value->type);
}

static void check_layout(Sema *sema, Variable *variable, bool is_counter)
{
    Layout *layout = &variable->qualifiers.layout;
    if (layout_has(layout, LAYOUT_LOCATION))
        REPORT(sema, variable->location, DIAG_uniform_location_ignored, variable->name->text);
    layout_clear(layout, LAYOUT_LOCATION);
    layout_clear(layout, LAYOUT_SET);
    uint32_t allowed =
        LAYOUT_BIT(OFFSET) | LAYOUT_BIT(ALIGN) | (is_counter ? LAYOUT_BIT(BINDING) : 0);
    const char *where = "a uniform outside a block";
    forbid_layout_values(sema, variable->location, layout, ~allowed, where);
    forbid_flags(sema, variable->location, &variable->qualifiers,
                 QUALIFIERS_LAYOUT | QUALIFIERS_MEMORY, where);
    if (is_counter && layout->values[LAYOUT_OFFSET] % ATOMIC_COUNTER_SIZE)
        REPORT(sema, variable->location, DIAG_misaligned_offset, layout->values[LAYOUT_OFFSET],
               ATOMIC_COUNTER_SIZE);
    bool is_placed = is_counter ? layout_has(layout, LAYOUT_BINDING)
                                : sema->dialect->target.places_default_block;
    if (!is_placed && !sema->options.auto_map_bindings)
        REPORT(sema, variable->location, DIAG_default_block_unbound, variable->name->text);
}

static void check_type(Sema *sema, const Variable *variable)
{
    if (contains(sema, variable->type, CONTAINS_ATOMIC_COUNTER))
        REPORT(sema, variable->location, DIAG_counter_in_struct, variable->name->text);
    else if (contains(sema, variable->type, CONTAINS_COOPERATIVE))
        REPORT(sema, variable->location, DIAG_cooperative_in_memory, spell(sema, variable->type),
               "in a block");
    else if (contains(sema, variable->type, CONTAINS_SUB_BYTE))
        REPORT(sema, variable->location, DIAG_sub_byte_in_memory, spell(sema, variable->type),
               "in a block");
    if (type_is_array(variable->type))
        check_declared_array(sema, variable);
}

bool declare_loose_uniform(Sema *sema, Variable *variable, const Initializer *initializer)
{
    bool is_counter =
        type_without_arrays(sema->types, variable->type) == TYPE_HANDLE(HANDLE_ATOMIC_COUNTER);
    if (variable->qualifiers.storage != STORAGE_UNIFORM ||
        !(is_counter || variable_is_loose(sema->types, variable)))
        return false;
    check_layout(sema, variable, is_counter);
    if (initializer)
        ignore_initializer(sema, variable, initializer);
    if (is_counter)
        make_counter_a_buffer_variable(sema, variable);
    check_type(sema, variable);
    if (!quirk_repeats_uniform(sema, variable)) {
        Identifier id = {variable->name, variable->location};
        declare_symbol(sema, id, SYMBOL_VARIABLE)->variable = variable;
        list_global(sema, variable);
    }
    return true;
}
