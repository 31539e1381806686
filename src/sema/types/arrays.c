/* Array sizes in declarations. */
#include "sema/constants/constants.h"
#include "sema/io/io.h"
#include "sema/nodes.h"
#include "sema/types/types.h"

/* Passes recurse through arrays and structs. */
enum { MAX_TYPE_DEPTH = 64 };

/* Arrays sized by one specialization constant have the same type, so they share one node. */
static const Expr *shared_size_node(Sema *sema, const Expr *size)
{
    if (size->kind != EXPR_VARIABLE)
        return size;
    HashProbe probe =
        hash_index_probe(&sema->size_constant_index, hash_mix(0, size->variable->index));
    for (uint32_t entry; (entry = hash_index_next(&sema->size_constant_index, &probe));) {
        if (sema->size_constants.items[entry - 1]->variable == size->variable)
            return sema->size_constants.items[entry - 1];
    }
    VECTOR_PUSH(sema->arena, &sema->size_constants, size);
    hash_index_insert(sema->arena, &sema->size_constant_index, probe.hash,
                      sema->size_constants.count);
    return size;
}

/* An expression whose default is no size is taken to be always specialized, and counts as 1. */
ArraySize specialized_size(Sema *sema, const Expr *size)
{
    const Scalar *value = default_value(sema, size);
    bool is_declared = size->kind == EXPR_VARIABLE && size->variable->value;
    bool is_usable = value && (is_declared || (value->i > 0 && value->i <= INT32_MAX));
    return (ArraySize){SIZE_SPECIALIZED, is_usable ? (uint32_t)value->u : 1,
                       shared_size_node(sema, size),
                       size->kind == EXPR_VARIABLE ? size->location : NO_LOCATION};
}

ArraySize sema_array_size(Sema *sema, Expr *size)
{
    ArraySize result = {.sizing = size ? SIZE_LITERAL : SIZE_IMPLICIT, .length = size ? 1 : 0};
    int64_t length = 1;
    if (!size)
        return result;
    if (expr_is_specialized(size) && type_is_integer_scalar(size->type)) {
        if (!check_module_constant(sema, size, "an array's size"))
            return result;
        result = specialized_size(sema, size);
        length = result.length;
    } else if (!constant_integer(sema, size, "an array's size", &length)) {
        return result;
    }
    if (length <= 0 || length > INT32_MAX)
        fail_on(sema, size, size->location, DIAG_array_size_out_of_range);
    else
        result.length = (uint32_t)length;
    return result;
}

bool check_type_depth(Sema *sema, Location location, TypeId type)
{
    if (type_depth(sema->types, type) <= MAX_TYPE_DEPTH)
        return true;
    REPORT(sema, location, DIAG_type_depth_limit, MAX_TYPE_DEPTH);
    return false;
}

TypeId sema_array_type(Sema *sema, Location location, TypeId element, const ArraySizes *sizes)
{
    if (element == TYPE_ERROR || sizes->count == 0)
        return element;
    if (sizes->count > 1 || type_is_array(element))
        sema_require(sema, location, FEATURE_arrays_of_arrays);
    for (uint32_t i = sizes->count; i-- > 0;)
        element = type_array(sema->types, element, sizes->items[i]);
    return check_type_depth(sema, location, element) ? element : TYPE_ERROR;
}

TypeId declarator_type(Sema *sema, const WrittenType *type, const Declarator *declarator)
{
    TypeId element = type->type;
    if (!type_is_array(element) && declarator->sizes.count == 0)
        return element;
    if (type_is_array(element))
        sema_require(sema, type->location, FEATURE_array_values);
    if (type_is_unsized_array(sema->types, element))
        element = type_unsized_array(sema->types, type_element(sema->types, element));
    return sema_array_type(sema, declarator->id.location, element, &declarator->sizes);
}

TypeId adopt_array_sizes(Sema *sema, TypeId type, TypeId model)
{
    if (!type_is_array(type) || !type_is_array(model))
        return type;
    const ArrayType *own = type_array_info(sema->types, type);
    const ArrayType *other = type_array_info(sema->types, model);
    TypeId element = adopt_array_sizes(sema, own->element, other->element);
    if (own->size.sizing == SIZE_IMPLICIT)
        return type_array(sema->types, element, other->size);
    return element == own->element ? type : type_array(sema->types, element, own->size);
}

bool require_sized(Sema *sema, Location location, TypeId type)
{
    for (; type_is_array(type); type = type_element(sema->types, type)) {
        if (type_is_unsized_array(sema->types, type)) {
            REPORT(sema, location, DIAG_array_size_required);
            return false;
        }
    }
    return true;
}

bool require_sized_elements(Sema *sema, Location location, TypeId type)
{
    return !type_is_array(type) || require_sized(sema, location, type_element(sema->types, type));
}

void resize_array(Sema *sema, Identifier id, TypeId array, TypeId redeclared)
{
    ArrayType *known = type_array_info(sema->types, array);
    const ArrayType *wanted = type_array_info(sema->types, redeclared);
    const char *fault = NULL;
    if (!types_equal(sema->types, known->element, wanted->element))
        fault = "its elements have another type";
    else if (wanted->size.sizing == SIZE_IMPLICIT)
        return;
    else if (known->size.sizing != SIZE_IMPLICIT && known->size.length != wanted->size.length)
        fault = "it already has another size";
    else if (known->size.length > wanted->size.length)
        fault = "it has been indexed beyond that size";
    if (fault)
        REPORT(sema, id.location, DIAG_invalid_redeclaration, id.name->text, fault);
    else if (known->size.sizing == SIZE_IMPLICIT)
        known->size = wanted->size;
}

/* Whether ESSL lets an array be declared without a size: the stage or the application gives it. */
static bool may_stay_unsized(const Sema *sema, const Qualifiers *qualifiers)
{
    bool is_resource = storage_is_resource(qualifiers->storage);
    return qualifiers_are_arrayed_io(qualifiers, sema->dialect->stage) ||
           (is_resource && has_feature(sema, FEATURE_runtime_descriptor_arrays)) ||
           qualifiers_have(qualifiers, QUALIFIER_DESCRIPTOR_HEAP);
}

void check_declared_array(Sema *sema, const Variable *variable)
{
    if (qualifiers_have(&variable->qualifiers, QUALIFIER_PER_VIEW) && in_stage(sema, IN_MESH) &&
        !type_is_block(sema->types, variable->type))
        size_view_dimension(sema, variable->location, type_element(sema->types, variable->type));
    require_sized_elements(sema, variable->location, variable->type);
    if (is_es(sema) && !may_stay_unsized(sema, &variable->qualifiers))
        require_sized(sema, variable->location, variable->type);
}
