/* The types that a stage's inputs and outputs may have. */
#include "sema/io/io.h"
#include "sema/qualifiers/qualifiers.h"

/* `patch` is refused by its stage. */
#define SAMPLING_QUALIFIERS ((QUALIFIERS_AUXILIARY & ~QUALIFIER_PATCH) | QUALIFIERS_INTERPOLATION)

static bool must_be_flat(const Sema *sema, const Qualifiers *qualifiers, TypeId type)
{
    bool is_checked_side = qualifiers->storage == STORAGE_IN
                               ? in_stage(sema, IN_FRAGMENT)
                               : in_stage(sema, IN_VERTEX) && sema->dialect->version == 300;
    return is_checked_side && contains(sema, type, CONTAINS_INTEGER | CONTAINS_DOUBLE) &&
           !qualifiers_have(qualifiers, QUALIFIER_FLAT | QUALIFIER_EXPLICIT_INTERPOLATION |
                                            QUALIFIERS_PER_VERTEX) &&
           !qualifiers->builtin;
}

static const char *vertex_input_fault(Sema *sema, Location location, const Qualifiers *qualifiers,
                                      TypeId type)
{
    forbid_flags(sema, location, qualifiers, SAMPLING_QUALIFIERS, "a vertex input");
    if (type_is_array(type))
        sema_require(sema, location, FEATURE_vertex_input_arrays);
    if (contains(sema, type, CONTAINS_DOUBLE))
        sema_require(sema, location, FEATURE_double_vertex_inputs);
    return contains(sema, type, CONTAINS_STRUCT) ? "a vertex input is never a struct" : NULL;
}

static const char *fragment_output_fault(Sema *sema, Location location,
                                         const Qualifiers *qualifiers, TypeId type)
{
    forbid_flags(sema, location, qualifiers, SAMPLING_QUALIFIERS, "a fragment output");
    if (contains(sema, type, CONTAINS_STRUCT | CONTAINS_MATRIX))
        return "a fragment output is never a struct or a matrix";
    return contains(sema, type, CONTAINS_64_BIT) ? "a fragment output is never 64 bits wide" : NULL;
}

static const char *es_nesting_fault(const Sema *sema, TypeId type)
{
    if (!is_es(sema) || !in_stage(sema, IN_VERTEX | IN_FRAGMENT))
        return NULL;
    return type_depth(sema->types, type) > 1 ? "in ESSL its arrays and structs cannot nest" : NULL;
}

/* What no stage can take or give, in a block or outside one. */
static const char *content_fault(const Sema *sema, const Qualifiers *qualifiers, TypeId type)
{
    if (contains(sema, type, CONTAINS_REFERENCE))
        return "a buffer reference cannot pass between stages; pass its address as a uvec2";
    if (contains(sema, type, CONTAINS_BFLOAT16 | CONTAINS_SMALL_FLOAT))
        return "bfloat16_t and the floats of 8 bits or fewer cannot pass between stages";
    if (contains(sema, type,
                 CONTAINS_LONG_VECTOR | CONTAINS_COOPERATIVE | CONTAINS_TENSOR_ADDRESSING))
        return "long vectors, cooperative types and tensor layouts cannot pass between stages";
    return contains(sema, type, CONTAINS_BOOL) && !qualifiers->spirv ? "it is or holds a bool"
                                                                     : NULL;
}

static const char *interface_fault(Sema *sema, Location location, const Qualifiers *qualifiers,
                                   TypeId type)
{
    bool is_input = qualifiers->storage == STORAGE_IN;
    const char *fault = content_fault(sema, qualifiers, type);
    if (fault)
        return fault;
    if (is_input && in_stage(sema, IN_COMPUTE) && !qualifiers->spirv)
        return "a compute shader has none of its own";
    if (is_input && in_stage(sema, IN_VERTEX))
        fault = vertex_input_fault(sema, location, qualifiers, type);
    else if (!is_input && in_stage(sema, IN_FRAGMENT))
        fault = fragment_output_fault(sema, location, qualifiers, type);
    else if (contains(sema, type, CONTAINS_STRUCT))
        sema_require(sema, location, FEATURE_struct_io);
    return fault || qualifiers_are_arrayed_io(qualifiers, sema->dialect->stage)
               ? fault
               : es_nesting_fault(sema, type);
}

void check_interface_member(Sema *sema, Location location, const Qualifiers *qualifiers,
                            TypeId type)
{
    const char *fault = content_fault(sema, qualifiers, type);
    if (fault)
        REPORT(sema, location, DIAG_invalid_interface_type, spell(sema, type),
               qualifiers->storage == STORAGE_IN ? "input" : "output", fault);
    else if (must_be_flat(sema, qualifiers, type))
        REPORT(sema, location, DIAG_member_not_flat, spell(sema, type));
}

void check_interface_type(Sema *sema, Location location, const Qualifiers *qualifiers, TypeId type)
{
    bool is_input = qualifiers->storage == STORAGE_IN;
    const char *fault = interface_fault(sema, location, qualifiers, type);
    if (fault)
        REPORT(sema, location, DIAG_invalid_interface_type, spell(sema, type),
               is_input ? "input" : "output", fault);
    if (contains(sema, type, CONTAINS_INT8))
        sema_require(sema, location, FEATURE_int8_arithmetic);
    if (contains(sema, type, CONTAINS_INTEGER))
        sema_require(sema, location, FEATURE_integer_io);
    if (!fault && must_be_flat(sema, qualifiers, type))
        REPORT(sema, location, DIAG_must_be_flat, spell(sema, type));
    forbid_flags(sema, location, qualifiers, QUALIFIER_PER_TASK, "a variable outside a block");
    if (!qualifiers_have(qualifiers, QUALIFIER_PATCH) || !in_stage(sema, IN_TESSELLATION))
        return;
    forbid_flags(sema, location, qualifiers, QUALIFIERS_INTERPOLATION, "a patch variable");
    if (is_input == in_stage(sema, IN_TESS_CONTROL))
        forbid_flags(sema, location, qualifiers, QUALIFIER_PATCH,
                     is_input ? "this stage's inputs" : "this stage's outputs");
}
