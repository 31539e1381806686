/* [[attributes]] on branches, loops and functions. */
#include "sema/constants/constants.h"

typedef enum AttributeArgument {
    TAKES_NONE,
    TAKES_COUNT,
    TAKES_POSITIVE,
    MAY_TAKE_COUNT
} AttributeArgument;

typedef struct AttributeRow {
    char spelling[32];
    Attribute attribute;
    AttributeTarget target;
    AttributeArgument argument;
    Feature feature;
} AttributeRow;

#define CONTROL_FLOW FEATURE_control_flow_attributes

static const AttributeRow rows[] = {
    {"unroll", ATTRIBUTE_UNROLL, ON_LOOP, TAKES_NONE, CONTROL_FLOW},
    {"dont_unroll", ATTRIBUTE_DONT_UNROLL, ON_LOOP, TAKES_NONE, CONTROL_FLOW},
    {"loop", ATTRIBUTE_DONT_UNROLL, ON_LOOP, TAKES_NONE, CONTROL_FLOW},
    {"flatten", ATTRIBUTE_FLATTEN, ON_BRANCH, TAKES_NONE, CONTROL_FLOW},
    {"dont_flatten", ATTRIBUTE_DONT_FLATTEN, ON_BRANCH, TAKES_NONE, CONTROL_FLOW},
    {"branch", ATTRIBUTE_DONT_FLATTEN, ON_BRANCH, TAKES_NONE, CONTROL_FLOW},
    {"dependency_infinite", ATTRIBUTE_DEPENDENCY_INFINITE, ON_LOOP, TAKES_NONE, CONTROL_FLOW},
    {"dependency_length", ATTRIBUTE_DEPENDENCY_LENGTH, ON_LOOP, TAKES_POSITIVE, CONTROL_FLOW},
    {"min_iterations", ATTRIBUTE_MIN_ITERATIONS, ON_LOOP, TAKES_COUNT, CONTROL_FLOW},
    {"max_iterations", ATTRIBUTE_MAX_ITERATIONS, ON_LOOP, TAKES_COUNT, CONTROL_FLOW},
    {"iteration_multiple", ATTRIBUTE_ITERATION_MULTIPLE, ON_LOOP, TAKES_POSITIVE, CONTROL_FLOW},
    {"peel_count", ATTRIBUTE_PEEL_COUNT, ON_LOOP, TAKES_COUNT, CONTROL_FLOW},
    {"partial_count", ATTRIBUTE_PARTIAL_COUNT, ON_LOOP, TAKES_COUNT, CONTROL_FLOW},
    {"multiple_wait_queuesQCOM", ATTRIBUTE_MULTIPLE_WAIT_QUEUES, ON_LOOP, MAY_TAKE_COUNT,
     FEATURE_wait_queues},
    {"subgroup_uniform_control_flow", ATTRIBUTE_SUBGROUP_UNIFORM_CONTROL_FLOW, ON_FUNCTION,
     TAKES_NONE, FEATURE_subgroup_uniform_control_flow},
    {"maximally_reconverges", ATTRIBUTE_MAXIMALLY_RECONVERGES, ON_FUNCTION, TAKES_NONE,
     FEATURE_maximal_reconvergence},
    {"inline", ATTRIBUTE_INLINE, ON_FUNCTION, TAKES_NONE, FEATURE_function_control},
    {"noinline", ATTRIBUTE_DONT_INLINE, ON_FUNCTION, TAKES_NONE, FEATURE_function_control},
};

static const AttributeRow *find_attribute(const Name *name)
{
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (name_is(name, rows[i].spelling))
            return &rows[i];
    }
    return NULL;
}

const char *sema_next_attribute(const Sema *sema, uint32_t *index)
{
    while (*index < COUNT_OF(rows)) {
        const AttributeRow *row = &rows[(*index)++];
        if ((row->target == ON_FUNCTION) == at_global_scope(sema) &&
            has_feature(sema, row->feature))
            return row->spelling;
    }
    return NULL;
}

