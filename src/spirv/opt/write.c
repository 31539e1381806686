/* Writes the module. The functions come first, and only the globals that they or the interface
 * mention are written, each with its names and decorations. */
#include "spirv/grammar/operands.h"
#include "spirv/module/binary.h"
#include "spirv/opt/passes.h"
#include "spirv/opt/writer.h"

/* Instructions of the input */

static void copy_words(Writer *w, Words *out, const uint32_t *instruction)
{
    words_append(w->m->arena, out, instruction, instruction_word_count(instruction));
}

static Node *input_node(const Writer *w, uint32_t id)
{
    return w->m->ids[id].node;
}

static void copy_with_ids(Writer *w, Words *out, const uint32_t *instruction,
                          uint32_t first_position)
{
    uint32_t start = out->count;
    copy_words(w, out, instruction);
    OperandWalk walk = operand_walk(instruction);
    for (Operand operand; operand_next(&walk, &operand);) {
        if (operand.class == OPERAND_ID && operand.position >= first_position) {
            uint32_t id = id_of(w, input_node(w, instruction[operand.position]));
            out->items[start + operand.position] = id;
        }
    }
}

/* Names and decorations */

static void write_note(Writer *w, const Note *note, uint32_t id)
{
    const uint32_t *instruction = w->m->input.items + note->start;
    SpvOp op = instruction_opcode(instruction);
    Words *out = op == SpvOpName || op == SpvOpMemberName ? &w->names : &w->decorations;
    uint32_t start = out->count;
    if (note_may_hold_ids(instruction))
        copy_with_ids(w, out, instruction, 2);
    else
        copy_words(w, out, instruction);
    out->items[start + 1] = id;
}

static void write_flag(Writer *w, const Node *node, uint32_t flag, SpvDecoration decoration)
{
    if (!(node->flags & flag))
        return;
    uint32_t *words = start_instruction(w, &w->decorations, SpvOpDecorate, 2);
    words[0] = node->id;
    words[1] = decoration;
}

static void write_notes(Writer *w, const Node *node)
{
    const Module *m = w->m;
    for (uint32_t i = m->ids[node->source].first_note; i; i = m->notes.items[i].next)
        write_note(w, &m->notes.items[i], node->id);
    if (node->flags & (RELAXED | NO_CONTRACTION | NON_UNIFORM)) {
        write_flag(w, node, RELAXED, SpvDecorationRelaxedPrecision);
        write_flag(w, node, NO_CONTRACTION, SpvDecorationNoContraction);
        write_flag(w, node, NON_UNIFORM, SpvDecorationNonUniform);
    }
}

/* Nodes */

uint32_t assign_id(Writer *w, Node *node)
{
    if (node == w->m->none)
        refuse_misfit(w->m);
    node->id = w->next_id++;
    if (node->flags & GLOBAL)
        VECTOR_PUSH(w->m->arena, &w->mentioned, node);
    else
        write_notes(w, node);
    return node->id;
}

static Node *set_of(const Module *m, const Node *node)
{
    return node->op < IR_GLSL ? NULL : node->op < IR_DEBUG ? m->glsl_set : m->debug_set;
}

void write_node(Writer *w, Words *out, Node *node)
{
    Node *set = set_of(w->m, node);
    bool has_type = node->type != w->m->none, has_result = has_type || (node->flags & IS_TYPE);
    uint32_t *words =
        start_instruction(w, out, set ? SpvOpExtInst : node->op,
                          (uint32_t)(has_type + has_result + (set ? 2 : 0) + node->count));
    if (has_type)
        *words++ = id_of(w, node->type);
    if (has_result)
        *words++ = id_of(w, node);
    if (set) {
        *words++ = id_of(w, set);
        *words++ = node->op % IR_SET_SIZE;
    }
    for (uint32_t i = 0; i < node->count; i++)
        words[i] = id_of(w, node->args[i]);
}

