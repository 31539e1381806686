/* Describes functions, lexical scopes and the variables in them. */
#include "codegen/debug/state.h"
#include "codegen/quirks/quirks.h"
#include "codegen/stmt/stmt.h"

bool debug_describes_variables(const Codegen *gen)
{
    return gen->debug && gen->debug->instruction_set;
}

bool debug_follows_declarations(const Codegen *gen)
{
    return debug_describes_variables(gen) && !gen->debug->options->debug.ignores_declarations;
}

/* Variables */

static Id described_type_of(Codegen *gen, Id id, bool is_pointer)
{
    return debug_type(gen, is_pointer ? pointee_of(gen, id) : type_of(gen, id));
}

static const char *name_of(const Variable *variable)
{
    return variable->name ? variable->name->text : "";
}

static Id empty_expression(Codegen *gen)
{
    if (!gen->debug->empty_expression) {
        Record expression = record_begin(gen, DEBUG_INFO(DebugExpression));
        gen->debug->empty_expression = record_declare(&expression);
    }
    return gen->debug->empty_expression;
}

/* `position` is that of a parameter, from 1, or else 0. */
static void describe_local(Codegen *gen, const Variable *variable, Id id, bool is_pointer,
                           uint32_t position)
{
    Id type = position ? debug_parameter_type(gen, type_of(gen, id))
                       : described_type_of(gen, id, is_pointer);
    Record local = record_begin(gen, DEBUG_INFO(DebugLocalVariable));
    record_string(&local, name_of(variable));
    record_id(&local, type);
    record_place(&local, gen->debug->place);
    record_id(&local, debug_current_scope(gen));
    record_number(&local, DEBUG_FLAG_LOCAL);
    if (position)
        record_number(&local, position);
    record_declare(&local);

    Record binding =
        record_begin(gen, is_pointer ? DEBUG_INFO(DebugDeclare) : DEBUG_INFO(DebugValue));
    record_id(&binding, local.id);
    record_id(&binding, id);
    record_id(&binding, empty_expression(gen));
    record_emit(&binding);
}

/* DebugGlobalVariable may not name one. */
static bool is_replicated_constant(const Codegen *gen, Id id)
{
    SpvOp opcode = spirv_opcode_of(&gen->spirv, id);
    return opcode == SpvOpConstantCompositeReplicateEXT ||
           opcode == SpvOpSpecConstantCompositeReplicateEXT;
}

static void describe_global(Codegen *gen, const char *name, Id id, bool is_pointer)
{
    Id type = described_type_of(gen, id, is_pointer);
    Record global = record_begin(gen, DEBUG_INFO(DebugGlobalVariable));
    record_string(&global, name);
    record_id(&global, type);
    record_place(&global, gen->debug->place);
    record_id(&global, debug_compilation_unit(gen));
    record_string(&global, name);
    record_id(&global, is_replicated_constant(gen, id) ? debug_no_information(gen) : id);
    record_number(&global, DEBUG_FLAG_DEFINITION);
    record_declare(&global);
}

/* After a hit, gl_HitT is another name for gl_RayTmax, and a debugger is to know both. */
static void describe_ray_end(Codegen *gen, const Variable *variable, Id id)
{
    bool is_nv = strstr(variable->name->text, "NV") != NULL;
    describe_global(gen, is_nv ? "gl_RayTmaxNV" : "gl_RayTmaxEXT", id, true);
    describe_global(gen, is_nv ? "gl_HitTNV" : "gl_HitTEXT", id, true);
}

/* A temporary that sema made counts, whatever its storage. So does a global or constant whose
 * declaration glslang does not see, if a function is the first to name it. */
static bool is_local(const Debug *debug, const Variable *variable)
{
    Storage storage = (Storage)variable->qualifiers.storage;
    bool is_unseen = debug->options->debug.ignores_declarations || variable->qualifiers.builtin;
    if (is_unseen && debug->is_in_body && (storage == STORAGE_CONST || storage == STORAGE_GLOBAL))
        return true;
    return variable == debug->declared || storage == STORAGE_LOCAL ||
           storage == STORAGE_READ_ONLY || (storage == STORAGE_GLOBAL && !variable->is_listed);
}

