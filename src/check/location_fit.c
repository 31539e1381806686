/* Checks the inputs that a stage uses against the outputs at their locations, whatever the names.
 * Each component must be written with its own type. How components are grouped into variables does
 * not matter, so an output may be wider than its input. Also finds the outputs that no such input
 * reads. */
#include "check/check.h"
#include "interface/location_map.h"
#include "types/layout.h"
#include "types/spelling.h"

/* No layout can name a higher one, and no device has as many. */
enum { CHECKED_LOCATIONS = 4096 };

typedef struct Output {
    Claimant part;
    bool is_read;
} Output;

/* A component of a location. */
typedef struct Slot {
    Output *output; /* NULL if none has it */
    uint64_t rate;  /* QUALIFIER_PATCH or QUALIFIER_PER_PRIMITIVE */
    ScalarKind scalar;
} Slot;

typedef struct Fitting {
    Compilation *compilation;
    Stage producer;
    VECTOR(Slot) slots; /* by location and component */
    VECTOR(Output *) outputs;
    bool has_unplaced_outputs;
    /* The declaration that is being laid out: */
    const Claimant *part;
    uint64_t rate;
    bool is_output, is_reported;
} Fitting;

static const char *describe_rate(uint64_t rate)
{
    return rate == QUALIFIER_PATCH ? "patch " : rate ? "per-primitive " : "";
}

static void report_misfit(Fitting *fitting, const Slot *slot, uint32_t index)
{
    Diagnostics *diagnostics = fitting->compilation->diagnostics;
    const TypeTable *types = fitting->compilation->types;
    const Claimant *input = fitting->part;
    uint32_t location = index / LOCATION_COMPONENTS;
    fitting->is_reported = true;
    if (!slot->output) {
        diag_report(diagnostics, input->location, DIAG_unwritten_input, input->name->text,
                    index % LOCATION_COMPONENTS, location, stage_name(fitting->producer));
        return;
    }
    diag_report(diagnostics, input->location, DIAG_location_type_mismatch, input->name->text,
                location, describe_rate(fitting->rate), type_spelling(types, input->type),
                stage_name(fitting->producer), slot->output->part.name->text,
                describe_rate(slot->rate), type_spelling(types, slot->output->part.type));
    diag_report(diagnostics, slot->output->part.location, DIAG_other_declaration);
}

static void visit_component(Fitting *fitting, uint32_t index, ScalarKind scalar)
{
    if (fitting->is_output) {
        while (fitting->slots.count <= index)
            VECTOR_PUSH(fitting->compilation->arena, &fitting->slots, (Slot){0});
        fitting->slots.items[index] = (Slot){VECTOR_LAST(&fitting->outputs), fitting->rate, scalar};
        return;
    }
    Slot slot = index < fitting->slots.count ? fitting->slots.items[index] : (Slot){0};
    if (slot.output)
        slot.output->is_read = true;
    bool fits = slot.output ? slot.scalar == scalar && slot.rate == fitting->rate
                            : fitting->has_unplaced_outputs;
    if (!fits && !fitting->is_reported)
        report_misfit(fitting, &slot, index);
}

/* Returns the location that follows. */
static uint32_t lay_out(Fitting *fitting, TypeId type, uint32_t location)
{
    const TypeTable *types = fitting->compilation->types;
    if (type_is_array(type) || type_is_matrix(type) || type_is_struct(type)) {
        for (uint32_t i = 0; i < type_length(types, type) && location < CHECKED_LOCATIONS; i++) {
            TypeId part =
                type_is_struct(type)
                    ? layout_type_of_one_view(types, &type_struct_info(types, type)->members[i])
                    : type_element(types, type);
            location = lay_out(fitting, part, location);
        }
        return location;
    }
    uint32_t count = layout_location_count(types, type, false);
    if (!type_has_components(types, type) || location >= CHECKED_LOCATIONS)
        return location + count;
    uint32_t first = fitting->part->qualifiers->layout.values[LAYOUT_COMPONENT];
    uint64_t end = first + (uint64_t)type_component_count(types, type) *
                               (scalar_bits(type_scalar(type)) == 64 ? 2 : 1);
    for (uint32_t i = first; i < end && i < count * LOCATION_COMPONENTS; i++)
        visit_component(fitting, location * LOCATION_COMPONENTS + i, type_scalar(type));
    return location + count;
}