static void write_scalar_constant(Writer *w, Words *out, const Node *constant)
{
    const Node *type = constant->type;
    uint32_t width = type->shape.width, value_words = width == 1 ? 0 : (width + 31) / 32;
    SpvOp op = value_words      ? SpvOpConstant
               : constant->bits ? SpvOpConstantTrue
                                : SpvOpConstantFalse;
    bool is_signed = type->op == SpvOpTypeInt && type->args[1]->id;
    uint64_t bits = is_signed ? sign_extended(constant->bits, width) : constant->bits;
    uint32_t *words = start_instruction(w, out, op, 2 + value_words);
    words[0] = type->id;
    words[1] = constant->id;
    for (uint32_t i = 0; i < value_words; i++)
        words[2 + i] = (uint32_t)(bits >> (32 * i));
}

/* Globals */

static void mention_operands(Writer *w, Node *global)
{
    if (global->type != w->m->none)
        id_of(w, global->type);
    if (set_of(w->m, global))
        id_of(w, set_of(w->m, global));
    for (uint32_t i = 0; i < global->count; i++)
        id_of(w, global->args[i]);
}

typedef struct Sections {
    Words declarations, definitions; /* of functions */
    uint32_t next_mentioned;
} Sections;

/* Follows each mention, until no more come of it. */
static void follow_mentions(Writer *w, Sections *sections)
{
    while (sections->next_mentioned < w->mentioned.count) {
        Node *global = w->mentioned.items[sections->next_mentioned++];
        write_notes(w, global);
        if (global->op != SpvOpFunction) {
            mention_operands(w, global);
            continue;
        }
        Function *function = global->function;
        /* Only code may mention a function that is no entry point. */
        if (!function->is_reached)
            refuse_misfit(w->m);
        write_function(w, function->code ? &sections->definitions : &sections->declarations,
                       function);
    }
}

/* Debug information does not keep a variable, and with it a binding, in the module. */
static void drop_unused_variable(Writer *w, Node *description)
{
    enum { VARIABLE = 7 };
    if (description->op != DEBUG_OP(GlobalVariable) || description->count <= VARIABLE)
        return;
    const Node *variable = description->args[VARIABLE];
    if (variable->op != SpvOpVariable || variable->id)
        return;
    Module *m = w->m;
    if (!w->no_information) {
        /* It must precede every description, so it stands right after its type. */
        Node *none = new_node(m, DEBUG_OP(InfoNone), description->type, 0);
        none->flags = GLOBAL;
        none->next = description->type->next;
        w->no_information = description->type->next = none;
    }
    description->args[VARIABLE] = w->no_information;
}

static bool is_debug_information(const Node *node)
{
    return node->op >= IR_DEBUG || node->op == SpvOpExtInstWithForwardRefsKHR;
}

static void mention_roots(Writer *w, Sections *sections)
{
    const Module *m = w->m;
    for (uint32_t i = 0; i < m->functions.count; i++) {
        if (m->functions.items[i]->is_entry_point || m->functions.items[i]->is_exported)
            id_of(w, m->functions.items[i]->node);
    }
    for (Node *global = m->globals; global; global = global->next) {
        if ((global->flags & KEPT) && !is_debug_information(global))
            id_of(w, global);
    }
    follow_mentions(w, sections);
    for (Node *global = m->debug_set ? m->globals : NULL; global; global = global->next) {
        if ((global->flags & KEPT) && is_debug_information(global)) {
            drop_unused_variable(w, global);
            id_of(w, global);
        }
    }
}

static void write_entry_point(Writer *w, Words *out, const uint32_t *instruction)
{
    enum { FUNCTION = 2, NAME = 3 };
    uint32_t count = instruction_word_count(instruction), start = out->count;
    uint32_t interface = NAME + operand_string_words(instruction + NAME, count - NAME);
    words_append(w->m->arena, out, instruction, interface);
    out->items[start + FUNCTION] = input_node(w, instruction[FUNCTION])->id;
    for (uint32_t i = interface; i < count; i++) {
        uint32_t id = input_node(w, instruction[i])->id;
        if (id)
            VECTOR_PUSH(w->m->arena, out, id);
    }
    out->items[start] = (out->count - start) << SpvWordCountShift | SpvOpEntryPoint;
}

