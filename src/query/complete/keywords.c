/* The keywords and built-in types that this dialect has, each in the places where it can stand. */
#include "query/complete/completer.h"
#include "sema/qualifiers/qualifiers.h"

enum {
    IN_FUNCTIONS = PLACE_STATEMENT | PLACE_LOCAL,
    AT_GLOBAL_SCOPE = PLACE_DECLARATION | PLACE_GLOBAL,
    IN_DECLARATIONS = IN_FUNCTIONS | AT_GLOBAL_SCOPE | PLACE_PARAMETER | PLACE_MEMBER
};

static unsigned places_of_storage(const Sema *sema, Storage storage)
{
    unsigned global = in_stage(sema, stages_of_storage(storage)) ? AT_GLOBAL_SCOPE : 0;
    switch (storage) {
    case STORAGE_CONST: return IN_DECLARATIONS & ~PLACE_MEMBER;
    case STORAGE_INOUT: return PLACE_PARAMETER;
    case STORAGE_IN:
    case STORAGE_OUT:
        return PLACE_PARAMETER | (dialect_since(sema->dialect, 300, 130) ? global : 0);
    default: return global;
    }
}

static unsigned places_of_flag(uint64_t flag)
{
    if (flag == QUALIFIER_NONUNIFORM)
        return (IN_DECLARATIONS & ~PLACE_MEMBER) | PLACE_EXPRESSION;
    if (flag == QUALIFIER_PRECISE)
        return IN_DECLARATIONS;
    if (flag & (QUALIFIER_SPIRV_BY_REFERENCE | QUALIFIER_SPIRV_LITERAL))
        return PLACE_PARAMETER;
    return AT_GLOBAL_SCOPE | PLACE_MEMBER | (flag & QUALIFIERS_MEMORY ? PLACE_PARAMETER : 0);
}

static unsigned places_of_type(const Sema *sema, TypeId type)
{
    if (type_is_numeric(type))
        return IN_DECLARATIONS | PLACE_EXPRESSION;
    bool has_constructor =
        type_is_image_of(type, IMAGE_COMBINED) && dialect_is_vulkan(sema->dialect);
    return (IN_DECLARATIONS & ~IN_FUNCTIONS) | (has_constructor ? PLACE_EXPRESSION : 0);
}

static unsigned places_of_statement(const Sema *sema, Role role)
{
    bool is_in_switch = sema->switches.count > 0, is_in_loop = sema->loop_depth > 0;
    switch (role) {
    case ROLE_WHILE: return PLACE_STATEMENT | PLACE_AFTER_ATTRIBUTES | PLACE_AFTER_DO;
    case ROLE_IF:
    case ROLE_SWITCH:
    case ROLE_FOR:
    case ROLE_DO: return PLACE_STATEMENT | PLACE_AFTER_ATTRIBUTES;
    case ROLE_CASE:
    case ROLE_DEFAULT: return is_in_switch ? PLACE_STATEMENT : 0;
    case ROLE_BREAK: return is_in_switch || is_in_loop ? PLACE_STATEMENT : 0;
    case ROLE_CONTINUE: return is_in_loop ? PLACE_STATEMENT : 0;
    default: return PLACE_STATEMENT;
    }
}

static unsigned places_of(const Sema *sema, const Keyword *keyword)
{
    Role role = (Role)keyword->role;
    if (role >= ROLE_IF && role <= ROLE_JUMP)
        return places_of_statement(sema, role);
    switch (role) {
    case ROLE_BOOL: return PLACE_EXPRESSION | PLACE_STATEMENT;
    case ROLE_DEFAULT_PRECISION: return PLACE_DECLARATION | PLACE_STATEMENT;
    case ROLE_SPIRV_EXECUTION_MODE: return PLACE_DECLARATION;
    case ROLE_TYPE: return places_of_type(sema, keyword->value);
    case ROLE_VOID: return AT_GLOBAL_SCOPE | PLACE_PARAMETER;
    case ROLE_PARAMETERIZED: return IN_DECLARATIONS | PLACE_EXPRESSION;
    case ROLE_HANDLE:
    case ROLE_SPIRV_TYPE: return IN_DECLARATIONS;
    case ROLE_STRUCT: return IN_FUNCTIONS | AT_GLOBAL_SCOPE;
    case ROLE_STORAGE: return places_of_storage(sema, (Storage)keyword->value);
    case ROLE_ATTRIBUTE:
    case ROLE_VARYING: return has_legacy_storage(sema) ? AT_GLOBAL_SCOPE : 0;
    case ROLE_PRECISION: return IN_DECLARATIONS | PLACE_PRECISION;
    case ROLE_FLAG: return places_of_flag(keyword->value);
    case ROLE_LAYOUT:
    case ROLE_SPIRV_DECORATE: return AT_GLOBAL_SCOPE | PLACE_MEMBER;
    case ROLE_SPIRV_INSTRUCTION:
    case ROLE_SPIRV_STORAGE_CLASS: return AT_GLOBAL_SCOPE;
    default: return 0;
    }
}

static void offer_word(Completer *completer, Sema *sema, const char *spelling, Place place)
{
    const Keyword *keyword = &word_of(sema, intern(completer, spelling))->keyword;
    Feature feature = (Feature)keyword->feature;
    if (!(places_of(sema, keyword) & place) || !has_feature(sema, feature) ||
        !in_stage(sema, feature_info(feature)->stages))
        return;
    bool is_type = role_starts_type((Role)keyword->role) && keyword->role != ROLE_STRUCT;
    offer(completer, spelling, is_type ? GLSPV_CANDIDATE_TYPE : GLSPV_CANDIDATE_KEYWORD, NULL,
          DISTANCE_BUILT_IN);
}

void offer_keywords(Completer *completer, Sema *sema, Place place)
{
    for (uint32_t i = 0; keyword_at(i); i++)
        offer_word(completer, sema, keyword_at(i), place);
    for (uint32_t i = 0; type_name_at(i); i++)
        offer_word(completer, sema, type_name_at(i)->spelling, place);
}

void offer_attributes(Completer *completer, Sema *sema)
{
    const char *spelling = NULL;
    for (uint32_t i = 0; (spelling = sema_next_attribute(sema, &i));)
        offer(completer, spelling, GLSPV_CANDIDATE_KEYWORD, "attribute", DISTANCE_BUILT_IN);
}