void debug_variable(Codegen *gen, const Variable *variable, Id id)
{
    /* A constant that holds a reference has only a type for its id; see `make_constant`. */
    if (!debug_describes_variables(gen) || gen->debug->is_place_held || !type_of(gen, id))
        return;
    Storage storage = (Storage)variable->qualifiers.storage;
    Stage stage = gen->unit->dialect.stage;
    const BuiltinVariable *builtin = variable->qualifiers.builtin;
    if (is_local(gen->debug, variable))
        describe_local(gen, variable, id, storage != STORAGE_CONST, 0);
    else if (builtin && builtin->spirv_builtin == SpvBuiltInRayTmaxKHR &&
             (stage == STAGE_ANY_HIT || stage == STAGE_CLOSEST_HIT))
        describe_ray_end(gen, variable, id);
    else if (!variable->is_computed)
        describe_global(gen, name_of(variable), id, storage != STORAGE_CONST);
}

/* A built-in waits for its first use, unless the shader redeclares it outside a block. */
static bool is_declared_in_turn(const Codegen *gen, const Variable *global)
{
    return global->is_declared && !global->is_computed &&
           !(global->qualifiers.builtin &&
             (global->is_requalified || type_is_block(gen->types, global->type)));
}

void debug_declare_globals(Codegen *gen)
{
    const Stmt *initializer = gen->unit->initializers.first;
    uint32_t count = debug_follows_declarations(gen) ? gen->unit->globals.count : 0;
    for (uint32_t i = 0; i < count; i++) {
        const Variable *global = gen->unit->globals.items[i];
        if (!is_declared_in_turn(gen, global))
            continue;
        debug_move_to(gen, global->block_start ? global->block_start : global->location);
        variable_id(gen, global);
        for (; initializer && initializer->variable == global; initializer = initializer->next)
            emit_effects(gen, initializer->expr);
    }
    emit_statements(gen, initializer);
}

/* Functions */

static void open_scope(Codegen *gen, Id id, const Stmt *opener)
{
    VECTOR_PUSH(gen->arena, &gen->debug->scopes, (DebugScope){id, opener});
}

/* Here glslang takes a source that #line has numbered for the first file. */
static void put_line_before(Codegen *gen, SpirvFunction *declared, Location location)
{
    SourceMap *sources = gen->compilation->sources;
    DebugPlace place = debug_resolve(gen, location);
    if (location != NO_LOCATION && !place.file->is_read &&
        !source_numbering(sources, source_file_location_end(sources, location)).name)
        place.file = gen->debug->files.items[0];
    Words header = {0};
    spirv_append(&gen->spirv, &header, SpvOpLine,
                 WORDS(place.file->string, place.line, place.column), NO_WORDS);
    words_append(gen->arena, &header, declared->header.items, declared->header.count);
    declared->header = header;
}

static Id describe_function(Codegen *gen, const char *name, Id function_type)
{
    Id string = spirv_string(&gen->spirv, name);
    Record function = record_begin(gen, DEBUG_INFO(DebugFunction));
    record_id(&function, string);
    record_id(&function, debug_type(gen, function_type));
    record_place(&function, gen->debug->place);
    record_id(&function, debug_compilation_unit(gen));
    record_id(&function, string);
    record_number(&function, DEBUG_FLAG_PUBLIC);
    record_number(&function, gen->debug->place.line);
    return record_declare(&function);
}

static void describe_entry_point(Codegen *gen, Id function)
{
    const DebugOptions *options = &gen->debug->options->debug;
    Record entry = record_begin(gen, DEBUG_INFO(DebugEntryPoint));
    record_id(&entry, function);
    record_id(&entry, debug_compilation_unit(gen));
    record_string(&entry, options->compiler);
    record_string(&entry, options->arguments);
    if (options->directory) {
        debug_need_revision(gen, DEBUG_REVISION_102);
        record_string(&entry, options->directory);
    }
    record_declare(&entry);
}

