/* Declaring built-in variables and blocks again, and adding qualifiers to what is declared. */
#include "diag/fix.h"
#include "sema/availability.h"
#include "sema/constants/constants.h"
#include "sema/decl/internal.h"
#include "sema/io/io.h"
#include "sema/layout/layout.h"
#include "sema/names/names.h"
#include "sema/qualifiers/qualifiers.h"
#include "sema/types/types.h"
#include "spirv/grammar/enums.h"

static void resize_builtin(Sema *sema, Identifier id, const Qualifiers *qualifiers, TypeId type,
                           TypeId declared)
{
    /* Every view has the one size. */
    if (qualifiers_have(qualifiers, QUALIFIER_PER_VIEW) && type_is_array(declared)) {
        type = type_element(sema->types, type);
        declared = type_element(sema->types, declared);
    }
    if (type_is_array(type) && type_is_array(declared)) {
        check_builtin_array_size(sema, id.location, qualifiers, type_length(sema->types, declared));
        resize_array(sema, id, type, declared);
    } else if (declared != TYPE_ERROR && !types_equal(sema->types, type, declared)) {
        REPORT(sema, id.location, DIAG_invalid_redeclaration, id.name->text, "it has another type");
    }
}

/* The layouts of the whole shader that are written on this built-in. */
static uint64_t modes_of_builtin(const BuiltinVariable *builtin)
{
    switch (builtin->spirv_builtin) {
    case SpvBuiltInFragCoord:
        return (uint64_t)1 << MODE_ORIGIN_UPPER_LEFT | (uint64_t)1 << MODE_PIXEL_CENTER_INTEGER;
    case SpvBuiltInFragDepth: return (uint64_t)1 << MODE_DEPTH;
    case SpvBuiltInFragStencilRefEXT: return (uint64_t)1 << MODE_STENCIL;
    default: return 0;
    }
}

static void apply_builtin_modes(Sema *sema, Identifier id, const Variable *variable, Modes modes)
{
    const BuiltinVariable *builtin = variable->qualifiers.builtin;
    uint64_t own = modes_of_builtin(builtin);
    bool is_frag_coord = builtin->spirv_builtin == SpvBuiltInFragCoord;
    if (variable->is_used && !variable->is_declared && (is_frag_coord || (modes.present & own)))
        REPORT(sema, id.location, DIAG_invalid_redeclaration, id.name->text,
               "it has already been used");
    if (is_frag_coord && variable->is_declared &&
        (modes.present & own) != (sema->unit->modes.present & own))
        REPORT(sema, id.location, DIAG_invalid_redeclaration, id.name->text,
               "it had other layouts before");
    if (is_frag_coord)
        sema->unit->flags |= UNIT_REDECLARES_FRAG_COORD;
    for (unsigned mode = 0; mode < MODE_COUNT; mode++) {
        if (((modes.present & own) >> mode) & 1U)
            set_mode(sema, id.location, (Mode)mode, modes.values[mode]);
    }
    modes.present &= ~own;
    forbid_modes(sema, id.location, &modes, "this variable");
}

static void apply_builtin_qualifiers(Sema *sema, Identifier id, Qualifiers *own,
                                     const Qualifiers *written)
{
    const uint64_t adopted = QUALIFIER_VIEWPORT_RELATIVE | QUALIFIER_OVERRIDE_COVERAGE;
    bool is_legacy_varying = own->builtin->spirv_builtin == NO_SPIRV_BUILTIN;
    if (written->storage != own->storage)
        REPORT(sema, id.location, DIAG_invalid_redeclaration, id.name->text,
               "it has another storage");
    forbid_flags(sema, id.location, written, QUALIFIERS_MEMORY | QUALIFIERS_AUXILIARY,
                 "this built-in");
    forbid_layout_values(sema, id.location, &written->layout, ~LAYOUT_BIT(SECONDARY_VIEW_OFFSET),
                         "this built-in");
    if (is_legacy_varying)
        own->flags =
            (own->flags & ~QUALIFIERS_INTERPOLATION) | (written->flags & QUALIFIERS_INTERPOLATION);
    else if (own->builtin->spirv_builtin == SpvBuiltInFragCoord ||
             own->builtin->spirv_builtin == SpvBuiltInFragDepth ||
             own->builtin->spirv_builtin == SpvBuiltInClipDistance ||
             own->builtin->spirv_builtin == SpvBuiltInCullDistance)
        forbid_flags(sema, id.location, written, QUALIFIER_FLAT | QUALIFIER_NOPERSPECTIVE,
                     "this built-in");
    own->flags |= written->flags & adopted;
    if (layout_has(&written->layout, LAYOUT_SECONDARY_VIEW_OFFSET))
        layout_set(&own->layout, LAYOUT_SECONDARY_VIEW_OFFSET,
                   written->layout.values[LAYOUT_SECONDARY_VIEW_OFFSET]);
}

