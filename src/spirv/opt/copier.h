/* The state of the copy, which builds each function anew from front to back.
 *
 *   copy.c        walks the old code, inlining and unrolling
 *   flow.c        builds constructs and jumps, and turns slots into phis
 *   memory.c      variables, loads and stores
 *   emit.c        every new instruction passes here, to be simplified and numbered
 *   algebra.c, composites.c, fold.c   what it can be simplified to
 *   trips.c       which loops are unrolled, and how often they run
 *   debug.c       keeps positions and variables' values true */
#ifndef GLSPV_SPIRV_OPT_COPIER_H
#define GLSPV_SPIRV_OPT_COPIER_H

#include "spirv/opt/aliasing.h"

/* In the trail, what a slot held before. On a jump, what it holds there. */
typedef struct Change {
    Slot *slot;
    Node *value;
} Change;

typedef struct Frame Frame;

/* A block of the new code that jumps can lead to. */
typedef struct Target {
    Block *block;
    Frame *frame;
    uint32_t mark;    /* the length of the trail where all its paths were still one */
    Slot *is_pending; /* true on the paths that are on their way here, out of inner constructs */
} Target;

/* A construct of the new code that is open. */
struct Frame {
    Frame *outer;
    Construct *construct;
    Target merge;
    Node **start;     /* the link at which it begins */
    Node **tail_exit; /* the link to the jump to its merge block that ends its own list */
    VECTOR(Target *) pending;
    uint32_t outer_floor;
    bool is_continuing; /* it is a loop, and has reached its continue arm */
};

/* A call that is being inlined. */
typedef struct Inlining {
    Target *exit; /* NULL if the function returns only at its end */
    Slot *result;
    Node *site;                          /* its DebugInlinedAt */
    uint32_t old_position, new_position; /* the last one that was moved to this site */
} Inlining;

typedef struct Copier {
    Module *m;
    Function *function;
    const Function *old_function; /* whose code is being copied into it */
    Node **variables_end;
    Node **tail; /* where the next node is linked; NULL where nothing leads */
    Frame *frame;
    Inlining *inlining;
    uint32_t position;
    uint32_t continue_depth; /* how many continue arms are open */

    NodeTable values;
    uint64_t stretch;   /* changes at each branch and each effect */
    Node *unread_store; /* the last store, while nothing can have seen it */

    Slot memory[MEMORY_CLASS_COUNT];
    VECTOR(Change) trail;
    uint32_t floor; /* the latest mark; a slot is logged once above it */
    VECTOR(Slot *) joined;
    VECTOR(Node *) scratch;
} Copier;

/* copy.c */

Node *escaped_value(Copier *c, Node *old);

/* What an operand of the old code has become. */
static inline Node *value_of(Copier *c, Node *old)
{
    return old->flags & ESCAPES ? escaped_value(c, old) : old->copy;
}

/* flow.c */

void set_slot(Copier *c, Slot *slot, Node *value);
Node *slot_value(Copier *c, const Slot *slot);
/* Puts the slots back as they were when the trail had this length. */
void undo_changes(Copier *c, uint32_t mark);

/* Whether a condition's value is known here. */
bool is_decided(const Node *condition, bool *value);
void assume(Copier *c, Node *condition, bool value);
void close_list(Node *list);

/* Opens a selection, switch or loop, and gives its construct. */
Construct *open_construct(Copier *c, Frame *frame, Node *node, uint32_t arm_count);
void start_target(Copier *c, Target *target, Block *block);
/* Goes on in an arm, from where its construct began or, if jumps lead to it, where they join. */
void begin_arm(Copier *c, Block *arm, Target *target);
void close_construct(Copier *c);

/* A scope becomes a construct only if something leaves it early. */
void open_scope(Copier *c, Frame *frame);
void close_scope(Copier *c);

/* The way from a switch to one of its arms. */
void add_entry(Copier *c, Target *target);
/* `condition` may be NULL. The target may lie outside any number of constructs. */
void jump(Copier *c, Target *target, Node *condition, bool is_negated);
void terminate(Copier *c, Node *terminator);

/* Gives a slot a phi at the start of the loop's body, if it has none yet. */
void add_loop_phi(Copier *c, Slot *slot, const Construct *loop);
void add_back_edge(Copier *c, Construct *loop);

/* memory.c */

void start_memory(Copier *c);
void forget_memory(Copier *c, uint32_t classes);
/* Gives a variable of the old code its place in the new, and its initial value. */
void enter_variable(Copier *c, Node *variable);
void leave_variable(Copier *c, const Node *variable);
/* The new variable for a part that stays in memory. */
Node *home_of(Copier *c, Part *part);
/* The part that a new pointer leads into, or NULL if it points at memory. */
Part *part_at(Copier *c, Node *pointer);
/* Gives phis to all the values of a part that the loop writes. */
void add_loop_phis(Copier *c, Part *part, const Construct *loop);

/* These take new nodes that are in no list yet. */
Node *emit_chain(Copier *c, Node *chain);
Node *perform_load(Copier *c, Node *load);
void perform_store(Copier *c, Node *store);
Node *load_from(Copier *c, Node *pointer);
void store_to(Copier *c, Node *pointer, Node *value);

/* emit.c */

static inline Node *append(Copier *c, Node *node)
{
    node->position = c->position;
    *c->tail = node;
    c->tail = &node->next;
    return node;
}

/* Nothing is taken to repeat across this point. */
static inline void end_stretch(Copier *c)
{
    c->stretch++;
    c->unread_store = NULL;
}

/* Gives the value of a new node: a simpler one, an equal one from before, or itself, appended. */
Node *emit(Copier *c, Node *node);
Node *number_value(Copier *c, Node *node);
/* `value` as it stands in for `replaced`, with a copy to carry that one's NonUniform. */
Node *keep_non_uniform(Copier *c, const Node *replaced, Node *value);

/* An operation whose operands are left to fill in. */
Node *new_operation(Copier *c, uint32_t op, Node *type, uint32_t decorations, uint32_t count);
/* These take the type and decorations of `model`. Operands at the end may be NULL. */
Node *emit_like(Copier *c, const Node *model, uint32_t op, Node *a, Node *b);
Node *emit_select(Copier *c, uint32_t decorations, Node *condition, Node *a, Node *b);
Node *emit_extraction(Copier *c, uint32_t decorations, Node *composite, uint32_t index);
Node *emit_insertion(Copier *c, uint32_t decorations, Node *member, Node *composite,
                     uint32_t index);

/* These give NULL if they know nothing simpler. */
Node *simplify_algebra(Copier *c, Node *node);
Node *simplify_composite(Copier *c, Node *node);
Node *fold(Module *m, uint32_t op, Node *type, Node *const *args, uint32_t count);

/* trips.c */

/* How often the old loop's body is to be copied here; 0 if it is to stay a loop. */
uint32_t trips_to_unroll(Copier *c, const Construct *loop);

/* debug.c */

uint32_t inlined_position(Copier *c, uint32_t position);
/* The DebugInlinedAt for a call at the current position, or NULL. */
Node *call_site(Copier *c);
void emit_description(Copier *c, Node *description);
/* Tells the debugger what a part of a promoted variable now holds. */
void describe_part(Copier *c, Part *part);

#endif