void debug_declare_function(Codegen *gen, const Function *function)
{
    Debug *debug = gen->debug;
    SpirvFunction *declared = gen->functions[function->index];
    if (!debug_describes_variables(gen)) {
        put_line_before(gen, declared, function->parameters_end);
        return;
    }
    bool is_entry_point = function == gen->unit->entry_point;
    const char *name = is_entry_point ? debug->options->entry_point : function->name->text;
    Id id = debug->functions[function->index] = describe_function(gen, name, declared->type);
    if (is_entry_point && debug->options->debug.compiler && debug->options->debug.arguments)
        describe_entry_point(gen, id);
    spirv_enter_block(&gen->spirv, declared->entry);
    open_scope(gen, id, NULL);
    for (uint32_t i = 0; i < function->signature.parameter_count; i++) {
        Id parameter = declared->first_parameter + i;
        describe_local(gen, function->parameters[i], parameter,
                       debug_is_indirect(gen, type_of(gen, parameter)), i + 1);
    }
    debug->scopes.count = 0;
}

static void emit_definition(Codegen *gen, Id function)
{
    Record definition = record_begin(gen, DEBUG_INFO(DebugFunctionDefinition));
    record_id(&definition, function);
    record_id(&definition, gen->spirv.function->id);
    record_emit(&definition);
}

/* It must be in the first block, so it goes before initializers of globals that branch. */
static void prepend_definition(Codegen *gen, Id function)
{
    Block *current = gen->spirv.block;
    Block *entry = gen->spirv.function->entry;
    /* The builder remembers a block that it has given room. */
    Block *start = spirv_enter_block(&gen->spirv, ARENA_NEW(gen->arena, Block));
    emit_definition(gen, function);
    spirv_enter_block(&gen->spirv, current);
    spirv_prepend_code(&gen->spirv, entry, start->code);
    start->code = (Words){0}; /* or it would lend its spare room, which is now the entry's */
}

void debug_enter_function(Codegen *gen, const Function *function)
{
    debug_move_to(gen, function->parameters_end);
    gen->debug->is_in_body = true;
    if (!debug_describes_variables(gen))
        return;
    Id id = gen->debug->functions[function->index];
    gen->debug->scopes.count = 0;
    open_scope(gen, id, NULL);
    if (gen->spirv.block == gen->spirv.function->entry)
        emit_definition(gen, id);
    else
        prepend_definition(gen, id);
}

/* Statements */

static bool has_own_scope(const Debug *debug, const Stmt *stmt)
{
    if (stmt->kind == STMT_BLOCK)
        return stmt != debug->loop_body && quirk_statement_anchor(stmt) != NO_LOCATION;
    if (stmt->kind != STMT_LOOP)
        return stmt->kind == STMT_DO_LOOP;
    /* A `for` has the scope of the block that holds its first part. */
    const Stmt *opener = VECTOR_LAST(&debug->scopes).opener;
    return !opener || opener->anchor != stmt->location;
}

static void describe_scope(Codegen *gen, const Stmt *stmt)
{
    DebugPlace place = debug_resolve(gen, quirk_statement_anchor(stmt));
    Record block = record_begin(gen, DEBUG_INFO(DebugLexicalBlock));
    record_place(&block, place);
    record_id(&block, debug_current_scope(gen));
    open_scope(gen, record_declare(&block), stmt);
}

void debug_enter_statement(Codegen *gen, const Stmt *stmt)
{
    Debug *debug = gen->debug;
    debug_move_to_statement(gen, stmt);
    if (!debug->scopes.count || !debug_follows_declarations(gen))
        return;
    if (has_own_scope(debug, stmt))
        describe_scope(gen, stmt);
    /* A `for` that is a body brings its scope along. */
    if (stmt->kind == STMT_LOOP && stmt->body && stmt->body->anchor == NO_LOCATION)
        debug->loop_body = stmt->body;
    if (stmt->kind == STMT_DECLARATION) {
        debug->declared = stmt->variable;
        variable_id(gen, stmt->variable);
    }
}

void debug_leave_statement(Codegen *gen, const Stmt *stmt)
{
    Debug *debug = gen->debug;
    if (debug->scopes.count && VECTOR_LAST(&debug->scopes).opener == stmt)
        debug->scopes.count--;
}