static void require_redeclaration(Sema *sema, Location location, const BuiltinVariable *builtin,
                                  TypeId declared)
{
    switch (builtin->spirv_builtin) {
    case SpvBuiltInPosition:
    case SpvBuiltInPointSize: sema_require(sema, location, FEATURE_position_redeclaration); break;
    case SpvBuiltInFragCoord: sema_require(sema, location, FEATURE_frag_coord_redeclaration); break;
    case SpvBuiltInFragDepth: sema_require(sema, location, FEATURE_frag_depth_redeclaration); break;
    case NO_SPIRV_BUILTIN:
        if (!is_es(sema) && !type_is_array(declared))
            sema_require(sema, location, FEATURE_color_redeclaration);
        break;
    default: break;
    }
}

bool redeclare_builtin_variable(Sema *sema, const WrittenType *type, Identifier id, TypeId declared)
{
    const Symbol *symbol = at_global_scope(sema) ? find_symbol(sema, id.name) : NULL;
    if (!symbol || symbol->depth != BUILTIN_DEPTH || symbol->kind == SYMBOL_TYPE)
        return false;
    Variable *variable = symbol->variable;
    Member *member = symbol->kind == SYMBOL_MEMBER
                         ? &type_struct_info(sema->types, variable->type)->members[symbol->member]
                         : NULL;
    Qualifiers *own = member ? &member->qualifiers : &variable->qualifiers;
    /* Intrinsics may declare anything in place of a built-in. */
    bool is_redeclarable = own->builtin && (own->builtin->flags & BUILTIN_REDECLARABLE);
    if (!is_redeclarable && (!own->builtin || has_extension(sema, GL_EXT_spirv_intrinsics)))
        return false;
    if (!is_redeclarable) {
        REPORT(sema, id.location, DIAG_invalid_redeclaration, id.name->text,
               member ? "redeclare its whole block instead"
                      : "it is built in, so remove this declaration");
        return true;
    }
    require_redeclaration(sema, id.location, own->builtin, declared);
    if (dialect_makes_spirv(sema->dialect))
        require_permission(sema, id.location, id.name->text, &own->builtin->permission);
    resize_builtin(sema, id, own, member ? member->type : variable->type, declared);
    apply_builtin_qualifiers(sema, id, own, &type->qualifiers.own);
    if (!member) {
        apply_builtin_modes(sema, id, variable, type->qualifiers.modes);
        variable->location = id.location;
        variable->is_declared = true;
    }
    list_global(sema, variable);
    return true;
}

/* const bool gl_EnableOpacityMicromapEXT = true; */
bool redeclare_builtin_constant(Sema *sema, const WrittenType *type, Identifier id, TypeId declared,
                                const Initializer *initializer)
{
    const Symbol *symbol = at_global_scope(sema) && name_is(id.name, "gl_EnableOpacityMicromapEXT")
                               ? find_symbol(sema, id.name)
                               : NULL;
    if (!symbol || symbol->depth != BUILTIN_DEPTH)
        return false;
    Variable *variable = symbol->variable;
    const Qualifiers *written = &type->qualifiers.own;
    const Expr *value = initializer->expr ? fold_where_required(sema, initializer->expr) : NULL;
    require_permission(sema, id.location, id.name->text, &variable->qualifiers.builtin->permission);
    if (written->storage == STORAGE_CONST && !written->layout.present && declared == TYPE_BOOL &&
        value && expr_is_folded(value) && value->type == TYPE_BOOL)
        variable->value = value->constant.values;
    else
        REPORT(sema, id.location, DIAG_invalid_redeclaration, id.name->text,
               "write either 'const bool' with a constant value, or only 'layout(constant_id = N)' "
               "before its name");
    return true;
}

