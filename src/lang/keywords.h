/* The keywords, and the part that each plays in the grammar. */
#ifndef GLSPV_LANG_KEYWORDS_H
#define GLSPV_LANG_KEYWORDS_H

#include "base/names.h"
#include "lang/features.h"
#include "lang/qualifier_kinds.h"

/* What the parser makes of a word. The comments say what a keyword's `value` is. */
typedef enum Role {
    ROLE_NONE, /* no word at all */
    ROLE_IDENTIFIER,
    ROLE_RESERVED,
    ROLE_BOOL, /* 0 or 1 */
    ROLE_IF,
    ROLE_ELSE,
    ROLE_SWITCH,
    ROLE_CASE,
    ROLE_DEFAULT,
    ROLE_FOR,
    ROLE_WHILE,
    ROLE_DO,
    ROLE_BREAK,
    ROLE_CONTINUE,
    ROLE_RETURN,
    ROLE_JUMP, /* Jump */
    ROLE_DEFAULT_PRECISION,
    ROLE_SPIRV_EXECUTION_MODE, /* SpirvOperandForm */
    /* Those that start a type. */
    ROLE_TYPE, /* TypeId */
    ROLE_VOID,
    ROLE_HANDLE,        /* Handle */
    ROLE_PARAMETERIZED, /* TypeTemplate */
    ROLE_STRUCT,
    ROLE_SPIRV_TYPE,
    /* Qualifiers. */
    ROLE_STORAGE, /* Storage */
    ROLE_ATTRIBUTE,
    ROLE_VARYING,
    ROLE_PRECISION, /* Precision */
    ROLE_FLAG,      /* QUALIFIER_* */
    ROLE_LAYOUT,
    ROLE_SUBROUTINE,
    ROLE_SPIRV_INSTRUCTION,
    ROLE_SPIRV_STORAGE_CLASS,
    ROLE_SPIRV_DECORATE /* SpirvOperandForm */
} Role;

static inline bool role_starts_type(Role role)
{
    return role >= ROLE_TYPE && role < ROLE_STORAGE;
}

static inline bool role_is_qualifier(Role role)
{
    return role >= ROLE_STORAGE;
}

/* The statements that end an invocation's work. */
typedef enum Jump {
    JUMP_DISCARD,
    JUMP_DEMOTE,
    JUMP_TERMINATE_INVOCATION,
    JUMP_TERMINATE_RAY,
    JUMP_IGNORE_INTERSECTION
} Jump;

/* The words that make a type from what follows them in <...>. */
typedef enum TypeTemplate {
    TEMPLATE_VECTOR,
    TEMPLATE_MATRIX,
    TEMPLATE_FLOAT_MATRIX_NV,
    TEMPLATE_INT_MATRIX_NV,
    TEMPLATE_UINT_MATRIX_NV,
    TEMPLATE_VECTOR_NV,
    TEMPLATE_TENSOR_LAYOUT,
    TEMPLATE_TENSOR_VIEW,
    TEMPLATE_TENSOR,
    TEMPLATE_COUNT
} TypeTemplate;

typedef struct Keyword {
    uint32_t value;
    uint16_t role;
    uint16_t feature;
    Since reserved;
} Keyword;

/* NULL if no version or extension has such a keyword. */
const Keyword *keyword_find(const Name *name);

/* The spelling of each in turn, then NULL. */
const char *keyword_at(uint32_t index);

/* The first keyword with this role and value, for messages. */
const char *keyword_spelling(Role role, uint32_t value);

#endif
