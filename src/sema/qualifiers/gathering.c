/* Gathers the qualifiers of a declaration, and refuses those that do not go together. */
#include "sema/qualifiers/qualifiers.h"

/* Before GLSL 4.20 and ESSL 3.10, qualifiers come in this order. */
typedef enum Rank {
    RANK_FREE,
    RANK_PRECISE,
    RANK_INVARIANT,
    RANK_INTERPOLATION,
    RANK_AUXILIARY,
    RANK_CONST,
    RANK_STORAGE,
    RANK_PRECISION
} Rank;

static Rank rank_of(const Sema *sema, Keyword keyword)
{
    /* Where it has no effect, glslang lets a precision stand anywhere. */
    if (keyword.role == ROLE_PRECISION)
        return sema->obeys_precision ? RANK_PRECISION : RANK_FREE;
    if (keyword.role == ROLE_STORAGE && keyword.value == STORAGE_CONST)
        return RANK_CONST;
    if (keyword.role != ROLE_FLAG)
        return keyword.role <= ROLE_VARYING ? RANK_STORAGE : RANK_FREE;
    if (keyword.value & (QUALIFIER_PRECISE | QUALIFIER_INVARIANT))
        return keyword.value == QUALIFIER_PRECISE ? RANK_PRECISE : RANK_INVARIANT;
    if (keyword.value & QUALIFIERS_INTERPOLATION)
        return RANK_INTERPOLATION;
    return keyword.value & QUALIFIERS_AUXILIARY ? RANK_AUXILIARY : RANK_FREE;
}

static void add_flag(Sema *sema, Qualifiers *qualifiers, Identifier word, uint64_t flag)
{
    static const uint64_t exclusive_groups[] = {
        QUALIFIERS_INTERPOLATION,
        QUALIFIERS_AUXILIARY,
        QUALIFIERS_COHERENT,
    };
    uint64_t rivals = flag;
    for (size_t i = 0; i < COUNT_OF(exclusive_groups); i++) {
        if (flag & exclusive_groups[i])
            rivals = exclusive_groups[i];
    }
    if (qualifiers->flags & rivals)
        REPORT(sema, word.location, DIAG_conflicting_qualifiers, word.name->text,
               first_flag_spelling(qualifiers->flags & rivals));
    qualifiers->flags |= flag;
    if (flag == QUALIFIER_PRECISE)
        sema->unit->flags |= UNIT_HAS_PRECISE;
    if (flag & (QUALIFIER_COHERENT | QUALIFIER_VOLATILE))
        sema->unit->flags |= UNIT_HAS_COHERENT;
}

static void add_storage(Sema *sema, WrittenQualifiers *qualifiers, Identifier word, Storage storage)
{
    Storage earlier = (Storage)qualifiers->own.storage;
    bool joins_directions = (earlier == STORAGE_IN && storage == STORAGE_OUT) ||
                            (earlier == STORAGE_OUT && storage == STORAGE_IN);
    bool is_const_in = (earlier == STORAGE_CONST && storage == STORAGE_IN) ||
                       (earlier == STORAGE_IN && storage == STORAGE_CONST && !qualifiers->is_const);
    qualifiers->is_const |= storage == STORAGE_CONST;
    if (earlier == STORAGE_LOCAL)
        qualifiers->own.storage = (uint8_t)storage;
    else if (joins_directions || is_const_in)
        qualifiers->own.storage = joins_directions ? STORAGE_INOUT : STORAGE_IN;
    else
        REPORT(sema, word.location, DIAG_conflicting_qualifiers, word.name->text,
               storage_spelling(earlier));
}

static void add_legacy_storage(Sema *sema, WrittenQualifiers *qualifiers, Identifier word,
                               Role role)
{
    if (!has_legacy_storage(sema))
        REPORT(sema, word.location, DIAG_removed_qualifier, word.name->text);
    bool is_output = role == ROLE_VARYING && in_stage(sema, IN_VERTEX);
    qualifiers->is_legacy = true;
    add_storage(sema, qualifiers, word, is_output ? STORAGE_OUT : STORAGE_IN);
}

void sema_add_qualifier(Sema *sema, WrittenQualifiers *qualifiers, Identifier word, Keyword keyword)
{
    Rank rank = rank_of(sema, keyword);
    if (rank && rank < qualifiers->last_rank)
        sema_require(sema, word.location, FEATURE_any_qualifier_order);
    if (rank)
        qualifiers->last_rank = (uint8_t)rank;
    switch (keyword.role) {
    case ROLE_STORAGE: add_storage(sema, qualifiers, word, (Storage)keyword.value); break;
    case ROLE_FLAG:
        add_flag(sema, &qualifiers->own, word, keyword.value);
        if (keyword.value & QUALIFIERS_HEAP_BLOCK)
            add_storage(sema, qualifiers, word, STORAGE_UNIFORM);
        break;
    case ROLE_LAYOUT: qualifiers->has_layout = true; break;
    case ROLE_SUBROUTINE: REPORT(sema, word.location, DIAG_subroutines_unsupported); break;
    case ROLE_PRECISION:
        if (qualifiers->own.precision && sema->obeys_precision)
            REPORT(sema, word.location, DIAG_conflicting_qualifiers, word.name->text,
                   keyword_spelling(ROLE_PRECISION, qualifiers->own.precision));
        qualifiers->own.precision = (uint8_t)keyword.value;
        break;
    default: add_legacy_storage(sema, qualifiers, word, (Role)keyword.role); break;
    }
}
