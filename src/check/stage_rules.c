/* What a stage may declare only once or may not combine, and what a library cannot have. */
#include "ast/walk.h"
#include "builtins/builtins.h"
#include "check/check.h"
#include "interface/globals.h"
#include "spirv/grammar/enums.h"

/* The globals that the rules below count. */
typedef struct Census {
    const Variable *shader_record, *task_block, *task_payload;
    const Variable *shared_block, *shared_variable;
    const Variable *used_output, *output_without_location;
    uint32_t output_count;
} Census;

static void claim_only(Compilation *compilation, const Variable **holder, const Variable *variable,
                       const char *what)
{
    if (!*holder) {
        *holder = variable;
        return;
    }
    diag_report(compilation->diagnostics, variable->location, DIAG_duplicate_stage_resource, what,
                global_name(compilation, variable)->text);
    diag_report(compilation->diagnostics, (*holder)->location, DIAG_other_declaration);
}

void check_one_push_constant_block(Compilation *compilation, const Unit *unit)
{
    if (unit->extensions.requested[GL_NV_push_constant_bank])
        return;
    const Variable *holder = NULL;
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        if (qualifiers_have(&unit->globals.items[i]->qualifiers, QUALIFIER_PUSH_CONSTANT))
            claim_only(compilation, &holder, unit->globals.items[i], "push_constant block");
    }
}

static void count_output(Census *census, const Variable *variable)
{
    census->output_count++;
    if (variable->is_used)
        census->used_output = variable;
    if (!census->output_without_location &&
        !layout_has(&variable->qualifiers.layout, LAYOUT_LOCATION))
        census->output_without_location = variable;
}

static void count_global(Compilation *compilation, Census *census, const Variable *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;

    if (qualifiers_have(qualifiers, QUALIFIER_SHADER_RECORD))
        claim_only(compilation, &census->shader_record, variable, "shader record block");
    if (qualifiers_have(qualifiers, QUALIFIER_PER_TASK) && global_block(compilation, variable))
        claim_only(compilation, &census->task_block, variable, "taskNV block");

    if (qualifiers->storage == STORAGE_TASK_PAYLOAD)
        claim_only(compilation, &census->task_payload, variable, "taskPayloadSharedEXT variable");
    else if (qualifiers->storage == STORAGE_SHARED && global_block(compilation, variable))
        census->shared_block = variable;
    else if (qualifiers->storage == STORAGE_SHARED)
        census->shared_variable = variable;
    else if (qualifiers->storage == STORAGE_OUT && !qualifiers->builtin)
        count_output(census, variable);
}

static const Variable *used_builtin(const Unit *unit, const char *name)
{
    for (uint32_t i = 0; i < unit->builtins.count; i++) {
        const Variable *variable = unit->builtins.items[i];
        if (variable->is_used && variable->name && name_is(variable->name, name))
            return variable;
    }
    return NULL;
}

static void check_fragment_outputs(Compilation *compilation, const Unit *unit, const Census *census)
{
    const Variable *color = used_builtin(unit, "gl_FragColor");
    const Variable *data = used_builtin(unit, "gl_FragData");
    const Variable *builtin = color ? color : data;
    const Variable *rival = color && data ? data : census->used_output;
    if (builtin && rival) {
        diag_report(compilation->diagnostics, NO_LOCATION, DIAG_exclusive_outputs,
                    builtin->name->text, global_name(compilation, rival)->text);
    }
    const Variable *unplaced = census->output_without_location;
    if (dialect_is_es(&unit->dialect) && census->output_count > 1 && unplaced) {
        diag_report(compilation->diagnostics, unplaced->location, DIAG_output_needs_location,
                    global_name(compilation, unplaced)->text);
    }
}

/* The global or the member of an anonymous block that the expression names, or NULL. */
static const Name *name_of_global(const TypeTable *types, const Expr *expr)
{
    if (expr->kind == EXPR_VARIABLE)
        return expr->variable->name;
    bool is_anonymous_member = expr->kind == EXPR_MEMBER && expr->operand->kind == EXPR_VARIABLE &&
                               !expr->operand->variable->name;
    return is_anonymous_member ? expr_member(types, expr)->name : NULL;
}

static void check_clipping(Compilation *compilation, const Unit *unit)
{
    const Name *vertex = NULL, *distance = NULL;
    Walk walk = {.arena = compilation->arena};
    walk_add_unit(&walk, unit);
    for (const Expr *expr; (expr = walk_next_anywhere(&walk));) {
        const Name *name = name_of_global(compilation->types, expr);
        if (name && name_is(name, "gl_ClipVertex"))
            vertex = name;
        else if (name && (name_is(name, "gl_ClipDistance") || name_is(name, "gl_CullDistance")))
            distance = name;
    }
    if (vertex && distance) {
        diag_report(compilation->diagnostics, NO_LOCATION, DIAG_exclusive_outputs, vertex->text,
                    distance->text);
    }
}

static void check_mesh_count(Compilation *compilation, const Expr *count, uint32_t most,
                             const char *what)
{
    if (most && expr_is_folded(count) && count->constant.values[0].u > most)
        diag_report(compilation->diagnostics, count->location, DIAG_mesh_outputs_exceed_layout,
                    (unsigned)count->constant.values[0].u, what, most);
}

/* The layout may follow the call, or be in another unit. */
static void check_mesh_counts(Compilation *compilation, const Unit *unit)
{
    Walk walk = {.arena = compilation->arena};
    walk_add_unit(&walk, unit);
    for (const Expr *expr; (expr = walk_next_anywhere(&walk));) {
        if (expr->kind != EXPR_BUILTIN ||
            expr->builtin->function->lowering.opcodes[CLASS_UNSIGNED] != SpvOpSetMeshOutputsEXT)
            continue;
        check_mesh_count(compilation, expr->arguments[0], unit->modes.values[MODE_VERTICES],
                         "vertices");
        check_mesh_count(compilation, expr->arguments[1], unit->modes.values[MODE_MAX_PRIMITIVES],
                         "primitives");
    }
}

static bool may_have_clip_vertex(const Dialect *dialect)
{
    return dialect_in(dialect, IN_PRE_RASTER) &&
           (dialect->profile == PROFILE_NONE || dialect->profile == PROFILE_COMPATIBILITY);
}

void check_stage_rules(Compilation *compilation, const Unit *unit)
{
    check_one_push_constant_block(compilation, unit);
    Census census = {0};
    for (uint32_t i = 0; i < unit->globals.count; i++)
        count_global(compilation, &census, unit->globals.items[i]);
    if (census.shared_block && census.shared_variable) {
        diag_report(compilation->diagnostics, census.shared_variable->location,
                    DIAG_mixed_shared_storage, census.shared_variable->name->text);
    }
    if (unit->dialect.stage == STAGE_FRAGMENT)
        check_fragment_outputs(compilation, unit, &census);
    if (unit->dialect.stage == STAGE_MESH)
        check_mesh_counts(compilation, unit);
    if (may_have_clip_vertex(&unit->dialect))
        check_clipping(compilation, unit);
}

void check_library(Compilation *compilation, const Unit *unit)
{
    if (unit->entry_point)
        diag_report(compilation->diagnostics, unit->entry_point->location,
                    DIAG_entry_point_in_library);
    for (const Stmt *stmt = unit->initializers.first; stmt; stmt = stmt->next) {
        if (stmt->expr)
            diag_report(compilation->diagnostics, stmt->expr->location,
                        DIAG_initializer_in_library);
    }
}