static void redeclare_member(Sema *sema, Member *member, const Member *written)
{
    const uint64_t adopted = QUALIFIERS_INTERPOLATION | QUALIFIER_CENTROID | QUALIFIER_SAMPLE |
                             QUALIFIER_INVARIANT | QUALIFIER_PRECISE;
    Identifier id = {written->name, written->location};
    const Qualifiers *qualifiers = &written->qualifiers;
    resize_builtin(sema, id, &member->qualifiers, member->type, written->type);
    forbid_flags(sema, id.location, qualifiers, QUALIFIERS_MEMORY | QUALIFIER_PATCH,
                 "this built-in");
    forbid_layout_values(sema, id.location, &qualifiers->layout,
                         ~(FEEDBACK_LAYOUTS | LAYOUT_BIT(STREAM)), "this built-in");
    member->location = id.location;
    member->qualifiers.flags =
        (member->qualifiers.flags & ~adopted) | (qualifiers->flags & adopted);
    merge_layout(&member->qualifiers.layout, &qualifiers->layout);
}

/* The block keeps the members that are written, in its own order. */
static void redeclare_members(Sema *sema, Location location, TypeId block, Members written)
{
    const StructType *info = type_struct_info(sema->types, block);
    for (uint32_t i = 0; i < written.count; i++) {
        int32_t index = type_find_member(sema->types, block, written.items[i].name);
        if (index < 0)
            REPORT(sema, location, DIAG_no_such_member, info->name->text,
                   written.items[i].name->text);
        else
            redeclare_member(sema, &info->members[index], &written.items[i]);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < info->member_count; i++) {
        if (info->members[i].location != NO_LOCATION)
            info->members[kept++] = info->members[i];
    }
    type_complete_struct(sema->types, block, info->members, kept);
}

/* Takes the predeclared block out of scope, if it was ever brought in. */
static void retire_block(Sema *sema, Identifier id, const Variable *fresh)
{
    Unit *unit = sema->unit;
    for (uint32_t i = 0; i < unit->builtins.count; i++) {
        const Variable *old = unit->builtins.items[i];
        if (old->name != fresh->name || old->qualifiers.storage != fresh->qualifiers.storage)
            continue;
        if (old->is_used || old->is_declared || old->is_listed)
            REPORT(sema, id.location, DIAG_invalid_redeclaration, id.name->text,
                   "it has already been used or redeclared");
        const StructType *block =
            type_struct_info(sema->types, type_without_arrays(sema->types, old->type));
        for (uint32_t m = 0; !old->name && m < block->member_count; m++)
            word_of(sema, block->members[m].name)->symbol = NULL;
        unit->builtins.items[i] = VECTOR_POP(&unit->builtins);
        return;
    }
}

/* A pass-through gl_PerVertex may stand for any one vertex, beside gl_in. */
static Variable *as_single_vertex(const Sema *sema, Variable *block)
{
    block->name = NULL;
    block->type = type_without_arrays(sema->types, block->type);
    return block;
}

static Variable *find_redeclared_block(Sema *sema, const Qualifiers *qualifiers, Identifier id,
                                       const Declarator *instance)
{
    Variable *block =
        builtin_make_block(sema->compilation, sema->dialect, id.name, (Storage)qualifiers->storage);
    const char *fault = NULL;
    if (!block)
        fault = "this stage has no such built-in block";
    else if (qualifiers_have(qualifiers, QUALIFIER_PASSTHROUGH) && !instance->id.name)
        return as_single_vertex(sema, block);
    else if (block->name != instance->id.name)
        fault = "its instance name must stay as it is";
    else if (type_is_array(block->type) != (instance->sizes.count == 1))
        fault = "it must be an array exactly if the built-in one is";
    if (fault)
        REPORT(sema, id.location, DIAG_invalid_redeclaration, id.name->text, fault);
    return fault ? NULL : block;
}

