/* Variables, and loads and stores of them and their parts. heaps.h adds descriptor heaps. */
#ifndef GLSPV_CODEGEN_MEMORY_MEMORY_H
#define GLSPV_CODEGEN_MEMORY_MEMORY_H

#include "codegen/values/values.h"

/* storage.c */

SpvStorageClass storage_class_of(Codegen *gen, TypeId type, const Qualifiers *qualifiers);

/* For the 8- and 16-bit types in the variable. */
void require_narrow_storage(Codegen *gen, const Variable *variable, SpvStorageClass storage);

/* variables.c */

NOT_INLINED Id declare_variable(Codegen *gen, const Variable *variable);

/* Declares it on first use. A constant's id is its value. */
static inline Id variable_id(Codegen *gen, const Variable *variable)
{
    Id id = gen->variables[variable->index];
    return id ? id : declare_variable(gen, variable);
}

/* `name` may be NULL. */
Id temporary_variable(Codegen *gen, Id type, const char *name, bool relaxed);

/* access.c */

/* An `Access` is filled where it is, and never returned: the copy would stall the processor. */
void access_value(const Codegen *gen, Access *access, Id value);
void access_pointer(const Codegen *gen, Access *access, Id pointer);
void access_part(Codegen *gen, Access *access, Id index, uint32_t member);
void access_swizzle(Codegen *gen, Access *access, Swizzle swizzle);
Id access_result_type(Codegen *gen, const Access *access);

/* To what is left before any swizzle of several components. */
Id access_to_pointer(Codegen *gen, Access *access);

/* Likewise, for an instruction that accesses memory through it. */
Id access_to_operand(Codegen *gen, Access *access);

/* What a pointer without a swizzle leads to, as memory holds it. */
Id access_load_stored(Codegen *gen, Access *access);

/* `expr` is what the access stands for. */
Id access_load(Codegen *gen, Access *access, const Expr *expr);
void access_store(Codegen *gen, Access *access, Id value);

/* memory_model.c */

Id emit_load(Codegen *gen, Id pointer, uint64_t memory, uint32_t alignment);
void emit_store(Codegen *gen, Id pointer, Id value, uint64_t memory, uint32_t alignment);

/* Fills in the mask and its operands, and returns how many words that is. */
uint32_t memory_operands(Codegen *gen, Id pointer, uint64_t memory, uint32_t alignment,
                         bool is_store, uint32_t words[3]);
SpvScope memory_scope(Codegen *gen, uint64_t memory);

/* The scope of what names none; `device_scope` also declares what it needs. */
SpvScope default_scope(const Codegen *gen);
SpvScope device_scope(Codegen *gen);

/* Declare what the Vulkan memory model demands for a scope or semantics. */
void require_scope(Codegen *gen, uint32_t scope);
void require_semantics(Codegen *gen, uint32_t semantics);

/* relayout.c */

/* The same value as a type that differs in layout only, or in holding bools as uints. */
Id emit_relayout(Codegen *gen, Id value, Id type);
bool can_copy_logically(const Codegen *gen, Id from, Id to);

/* The two that copy are for types that need it. */
bool needs_copy_loop(const Codegen *gen, Id from, Id to);
void copy_in_loops(Codegen *gen, const Access *target, const Access *source);
void store_in_loops(Codegen *gen, const Access *target, Id value);

/* inverted_y.c */

/* `value` is what `position` stands for. */
Id negate_y(Codegen *gen, const Access *position, Id value);

#endif
