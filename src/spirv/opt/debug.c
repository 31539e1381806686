/* Keeps NonSemantic.Shader.DebugInfo true through the copy. Inlined code gets a chain of the calls
 * that lead to it, and a variable that is no longer in memory gets a DebugValue at each change. */
#include "spirv/opt/copier.h"
#include "spirv/opt/parts.h"

/* The operands of a DebugDeclare or DebugValue, and of a DebugInlinedAt. */
enum { SOURCE_VARIABLE, CONTENT, EXPRESSION, FIRST_INDEX };
enum { SITE_LINE, SITE_SCOPE, OUTER_SITE };

typedef struct Declared {
    const Node *declaration;
    struct Declared *next;
} Declared;

static Node *new_site(Module *m, Node *type, Node *line, Node *scope, Node *outer)
{
    Node *site = new_node(m, DEBUG_OP(InlinedAt), type, outer ? 3 : 2);
    site->args[SITE_LINE] = line;
    site->args[SITE_SCOPE] = scope;
    if (outer)
        site->args[OUTER_SITE] = outer;
    return intern(m, site);
}

Node *call_site(Copier *c)
{
    Module *m = c->m;
    Position at = m->positions.items[c->position];
    if (!at.scope)
        return NULL;
    Node *line = at.debug_line ? at.debug_line->args[1]
                               : constant_of_uint(m, at.line ? at.line->args[1]->id : 0);
    return new_site(m, at.scope->type, line, at.scope, at.inlined_at);
}

/* The chain of code that had been inlined before, continued by the current call. */
static Node *extend_chain(Copier *c, const Node *site, uint32_t depth)
{
    if (!site || site->op != DEBUG_OP(InlinedAt) || site->count < 2)
        return c->inlining->site;
    if (depth == MAX_NESTING)
        leave_alone(c->m, TOO_DEEP);
    Node *outer =
        extend_chain(c, site->count > OUTER_SITE ? site->args[OUTER_SITE] : NULL, depth + 1);
    return new_site(c->m, site->type, site->args[SITE_LINE], site->args[SITE_SCOPE], outer);
}

uint32_t inlined_position(Copier *c, uint32_t position)
{
    Module *m = c->m;
    Inlining *inlining = c->inlining;
    if (position != inlining->old_position) {
        Position moved = m->positions.items[position];
        if (moved.scope)
            moved.inlined_at = extend_chain(c, moved.inlined_at, 0);
        inlining->old_position = position;
        inlining->new_position = m->positions.count;
        spend(m, 1);
        VECTOR_PUSH(m->arena, &m->positions, moved);
    }
    return inlining->new_position;
}

/* `content` is the part's value or, for a DebugDeclare, the variable that holds it. */
static void describe(Copier *c, const Node *declaration, const Part *part, uint32_t op,
                     Node *content)
{
    uint32_t count = declaration->count;
    for (const Part *inner = part; inner->parent; inner = inner->parent)
        count++;
    if (count > UINT8_MAX)
        return;
    Node *node = new_node(c->m, op, declaration->type, count);
    for (uint32_t i = 0; i < declaration->count; i++)
        node->args[i] = declaration->args[i];
    node->args[CONTENT] = content;
    for (; part->parent; part = part->parent)
        node->args[--count] = constant_of_uint(c->m, (uint32_t)(part - part->parent->members));
    append(c, node);
}

void describe_part(Copier *c, Part *part)
{
    for (const Declared *entry = whole_of(part)->declared; entry; entry = entry->next)
        describe(c, entry->declaration, part, DEBUG_OP(Value), slot_value(c, &part->slot));
}

static void describe_present_state(Copier *c, const Node *declaration, Part *part)
{
    spend(c->m, 1);
    for (uint32_t i = 0; part->members && i < part->slot.type->shape.length; i++)
        describe_present_state(c, declaration, &part->members[i]);
    if (part->stays_in_memory)
        describe(c, declaration, part, DEBUG_OP(Declare), home_of(c, part));
    else if (!part->members && part->slot.value)
        describe(c, declaration, part, DEBUG_OP(Value), slot_value(c, &part->slot));
}

static void declare(Copier *c, const Node *declaration, Part *whole)
{
    for (uint32_t i = 0; i < declaration->count; i++) {
        if (i != CONTENT && !(declaration->args[i]->flags & GLOBAL))
            return;
    }
    const Declared *entry = whole->declared;
    for (; entry && entry->declaration->args[SOURCE_VARIABLE] != declaration->args[SOURCE_VARIABLE];
         entry = entry->next)
        spend(c->m, 1);
    if (!entry) {
        Declared *added = ARENA_NEW(c->m->arena, Declared);
        *added = (Declared){declaration, whole->declared};
        whole->declared = added;
    }
    describe_present_state(c, declaration, whole);
}

void emit_description(Copier *c, Node *description)
{
    Node *content = description->args[CONTENT];
    bool is_declaration = description->op == DEBUG_OP(Declare);
    if (is_declaration && (content->flags & PROMOTED)) {
        declare(c, description, content->part);
        return;
    }
    for (uint32_t i = 0; i < description->count; i++) {
        if (part_at(c, description->args[i]))
            return;
    }
    /* Only a variable or a parameter can be declared, and an argument may be a part of one. */
    if (!is_declaration || content->op == SpvOpVariable || content->op == SpvOpFunctionParameter)
        append(c, description);
}
