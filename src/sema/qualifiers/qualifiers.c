/* Gathering the qualifiers of a declaration, and which of them go together. */
#include "lang/layout_ids.h"
#include "sema/declarations.h"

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
    /* Where it has no effect, the reference lets a precision stand anywhere. */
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

const char *storage_spelling(Storage storage)
{
    return keyword_spelling(ROLE_STORAGE, storage);
}

static const char *first_flag_spelling(uint64_t flags)
{
    uint64_t flag = flags & (0 - flags);
    return flag & QUALIFIERS_LAYOUT ? layout_flag_spelling(flag)
                                    : keyword_spelling(ROLE_FLAG, (uint32_t)flag);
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
    const Dialect *dialect = sema->dialect;
    if (dialect_since(dialect, 300, dialect->profile == PROFILE_CORE ? 420 : NEVER))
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

void forbid_flags(Sema *sema, Location location, const Qualifiers *qualifiers, uint64_t forbidden,
                  const char *where)
{
    if (qualifiers->flags & forbidden)
        REPORT(sema, location, DIAG_qualifier_not_allowed,
               first_flag_spelling(qualifiers->flags & forbidden), where);
}

static unsigned lowest_bit(uint64_t bits)
{
    unsigned position = 0;
    while (!((bits >> position) & 1U))
        position++;
    return position;
}

void forbid_layout_values(Sema *sema, Location location, const Layout *layout, uint32_t forbidden,
                          const char *where)
{
    if (layout->present & forbidden)
        REPORT(sema, location, DIAG_qualifier_not_allowed,
               layout_value_spelling((LayoutValue)lowest_bit(layout->present & forbidden)), where);
}

void forbid_memory_layout(Sema *sema, Location location, const Layout *layout, const char *where)
{
    if (layout->packing)
        REPORT(sema, location, DIAG_qualifier_not_allowed,
               layout_packing_spelling((Packing)layout->packing), where);
    else if (layout->matrix_order)
        REPORT(sema, location, DIAG_qualifier_not_allowed,
               layout->matrix_order == MATRIX_ROW_MAJOR ? "row_major" : "column_major", where);
}

void ignore_flags(Sema *sema, Location location, Qualifiers *qualifiers, uint64_t ignored,
                  const char *where)
{
    if (qualifiers->flags & ignored)
        REPORT(sema, location, DIAG_qualifier_ignored,
               first_flag_spelling(qualifiers->flags & ignored), where);
    qualifiers->flags &= ~ignored;
}

void ignore_layout_value(Sema *sema, Location location, Layout *layout, LayoutValue which,
                         const char *where)
{
    if (layout_has(layout, which))
        REPORT(sema, location, DIAG_qualifier_ignored, layout_value_spelling(which), where);
    layout_clear(layout, which);
}

void forbid_layout(Sema *sema, Location location, const Qualifiers *qualifiers, const char *where)
{
    const Layout *layout = &qualifiers->layout;
    if (layout->present)
        forbid_layout_values(sema, location, layout, layout->present, where);
    else if (layout->packing || layout->matrix_order)
        forbid_memory_layout(sema, location, layout, where);
    else if (layout->format)
        REPORT(sema, location, DIAG_qualifier_not_allowed,
               image_format_spelling((ImageFormat)layout->format), where);
    else
        forbid_flags(sema, location, qualifiers, QUALIFIERS_LAYOUT, where);
}

void forbid_modes(Sema *sema, Location location, const Modes *modes, const char *where)
{
    if (!modes->present)
        return;
    Mode mode = (Mode)lowest_bit(modes->present);
    REPORT(sema, location, DIAG_qualifier_not_allowed,
           layout_mode_spelling(mode, modes->values[mode], sema->dialect->stage), where);
}

static unsigned stages_of_storage(Storage storage)
{
    enum { IN_TRACERS = IN_RAY_GENERATION | IN_CLOSEST_HIT | IN_MISS };
    switch (storage) {
    case STORAGE_OUT: return IN_ALL_STAGES & ~(IN_COMPUTE | IN_RAY_TRACING);
    case STORAGE_RAY_PAYLOAD: return IN_TRACERS | IN_ANY_HIT;
    case STORAGE_RAY_PAYLOAD_IN: return IN_CLOSEST_HIT | IN_ANY_HIT | IN_MISS;
    case STORAGE_HIT_ATTRIBUTE: return IN_INTERSECTION | IN_CLOSEST_HIT | IN_ANY_HIT;
    case STORAGE_CALLABLE_DATA: return IN_TRACERS | IN_CALLABLE;
    case STORAGE_CALLABLE_DATA_IN: return IN_CALLABLE;
    case STORAGE_HIT_OBJECT_ATTRIBUTE_NV:
    case STORAGE_HIT_OBJECT_ATTRIBUTE_EXT: return IN_TRACERS;
    case STORAGE_TASK_PAYLOAD: return IN_TASK | IN_MESH;
    default: return IN_ALL_STAGES;
    }
}

void check_invariant(Sema *sema, Location location, const Qualifiers *qualifiers)
{
    bool inputs_may_be = !dialect_since(sema->dialect, 300, 420) && !in_stage(sema, IN_VERTEX);
    if (qualifiers->storage != STORAGE_OUT && !(qualifiers->storage == STORAGE_IN && inputs_may_be))
        forbid_flags(sema, location, qualifiers, QUALIFIER_INVARIANT, "anything but an output");
}

/* Each of these would be an invalid decoration. */
static void ignore_interface_flags(Sema *sema, Location location, Qualifiers *qualifiers)
{
    Storage storage = (Storage)qualifiers->storage;
    if (storage != STORAGE_IN && storage != STORAGE_OUT)
        ignore_flags(sema, location, qualifiers,
                     QUALIFIERS_INTERPOLATION | QUALIFIERS_AUXILIARY | QUALIFIERS_MESH,
                     "anything but an input or output");
    else if (!in_stage(sema, storage == STORAGE_IN ? IN_FRAGMENT : IN_MESH))
        ignore_flags(sema, location, qualifiers, QUALIFIER_PER_PRIMITIVE,
                     "anything but a mesh output or a fragment input");
    if (dialect_is_vulkan(sema->dialect) && (storage != STORAGE_IN || !in_stage(sema, IN_FRAGMENT)))
        ignore_flags(sema, location, qualifiers, QUALIFIERS_PER_VERTEX,
                     "anything but a fragment input");
}

void qualify_global(Sema *sema, const WrittenQualifiers *written, Qualifiers *qualifiers)
{
    *qualifiers = written->own;
    Location location = written->location;
    Storage storage = (Storage)qualifiers->storage;
    bool is_io = storage == STORAGE_IN || storage == STORAGE_OUT;
    if (storage == STORAGE_INOUT || (written->is_const && is_io)) {
        REPORT(sema, location, DIAG_qualifier_not_allowed, written->is_const ? "const in" : "inout",
               "anything but a parameter");
        qualifiers->storage = STORAGE_GLOBAL;
    } else if (storage == STORAGE_LOCAL) {
        qualifiers->storage = STORAGE_GLOBAL;
    } else if (!in_stage(sema, stages_of_storage(storage))) {
        REPORT(sema, location, DIAG_storage_in_wrong_stage, storage_spelling(storage),
               stage_name(sema->dialect->stage));
    }
    if (is_io && !written->is_legacy)
        sema_require(sema, location, FEATURE_in_out);
    if (storage == STORAGE_OUT && (sema->unit->flags & UNIT_INVARIANT_ALL))
        qualifiers->flags |= QUALIFIER_INVARIANT;
    if (storage != STORAGE_UNIFORM && storage != STORAGE_BUFFER && storage != STORAGE_SPIRV)
        ignore_layout_value(sema, location, &qualifiers->layout, LAYOUT_SET,
                            "anything but a resource");
    if (!qualifiers->flags)
        return;
    ignore_interface_flags(sema, location, qualifiers);
    if (storage != STORAGE_OUT || !in_stage(sema, IN_MESH))
        forbid_flags(sema, location, qualifiers, QUALIFIER_PER_VIEW, "anything but a mesh output");
    if (storage != STORAGE_IN && storage != STORAGE_LOCAL)
        forbid_flags(sema, location, qualifiers, QUALIFIER_NONUNIFORM, "this storage");
    forbid_flags(sema, location, qualifiers, QUALIFIER_SPIRV_BY_REFERENCE | QUALIFIER_SPIRV_LITERAL,
                 "anything but a parameter");
    check_invariant(sema, location, qualifiers);
}