void sema_add_attribute(Sema *sema, Attributes *attributes, Identifier id, Expr *argument)
{
    const AttributeRow *row = find_attribute(id.name);
    if (!row) {
        REPORT(sema, id.location, DIAG_attribute_ignored, id.name->text, "it is not known");
        return;
    }
    sema_require(sema, id.location, row->feature);
    if (row->argument != MAY_TAKE_COUNT && (row->argument == TAKES_NONE) != !argument) {
        REPORT(sema, id.location, DIAG_attribute_ignored, id.name->text,
               argument ? "it takes no argument" : "it needs an argument");
        return;
    }
    if (argument && expr_is_specialized(argument)) {
        REPORT(sema, id.location, DIAG_attribute_ignored, id.name->text,
               "its argument is a specialization constant");
        return;
    }
    int64_t value = 0;
    if (argument && !constant_integer(sema, argument, "an attribute's argument", &value))
        return;
    if (row->argument == TAKES_POSITIVE && value <= 0)
        REPORT(sema, id.location, DIAG_attribute_not_positive, id.name->text);
    /* These two exclude each other, and the later one holds. */
    if (row->attribute == ATTRIBUTE_DEPENDENCY_INFINITE ||
        row->attribute == ATTRIBUTE_DEPENDENCY_LENGTH)
        attributes->present &=
            ~(1U << ATTRIBUTE_DEPENDENCY_INFINITE | 1U << ATTRIBUTE_DEPENDENCY_LENGTH);
    attributes->present |= 1U << row->attribute;
    attributes->values[row->attribute] = (uint32_t)value;
}

/* Why an attribute must be dropped, or NULL. A hint that SPIR-V refuses can safely go. */
static const char *obstacle_to(const Sema *sema, const AttributeRow *row,
                               const Attributes *attributes, AttributeTarget target)
{
    if (row->target != target)
        return "it does not apply here";
    switch (row->attribute) {
    case ATTRIBUTE_UNROLL:
    case ATTRIBUTE_PEEL_COUNT:
    case ATTRIBUTE_PARTIAL_COUNT:
        return attributes_have(attributes, ATTRIBUTE_DONT_UNROLL) ? "the loop is also 'dont_unroll'"
                                                                  : NULL;
    case ATTRIBUTE_DEPENDENCY_INFINITE:
    case ATTRIBUTE_DEPENDENCY_LENGTH:
        return sema->dialect->target.spirv_version == SPIRV_1_0 ? "it needs SPIR-V 1.1 or later"
                                                                : NULL;
    default: return NULL;
    }
}

void sema_check_attributes(Sema *sema, Location location, Attributes *attributes,
                           AttributeTarget target)
{
    for (size_t i = 0; attributes->present && i < COUNT_OF(rows); i++) {
        const char *reason = obstacle_to(sema, &rows[i], attributes, target);
        if (reason && attributes_have(attributes, rows[i].attribute)) {
            REPORT(sema, location, DIAG_attribute_ignored, rows[i].spelling, reason);
            attributes->present &= ~(1U << rows[i].attribute);
        }
    }
    if (attributes_have(attributes, ATTRIBUTE_INLINE) &&
        attributes_have(attributes, ATTRIBUTE_DONT_INLINE))
        REPORT(sema, location, DIAG_conflicting_qualifiers, "noinline", "inline");
    if (attributes_have(attributes, ATTRIBUTE_SUBGROUP_UNIFORM_CONTROL_FLOW))
        sema->unit->flags |= UNIT_SUBGROUP_UNIFORM_CONTROL_FLOW;
    if (attributes_have(attributes, ATTRIBUTE_MAXIMALLY_RECONVERGES))
        sema->unit->flags |= UNIT_MAXIMALLY_RECONVERGES;
}
