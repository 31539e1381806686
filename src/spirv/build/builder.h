/* Builds a module. It knows no GLSL.
 *
 * Sections and blocks have buffers of their own, so they can be filled in any order, but ids are
 * handed out in call order and are part of the output. C leaves the order of arguments open, so
 * never put two calls that may take an id in one argument or initializer list. */
#ifndef GLSPV_SPIRV_BUILD_BUILDER_H
#define GLSPV_SPIRV_BUILD_BUILDER_H

#include "base/names.h"
#include "spirv/grammar/enums.h"

#include <stdbool.h>

typedef uint32_t Id;

typedef struct WordList {
    const uint32_t *items;
    uint32_t count;
} WordList;

#define WORDS(...)                                                                                 \
    ((WordList){(const uint32_t[]){__VA_ARGS__},                                                   \
                sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t)})
#define NO_WORDS ((WordList){0})
#define WORDS_OF(vector) ((WordList){(vector).items, (vector).count})

/* A loop takes five of these, so the fields are ordered to leave no gaps. */
typedef struct Block {
    Words code;
    VECTOR(struct Block *) successors;
    struct Block *merge, *continue_target; /* of the construct that it heads */
    struct Block *next;                    /* in the module, once blocks are put in order */
    Id label;
    Id file, scope; /* with `line`, what its latest debug instructions say */
    uint32_t line;
    bool is_terminated;
    bool is_reached, is_placed, is_delayed, is_emptied; /* once blocks are put in order */
} Block;

typedef struct BlockCapability {
    const Block *block;
    uint32_t capability;
} BlockCapability;

/* A use of OpSampledImage outside its block, which needs a copy of it there. */
typedef struct SampledImageCopy {
    Block *block;
    uint32_t definition, use; /* the words that will hold the copy's id */
} SampledImageCopy;

typedef struct SpirvFunction {
    Id id, type, result_type, first_parameter;
    Words header; /* OpFunction and its parameters */
    Words variables;
    Block *entry;
    VECTOR(SampledImageCopy) sampled_image_copies;
} SpirvFunction;

typedef struct IdInfo {
    uint16_t opcode;
    bool is_global;
    Id type;
    uint32_t offset; /* of the instruction, in the globals, the strings or its block */
    union {
        Id block;   /* unless it is global: the label of the block that defines it, if one does */
        Id pointer; /* of a type: the type of pointer to it that was last asked for */
    };
} IdInfo;

typedef struct Import {
    const char *name;
    Id id;
} Import;

/* A capability or an extension, and the builder's `origin` when it was first declared. */
typedef struct Demand {
    const char *extension; /* NULL for a capability */
    uint32_t capability;
    uint32_t origin;
} Demand;

/* Lets debug information be woven in. A callback may add to the module. */
typedef struct BuilderObserver {
    void *context;
    void (*before_instruction)(void *context);  /* of the current block */
    void (*after_global)(void *context, Id id); /* may be NULL */
} BuilderObserver;

/* Start one with `spirv_begin`. */
typedef struct Builder {
    Arena *arena;
    uint32_t version;
    VECTOR(IdInfo) ids;
    Words capabilities;
    VECTOR(const char *) extensions;
    VECTOR(Demand) demands;
    uint32_t origin; /* says to the builder's user what it is working on */
    VECTOR(Import) imports;
    HashIndex import_index;
    SpvAddressingModel addressing_model;
    SpvMemoryModel memory_model;
    Words entry_points, execution_modes, strings, source, names, decorations, globals;
    HashIndex interned, interned_strings;
    VECTOR(SpirvFunction *) functions;
    VECTOR(Block *) blocks;
    SpirvFunction *function;
    Block *block;
    Block *roomy_block;              /* the last that was entered for the first time */
    const BuilderObserver *observer; /* may be NULL */
    bool has_tight_bound;            /* one that leaves out the last ids, if they were dropped */
    VECTOR(BlockCapability) block_capabilities;
    bool has_narrow_types;
    bool has_named_instructions; /* of blocks, which may be dropped */
    SpvOp oversized;             /* an instruction that did not fit in 65,535 words, or OpNop */
} Builder;

/* builder.c */

/* `tree_bytes`, the size of what the module is made from, gives its scale. It may be 0. */
void spirv_begin(Builder *builder, Arena *arena, uint32_t version, size_t tree_bytes);

static inline Id spirv_reserve_id(Builder *builder)
{
    VECTOR_PUSH(builder->arena, &builder->ids, (IdInfo){0});
    return builder->ids.count - 1;
}

