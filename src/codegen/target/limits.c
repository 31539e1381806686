/* The limits that only generating a module can find passed. Generation goes on after one, but
 * leaves out what passed it. */
#include "codegen/target/target.h"

enum {
    MAX_ID_BOUND = 0x3FFFFF,
    MAX_GLOBALS = 65535,
    MAX_LOCALS = 524287,
    MAX_REFERENCE_DEPTH = 160
};

static bool refuse(Codegen *gen, DiagnosticId diagnostic, int limit)
{
    Diagnostics *diagnostics = gen->compilation->diagnostics;
    if (diagnostics->error_count == 0)
        diag_report(diagnostics, NO_LOCATION, (int)diagnostic, limit);
    return false;
}

/* The parts at every depth, or any number above MAX_ID_BOUND. */
static uint64_t nested_part_count(Codegen *gen, Id type, bool with_columns)
{
    SpvOp kind = spirv_opcode_of(&gen->spirv, type);
    uint64_t count = spirv_part_count(&gen->spirv, type), total = 0;
    if (kind == SpvOpTypeArray || (kind == SpvOpTypeMatrix && with_columns))
        total = count * (1 + nested_part_count(gen, part_type(gen, type, 0), with_columns));
    for (uint32_t i = 0; kind == SpvOpTypeStruct && i < count; i++)
        total += 1 + nested_part_count(gen, part_type(gen, type, i), with_columns);
    return total > MAX_ID_BOUND ? MAX_ID_BOUND + 1 : total;
}

static bool has_ids_left(Codegen *gen, uint64_t count)
{
    return gen->spirv.ids.count + count <= MAX_ID_BOUND || refuse(gen, DIAG_id_limit, MAX_ID_BOUND);
}

bool may_take_apart(Codegen *gen, Id type, PartwiseWork work)
{
    enum { CONSTRUCTOR_HEAD_WORDS = 3 };
    /* At least the extractions, and a pointer to the part or a result of it. */
    static const uint8_t ids_per_part[] = {
        [PARTS_STORED] = 2, [PARTS_REBUILT] = 1, [PARTS_COMPARED] = 3};
    uint64_t parts = nested_part_count(gen, type, work == PARTS_COMPARED);
    if (!has_ids_left(gen, parts * ids_per_part[work]))
        return false;
    if (work == PARTS_REBUILT &&
        spirv_part_count(&gen->spirv, type) > MAX_INSTRUCTION_WORDS - CONSTRUCTOR_HEAD_WORDS)
        return refuse(gen, DIAG_instruction_size_limit, MAX_INSTRUCTION_WORDS);
    return gen->compilation->diagnostics->error_count == 0;
}

bool may_follow_references(Codegen *gen)
{
    return gen->type_depth < MAX_REFERENCE_DEPTH ||
           refuse(gen, DIAG_reference_depth_limit, MAX_REFERENCE_DEPTH);
}

void report_control_depth(Codegen *gen)
{
    forbid(gen, gen->spirv.origin, DIAG_spirv_limit, "the nesting of control flow",
           "1,023 levels; each 'else if' is one, so move a part into a function");
}

static bool has_more_variables(const Builder *spirv, bool are_global, uint32_t most)
{
    uint32_t count = 0;
    for (Id id = 1; spirv->ids.count > most && id < spirv->ids.count; id++)
        count += spirv->ids.items[id].is_global == are_global &&
                 spirv_opcode_of(spirv, id) == SpvOpVariable;
    return count > most;
}

void check_variable_counts(Codegen *gen)
{
    const Builder *spirv = &gen->spirv;
    if (has_more_variables(spirv, true, MAX_GLOBALS))
        forbid(gen, NO_LOCATION, DIAG_spirv_limit, "the number of global variables",
               "65,535; gather some in arrays or structs");
    if (has_more_variables(spirv, false, MAX_LOCALS))
        forbid(gen, NO_LOCATION, DIAG_spirv_limit, "the number of local variables",
               "524,287; each argument of a call takes one too");
}

bool module_is_within_limits(Codegen *gen)
{
    if (gen->spirv.oversized)
        refuse(gen, DIAG_instruction_size_limit, MAX_INSTRUCTION_WORDS);
    return has_ids_left(gen, 0) && gen->compilation->diagnostics->error_count == 0;
}
