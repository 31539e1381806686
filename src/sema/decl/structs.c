/* Member lists, and struct types. */
#include "sema/decl/internal.h"
#include "sema/extensions/extensions.h"
#include "sema/quirks/quirks.h"
#include "sema/types/types.h"

void sema_begin_members(Sema *sema, Location location, bool of_block)
{
    /* Only the first GLSL has embedded structs. */
    if (sema->member_list_depth++ > 0 && (of_block || sema->dialect->version != 110))
        REPORT(sema, location, DIAG_nested_definition, of_block ? "block" : "struct");
}

void sema_add_member(Sema *sema, Members *members, const WrittenType *type,
                     const Declarator *declarator)
{
    Member *member = VECTOR_NEXT(sema->arena, members);
    members->count++;
    member->name = declarator->id.name;
    member->type = declarator_type(sema, type, declarator);
    member->location = declarator->id.location;
    member->declaration = type->location;
    member->qualifiers = type->qualifiers.own;
    if (type_without_arrays(sema->types, member->type) == TYPE_VOID) {
        REPORT(sema, member->location, DIAG_void_declaration, member->name->text);
        member->type = TYPE_ERROR;
    }
    member->qualifiers.precision = (uint8_t)declared_precision(
        sema, type->location, member->type, (Precision)member->qualifiers.precision);
    forbid_modes(sema, member->location, &type->qualifiers.modes, "a member");
}

/* The first is SPIR-V's. Without the second, structs of several structs would make every walk over
 * a type take exponential time. */
enum { MAX_MEMBERS = 16383, MAX_NESTED_MEMBERS = 1 << 18 };

static void check_member_count(Sema *sema, const StructType *info)
{
    if (info->member_count > MAX_MEMBERS) {
        REPORT(sema, info->location, DIAG_member_limit, "", MAX_MEMBERS);
    } else if (info->nested_member_count > MAX_NESTED_MEMBERS) {
        REPORT(sema, info->location, DIAG_member_limit, ", with those of its structs,",
               MAX_NESTED_MEMBERS);
        diag_stop(sema->diagnostics);
    }
}

void complete_members(Sema *sema, TypeId type, Members members)
{
    type_complete_struct(sema->types, type, members.items, members.count);
    check_member_count(sema, type_struct_info(sema->types, type));
    for (uint32_t i = 0; i < members.count; i++) {
        Member *member = &members.items[i];
        member->qualifiers.flags |= buffer_type_memory(sema, member->type);
        const Member *first = &members.items[type_find_member(sema->types, type, member->name)];
        if (first != member) {
            REPORT(sema, member->location,
                   quirk_allows_repeated_member(first, member) ? DIAG_hidden_member
                                                               : DIAG_repeated_member,
                   member->name->text);
            REPORT(sema, first->location, DIAG_earlier_declaration, member->name->text);
        }
    }
}

static void check_struct_member(Sema *sema, const Member *member)
{
    static const char where[] = "a struct's member";
    const Qualifiers *qualifiers = &member->qualifiers;
    if (qualifiers->storage)
        REPORT(sema, member->location, DIAG_qualifier_not_allowed,
               storage_spelling((Storage)qualifiers->storage), where);
    if (qualifiers->flags) {
        bool is_bindless = has_extension(sema, GL_ARB_bindless_texture) &&
                           contains(sema, member->type, CONTAINS_IMAGE);
        uint64_t allowed =
            QUALIFIER_PRECISE | QUALIFIERS_LAYOUT | (is_bindless ? QUALIFIERS_MEMORY : 0);
        forbid_flags(sema, member->location, qualifiers, ~allowed, where);
    }
    forbid_layout(sema, member->location, qualifiers, where);
    forbid_inline_reference(sema, member);
    require_sized(sema, member->location, member->type);
}

TypeId sema_end_struct(Sema *sema, Identifier id, Members members)
{
    sema->member_list_depth--;
    for (uint32_t i = 0; i < members.count; i++)
        check_struct_member(sema, &members.items[i]);
    TypeId type = type_new_struct(sema->types, id.name, id.location, false);
    complete_members(sema, type, members);
    if (sema->index)
        note_members(sema, id, type, members);
    if (!check_type_depth(sema, id.location, type))
        diag_stop(sema->diagnostics);
    if (id.name) {
        check_name_is_unreserved(sema, id);
        declare_symbol(sema, id, SYMBOL_TYPE)->type = type;
    }
    return type;
}