/* The label of the block that defines the id, or 0. */
static inline Id spirv_block_of(const Builder *builder, Id id)
{
    return builder->ids.items[id].is_global ? 0 : builder->ids.items[id].block;
}

void spirv_capability(Builder *builder, uint32_t capability);
/* It lapses if the current block is emptied, as a merge or continue block is if it is dead. */
void spirv_capability_of_block(Builder *builder, uint32_t capability);
bool spirv_has_capability(const Builder *builder, uint32_t capability);
void spirv_extension(Builder *builder, const char *name);
bool spirv_has_extension(const Builder *builder, const char *name);

/* An extension that SPIR-V has made part of its core from `core_version` on. */
void spirv_extension_before(Builder *builder, const char *name, uint32_t core_version);
Id spirv_import(Builder *builder, const char *name);

enum { MAX_INSTRUCTION_WORDS = 0xFFFF };

/* Whether an instruction may take the short way, `spirv_write`. */
static inline bool spirv_fits(const Words *section, uint32_t word_count)
{
    return SHORT_WAYS && word_count <= section->capacity - section->count &&
           word_count <= MAX_INSTRUCTION_WORDS;
}

/* The two halves of `spirv_append`: for when the instruction is known to fit, and when not. The
 * most used functions test that themselves, and so need no stack frame. */
ALWAYS_INLINED static inline void spirv_write(Words *section, SpvOp opcode, WordList head,
                                              WordList tail)
{
    uint32_t word_count = 1 + head.count + tail.count;
    uint32_t *next = section->items + section->count;
    section->count += word_count;
    *next++ = word_count << SpvWordCountShift | opcode;
    for (uint32_t i = 0; i < head.count; i++)
        *next++ = head.items[i];
    for (uint32_t i = 0; i < tail.count; i++)
        *next++ = tail.items[i];
}

NOT_INLINED void spirv_append_with_care(Builder *builder, Words *section, SpvOp opcode,
                                        WordList head, WordList tail);

/* An instruction whose operands are `head`, then `tail`. */
static inline void spirv_append(Builder *builder, Words *section, SpvOp opcode, WordList head,
                                WordList tail)
{
    if (spirv_fits(section, 1 + head.count + tail.count))
        spirv_write(section, opcode, head, tail);
    else
        spirv_append_with_care(builder, section, opcode, head, tail);
}

void spirv_append_string(Builder *builder, Words *words, const char *string);

/* An instruction of `head`, a string and `tail`. */
void spirv_append_with_string(Builder *builder, Words *section, SpvOp opcode, WordList head,
                              const char *string, WordList tail);

void spirv_name(Builder *builder, Id target, const char *name);

/* Likewise for a name of the source. NULL gives an empty one. */
void spirv_source_name(Builder *builder, Id target, const Name *name);
void spirv_member_name(Builder *builder, Id type, uint32_t member, const Name *name);

Id spirv_string(Builder *builder, const char *text);

enum { NO_MEMBER = -1 };

/* `decoration` is its number, then its operands. Repeating one is harmless. */
void spirv_decorate_member(Builder *builder, Id target, int32_t member, WordList decoration);

static inline void spirv_decorate(Builder *builder, Id target, WordList decoration)
{
    spirv_decorate_member(builder, target, NO_MEMBER, decoration);
}

/* A type, constant or variable of the module. `type` is 0 for an instruction that has none. */
Id spirv_fresh_global(Builder *builder, SpvOp opcode, Id type, WordList operands);

/* Likewise, but the same id for the same words. */
Id spirv_global(Builder *builder, SpvOp opcode, Id type, WordList operands);

/* The commonest two of those: a type of two operands, and an OpConstant of one word. */
Id spirv_type(Builder *builder, SpvOp opcode, uint32_t first, uint32_t second);
Id spirv_constant(Builder *builder, Id type, uint32_t word);

/* One whose id had to be taken before those of its operands. The observer is not told. */
void spirv_define_global(Builder *builder, Id id, SpvOp opcode, Id type, WordList operands);

/* Such a global if there is one, or 0. */
Id spirv_find_global(const Builder *builder, SpvOp opcode, Id type, WordList operands);

/* Lets `spirv_global` find a fresh one. */
void spirv_share_global(Builder *builder, Id id);

Id spirv_forward_pointer(Builder *builder, SpvStorageClass storage);
void spirv_complete_pointer(Builder *builder, Id pointer, SpvStorageClass storage, Id pointee);