/* The sections of the preamble, in the order that they have in a module. */
typedef enum Section { FEATURES, MODELS, ENTRY_POINTS, MODES, SOURCES, PROCESSES } Section;

static Section section_of(SpvOp op)
{
    switch (op) {
    case SpvOpCapability:
    case SpvOpExtension: return FEATURES;
    case SpvOpEntryPoint: return ENTRY_POINTS;
    case SpvOpExecutionMode:
    case SpvOpExecutionModeId: return MODES;
    case SpvOpSource:
    case SpvOpSourceContinued:
    case SpvOpSourceExtension: return SOURCES;
    case SpvOpModuleProcessed: return PROCESSES;
    default: return MODELS;
    }
}

static void write_section(Writer *w, Words *out, Section section)
{
    const Module *m = w->m;
    for (uint32_t i = 0; i < m->preamble.count; i++) {
        const uint32_t *instruction = m->input.items + m->preamble.items[i];
        if (section_of(instruction_opcode(instruction)) != section)
            continue;
        if (section == ENTRY_POINTS)
            write_entry_point(w, out, instruction);
        else if (section == MODES || section == SOURCES)
            copy_with_ids(w, out, instruction, 1);
        else
            copy_words(w, out, instruction);
    }
}

/* Strings and imports come first among the globals. */
static bool is_text(const Node *global)
{
    return global && (global->op == SpvOpString || global->op == SpvOpExtInstImport);
}

static void write_texts(Writer *w, Words *out, SpvOp op)
{
    for (const Node *global = w->m->globals; is_text(global); global = global->next) {
        if (global->op == op && global->id) {
            uint32_t start = out->count;
            copy_words(w, out, global->words);
            out->items[start + 1] = global->id;
        }
    }
}

static void write_globals(Writer *w, Words *out)
{
    for (Node *global = w->m->globals; global; global = global->next) {
        bool is_needed = global->op == SpvOpTypeForwardPointer ? global->args[0]->id : global->id;
        if (!is_needed || is_text(global))
            continue;
        if (global->op == SpvOpConstant)
            write_scalar_constant(w, out, global);
        else
            write_node(w, out, global);
    }
}

static void append_all(const Writer *w, Words *out, Words words)
{
    words_append(w->m->arena, out, words.items, words.count);
}

Words write_module(Module *m)
{
    Writer w = {.m = m, .next_id = 1};
    Sections sections = {0};
    Words modes = {0}, sources = {0}, out = {0};
    VECTOR_RESERVE(m->arena, &sections.definitions, m->input.count);
    write_section(&w, &modes, MODES);
    write_section(&w, &sources, SOURCES);
    mention_roots(&w, &sections);
    follow_mentions(&w, &sections);
    if (w.next_id > MAX_ID_BOUND)
        leave_alone(m, TOO_LARGE);

    VECTOR_RESERVE(m->arena, &out, m->input.count / 2 + sections.definitions.count);
    words_append(m->arena, &out, m->input.items, HEADER_WORDS);
    write_section(&w, &out, FEATURES);
    write_texts(&w, &out, SpvOpExtInstImport);
    write_section(&w, &out, MODELS);
    write_section(&w, &out, ENTRY_POINTS);
    append_all(&w, &out, modes);
    write_texts(&w, &out, SpvOpString);
    append_all(&w, &out, sources);
    append_all(&w, &out, w.names);
    write_section(&w, &out, PROCESSES);
    append_all(&w, &out, w.decorations);
    write_globals(&w, &out);
    append_all(&w, &out, sections.declarations);
    append_all(&w, &out, sections.definitions);
    out.items[HEADER_BOUND] = w.next_id;
    return out;
}
