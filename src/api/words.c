/* What a word is in any version, stage or extension. */
#include "builtins/function_rows.h"
#include "glspv.h"
#include "lang/keywords.h"
#include "types/spelling.h"

enum { LONGEST_WORD = 128 };

static bool is_builtin_variable(const Name *name)
{
    if (strncmp(name->text, "gl_", 3) != 0)
        return false;
    const char *known = NULL;
    for (uint32_t i = 0; (known = builtin_variable_name(i)); i++) {
        if (name_is(name, known))
            return true;
    }
    return false;
}

static glspv_word_kind kind_of_name(const Name *name)
{
    const Keyword *keyword = keyword_find(name);
    if (keyword)
        return role_starts_type((Role)keyword->role) && keyword->role != ROLE_STRUCT
                   ? GLSPV_WORD_TYPE
                   : GLSPV_WORD_KEYWORD;
    if (type_name_find(name))
        return GLSPV_WORD_TYPE;
    return function_family_named(name) || is_builtin_variable(name) ? GLSPV_WORD_BUILT_IN
                                                                    : GLSPV_WORD_FREE;
}

glspv_word_kind glspv_kind_of_word(const char *word)
{
    size_t length = word ? strlen(word) : 0;
    if (length == 0 || length > LONGEST_WORD)
        return GLSPV_WORD_FREE;
    union {
        Name name;
        char room[sizeof(Name) + LONGEST_WORD + NAME_CHUNK_SIZE];
    } loose;
    name_fill(&loose.name, word, length);
    return kind_of_name(&loose.name);
}