void redeclare_builtin_block(Sema *sema, const Qualifiers *qualifiers, Identifier id,
                             Members members, const Declarator *instance)
{
    Variable *variable = find_redeclared_block(sema, qualifiers, id, instance);
    if (!variable)
        return;
    retire_block(sema, id, variable);
    TypeId block = type_without_arrays(sema->types, variable->type);
    Qualifiers written = *qualifiers;
    ignore_layout_value(sema, id.location, &written.layout, LAYOUT_LOCATION, "a built-in block");
    assign_feedback_offsets(sema, &written, members);
    redeclare_members(sema, id.location, block, members);
    if (sema->index)
        note_members(sema, id, block, members);
    merge_layout(&variable->qualifiers.layout, &written.layout);
    variable->qualifiers.flags |= written.flags & QUALIFIER_PASSTHROUGH;
    type_struct_info(sema->types, block)->qualifiers = variable->qualifiers;
    variable->location = id.location;
    variable->is_declared = true;
    if (instance->sizes.count)
        variable->type = type_array(sema->types, block, instance->sizes.items[0]);
    if (type_is_array(variable->type))
        declare_arrayed_io(sema, variable);
    VECTOR_PUSH(sema->arena, &sema->unit->builtins, variable);
    bind_builtin(sema, variable);
    list_global(sema, variable);
}

static void add_qualifiers(Sema *sema, const WrittenQualifiers *written, Identifier id,
                           const Symbol *symbol)
{
    Variable *variable = symbol->variable;
    Qualifiers *own =
        symbol->kind == SYMBOL_MEMBER
            ? &type_struct_info(sema->types, variable->type)->members[symbol->member].qualifiers
            : &variable->qualifiers;
    bool is_io = storage_is_io(own->storage);
    if (is_io && variable->is_used && symbol->kind == SYMBOL_VARIABLE)
        REPORT(sema, id.location, DIAG_invalid_redeclaration, id.name->text,
               "it has already been used");
    if (qualifiers_have(&written->own, QUALIFIER_INVARIANT) && !at_global_scope(sema))
        REPORT(sema, id.location, DIAG_only_at_global_scope, "'invariant'");
    own->flags |= written->own.flags & (QUALIFIER_INVARIANT | QUALIFIER_PRECISE);
    variable->is_requalified = true;
    check_invariant(sema, id.location, own);
    if (layout_has(&written->own.layout, LAYOUT_CONSTANT_ID)) {
        layout_set(&own->layout, LAYOUT_CONSTANT_ID,
                   written->own.layout.values[LAYOUT_CONSTANT_ID]);
        variable->is_declared = true;
        check_variable_layout(sema, variable);
    }
}

void sema_qualify_existing(Sema *sema, const WrittenQualifiers *qualifiers, Identifier id)
{
    const Qualifiers *own = &qualifiers->own;
    if (qualifiers_have(own, QUALIFIER_BUFFER_REFERENCE)) {
        declare_reference_type(sema, own, id);
        return;
    }
    const Symbol *symbol = find_symbol(sema, id.name);
    if (!symbol) {
        report_undeclared(sema, id, DIAG_undeclared_name);
        /* The name may as well be right, and a type missing before it. */
        diag_withhold_fix(sema->diagnostics, id.location);
        return;
    }
    if (symbol->kind > SYMBOL_MEMBER || own->storage || own->precision ||
        (own->flags & ~(QUALIFIER_INVARIANT | QUALIFIER_PRECISE)) ||
        (own->layout.present & ~LAYOUT_BIT(CONSTANT_ID)) || own->layout.packing ||
        own->layout.matrix_order || own->layout.format || qualifiers->modes.present)
        REPORT(sema, id.location, DIAG_invalid_redeclaration, id.name->text,
               "only 'invariant', 'precise' or 'constant_id' can be added to a variable");
    else
        add_qualifiers(sema, qualifiers, id, symbol);
}
