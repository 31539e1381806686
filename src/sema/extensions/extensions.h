/* The rules that one extension adds to declarations, kept out of the general ones. */
#ifndef GLSPV_SEMA_EXTENSIONS_EXTENSIONS_H
#define GLSPV_SEMA_EXTENSIONS_EXTENSIONS_H

#include "sema/qualifiers/qualifiers.h"

/* heaps.c: GL_EXT_descriptor_heap and GL_EXT_structured_descriptor_heap */

#define HEAP_LAYOUTS                                                                               \
    (LAYOUT_BIT(DESCRIPTOR_STRIDE) | LAYOUT_BIT(DESCRIPTOR_SIZE) | LAYOUT_BIT(HEAP_OFFSET))

static inline bool mentions_heap(const Qualifiers *qualifiers)
{
    return qualifiers_have(qualifiers, QUALIFIERS_HEAP | QUALIFIER_BUFFER_TYPE) ||
           (qualifiers->layout.present & HEAP_LAYOUTS);
}

/* Reports a member whose type is a buffer reference defined in place, outside a heap block. */
void forbid_inline_reference(Sema *sema, const Member *member);

/* layout(heap_offset = value) */
void add_heap_offset(Sema *sema, Layout *layout, Expr *value);

/* For a global or a block's instance whose qualifiers mention a heap. */
void declare_heap_variable(Sema *sema, Variable *variable);

/* What only a heap block's member may be or say. */
void check_heap_member(Sema *sema, Member *member, const Qualifiers *block, bool is_last);

/* Makes a complete block the type of a buffer's descriptor. */
void declare_buffer_type(Sema *sema, Identifier id, TypeId block, const Declarator *instance);

/* The memory qualifiers of a buffer type, or an array of one, which its instances take on. */
uint64_t buffer_type_memory(const Sema *sema, TypeId type);

/* handles.c */

/* For ray queries, hit objects and attachments. */
void check_handle_variable(Sema *sema, const Variable *variable, bool is_initialized);

/* intrinsics.c: GL_EXT_spirv_intrinsics */

void check_literal_parameters(Sema *sema, const Function *function);

/* relaxed.c: GL_EXT_vulkan_glsl_relaxed */

/* Declares a loose uniform or an atomic counter (ast/relaxed.h); false for any other variable. */
bool declare_loose_uniform(Sema *sema, Variable *variable, const Initializer *initializer);

#endif