static inline SpvOp spirv_opcode_of(const Builder *builder, Id id)
{
    return (SpvOp)builder->ids.items[id].opcode;
}

static inline Id spirv_type_of(const Builder *builder, Id id)
{
    return builder->ids.items[id].type;
}

/* The operands of a global, after its result id. Valid until the next global is made. */
static inline WordList spirv_operands_of(const Builder *builder, Id id)
{
    const IdInfo *info = &builder->ids.items[id];
    const uint32_t *instruction = builder->globals.items + info->offset;
    uint32_t skipped = info->type ? 3 : 2;
    return (WordList){instruction + skipped, (instruction[0] >> SpvWordCountShift) - skipped};
}

/* type_queries.c */

Id spirv_pointer_type(Builder *builder, SpvStorageClass storage, Id pointee);
SpvStorageClass spirv_storage_of(const Builder *builder, Id pointer);

/* What a pointer points to, or a composite's part at `index`. */
static inline Id spirv_part_type(const Builder *builder, Id type, uint32_t index)
{
    enum { FIRST_OPERAND_OF_TYPE = 2 };
    const IdInfo *info = &builder->ids.items[type];
    const uint32_t *operands = builder->globals.items + info->offset + FIRST_OPERAND_OF_TYPE;
    if (info->opcode == SpvOpTypePointer)
        return operands[1];
    return operands[info->opcode == SpvOpTypeStruct ? index : 0];
}

/* The members, elements, columns or components of a type; 1 for a scalar. */
uint32_t spirv_part_count(const Builder *builder, Id type);

/* Whether a type of this opcode is made of the one that is its first operand. */
bool spirv_has_element_type(SpvOp opcode);

/* The type at the bottom of arrays, matrices and vectors. */
Id spirv_scalar_type(const Builder *builder, Id type);

/* Whether the type is or holds a scalar type of this opcode and, unless it is 0, width. */
bool spirv_type_contains(const Builder *builder, Id type, SpvOp scalar, uint32_t width);
bool spirv_is_constant(const Builder *builder, Id id);
bool spirv_is_spec_constant(const Builder *builder, Id id);

/* code.c */

SpirvFunction *spirv_new_function(Builder *builder, Id result_type, WordList parameter_types,
                                  SpvFunctionControlMask control);
Block *spirv_new_block(Builder *builder);

/* Makes it the current block, and returns it. */
Block *spirv_enter_block(Builder *builder, Block *block);

/* Every instruction of a block does this itself, but for OpPhi, OpSelectionMerge and branches. */
static inline void spirv_announce_instruction(Builder *builder)
{
    if (builder->observer)
        builder->observer->before_instruction(builder->observer->context);
}

/* An instruction of the current block with a result, or without one. */
Id spirv_emit(Builder *builder, SpvOp opcode, Id type, WordList operands);
void spirv_emit_effect(Builder *builder, SpvOp opcode, WordList operands);

/* For an instruction whose id has to be taken before those of its operands. */
void spirv_emit_as(Builder *builder, Id result, SpvOp opcode, Id type, WordList operands);

/* For an instruction whose first operand may be an OpSampledImage of another block. */
Id spirv_emit_image_use(Builder *builder, SpvOp opcode, Id type, WordList operands);

/* Puts instructions before those of a function's first block. */
void spirv_prepend_code(Builder *builder, Block *entry, Words code);

/* `initializer` may be 0. */
Id spirv_variable(Builder *builder, SpvStorageClass storage, Id type, Id initializer);

void spirv_branch(Builder *builder, Block *target);
void spirv_branch_if(Builder *builder, Id condition, Block *if_true, Block *if_false);
void spirv_selection_merge(Builder *builder, Block *merge, uint32_t control);
void spirv_loop_merge(Builder *builder, Block *merge, Block *continue_target, WordList control);

/* Ends the block with an OpSwitch or an instruction that leaves the function. */
void spirv_terminate(Builder *builder, SpvOp opcode, WordList operands);
void spirv_add_successor(Builder *builder, Block *successor);

/* block_order.c */

/* Chains each function's reachable blocks, each construct before its merge block. */
void spirv_order_blocks(Builder *builder);

/* narrow_types.c */

/* Declares what computing with, rather than only storing, 8- and 16-bit values needs. */
void spirv_require_narrow_capabilities(Builder *builder);

/* assemble.c */

Words spirv_finish(Builder *builder, uint32_t generator);

#endif