static void lay_out_variable(Fitting *fitting, const Variable *variable, Stage stage)
{
    const uint64_t rates = QUALIFIER_PATCH | QUALIFIER_PER_PRIMITIVE;
    Compilation *compilation = fitting->compilation;
    Claimant part;
    for (uint32_t i = 0; global_find_claimant(compilation, stage, variable, i, &part); i++) {
        Output *output = arena_copy(compilation->arena, &(Output){.part = part}, sizeof *output);
        if (fitting->is_output)
            VECTOR_PUSH(compilation->arena, &fitting->outputs, output);
        fitting->part = &output->part;
        fitting->rate = (variable->qualifiers.flags | part.qualifiers->flags) & rates;
        fitting->is_reported = false;
        lay_out(fitting, part.type, part.qualifiers->layout.values[LAYOUT_LOCATION]);
    }
}

/* A pass-through geometry shader hands on inputs. */
static bool leaves_stage(const Compilation *compilation, const Variable *variable)
{
    const StructType *block = global_block(compilation, variable);
    uint64_t flags = variable->qualifiers.flags;
    for (uint32_t i = 0; block && i < block->member_count; i++)
        flags |= block->members[i].qualifiers.flags;
    return global_is_varying(compilation, variable,
                             flags & QUALIFIER_PASSTHROUGH ? STORAGE_IN : STORAGE_OUT);
}

static void report_unread(const Fitting *fitting, Stage consumer)
{
    for (uint32_t i = 0; i < fitting->outputs.count; i++) {
        const Output *output = fitting->outputs.items[i];
        if (!output->is_read)
            diag_report(fitting->compilation->diagnostics, output->part.location,
                        DIAG_unread_output, stage_name(consumer), output->part.name->text);
    }
}

static void check_junction(Compilation *compilation, const Unit *producer, const Unit *consumer)
{
    Fitting fitting = {
        .compilation = compilation, .producer = producer->dialect.stage, .is_output = true};
    for (uint32_t i = 0; i < producer->globals.count; i++) {
        const Variable *output = producer->globals.items[i];
        if (!leaves_stage(compilation, output))
            continue;
        fitting.has_unplaced_outputs |= !global_has_locations(compilation, output);
        lay_out_variable(&fitting, output, fitting.producer);
    }
    fitting.is_output = false;
    bool has_unplaced_inputs = false;
    const bool *is_live = find_live_variables(compilation, consumer);
    for (uint32_t i = 0; i < consumer->globals.count; i++) {
        const Variable *input = consumer->globals.items[i];
        if (global_is_varying(compilation, input, STORAGE_IN) && is_live[input->index]) {
            has_unplaced_inputs |= !global_has_locations(compilation, input);
            lay_out_variable(&fitting, input, consumer->dialect.stage);
        }
    }
    /* The invocations of a patch read each other's outputs, and so does transform feedback. */
    if (!has_unplaced_inputs && fitting.producer != STAGE_TESS_CONTROL &&
        !(producer->flags & UNIT_TRANSFORM_FEEDBACK) &&
        diag_is_wanted(compilation->diagnostics, DIAG_unread_output))
        report_unread(&fitting, consumer->dialect.stage);
}

void check_location_fit(Compilation *compilation, const Pipeline *pipeline)
{
    Junction junctions[MAX_JUNCTIONS];
    uint32_t count = list_junctions(pipeline->stages, pipeline->count, junctions);
    for (const Junction *junction = junctions; junction < junctions + count; junction++) {
        if (junction->producer && junction->consumer)
            check_junction(compilation, junction->producer, junction->consumer);
    }
}
