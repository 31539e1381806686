/* Declarations of variables. */
#include "sema/decl/internal.h"
#include "sema/expr/expr.h"
#include "sema/extensions/extensions.h"
#include "sema/io/io.h"
#include "sema/layout/layout.h"
#include "sema/quirks/quirks.h"
#include "sema/types/types.h"

static bool is_uniform_only(const Sema *sema, TypeId type)
{
    TypeId element = type_without_arrays(sema->types, type);
    if (element == TYPE_HANDLE(HANDLE_ACCELERATION_STRUCTURE) ||
        type_is_family(sema->types, element, FAMILY_TENSOR) ||
        contains(sema, type, CONTAINS_ATOMIC_COUNTER))
        return true;
    return contains(sema, type, CONTAINS_IMAGE) && !type_is_image_of(element, IMAGE_ATTACHMENT) &&
           !has_extension(sema, GL_ARB_bindless_texture);
}

static bool holds_plain_data(const Sema *sema, TypeId type)
{
    const uint32_t not_data = CONTAINS_OPAQUE | CONTAINS_ARRAY | CONTAINS_STRUCT | CONTAINS_ERROR |
                              CONTAINS_UNSIZED_ARRAY | CONTAINS_SPECIALIZED_SIZE |
                              CONTAINS_SPIRV_TYPE;
    return contains(sema, type, ~not_data) &&
           !type_is_family(sema->types, type_without_arrays(sema->types, type), FAMILY_TENSOR);
}

static void check_memory_qualifiers(Sema *sema, const Variable *variable)
{
    TypeId element = type_without_arrays(sema->types, variable->type);
    if (type_is_image_of(element, IMAGE_STORAGE) || type_kind(element) == KIND_REFERENCE ||
        type_is_family(sema->types, element, FAMILY_TENSOR) || element == TYPE_ERROR)
        return;
    if (quirk_allows_memory_qualifiers(sema))
        return;
    uint64_t allowed =
        type_kind(element) == KIND_IMAGE ? QUALIFIER_NONPRIVATE | QUALIFIER_NONTEMPORAL : 0;
    forbid_flags(sema, variable->location, &variable->qualifiers, QUALIFIERS_MEMORY & ~allowed,
                 "anything but an image or a buffer");
}

/* Declaring a variable of one of these types, or an array of them, changes the whole module. */
static void note_model_needs(Sema *sema, TypeId type)
{
    TypeId element = type_without_arrays(sema->types, type);
    if (type_kind(element) != KIND_PARAMETERIZED)
        return;
    if (contains(sema, element, CONTAINS_COOPERATIVE)) {
        sema->unit->flags |= UNIT_VULKAN_MEMORY_MODEL | UNIT_STORAGE_BUFFER_CLASS;
        sema->unit->memory_model_requests++;
    } else if (type_is_family(sema->types, element, FAMILY_TENSOR)) {
        sema->unit->flags |= UNIT_STORAGE_BUFFER_CLASS;
    }
}

static void report_loose_uniform(Sema *sema, const Variable *variable)
{
    REPORT(sema, variable->location, DIAG_needs_block, "in Vulkan, a uniform that is not opaque");
    REPORT(sema, NO_LOCATION, DIAG_gather_uniforms, spell(sema, variable->type),
           variable->name->text);
}

static void check_type_fits_storage(Sema *sema, const Variable *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    Storage storage = (Storage)qualifiers->storage;
    Location location = variable->location;
    TypeId type = variable->type;
    note_model_needs(sema, type);
    if (contains(sema, type, CONTAINS_BUFFER_TYPE))
        REPORT(sema, location, DIAG_only_in_heap_block, "a buffer type");
    else if (storage == STORAGE_BUFFER)
        REPORT(sema, location, DIAG_needs_block, "a buffer variable");
    else if (storage == STORAGE_UNIFORM && dialect_is_vulkan(sema->dialect) &&
             holds_plain_data(sema, type))
        report_loose_uniform(sema, variable);
    else if (storage != STORAGE_UNIFORM && !type_is_numeric(type) && is_uniform_only(sema, type))
        REPORT(sema, location, DIAG_opaque_not_uniform, spell(sema, type));
    else if (storage == STORAGE_SHARED && contains(sema, type, CONTAINS_COOPERATIVE))
        REPORT(sema, location, DIAG_cooperative_in_memory, spell(sema, type), "shared");
    else if (storage == STORAGE_SHARED && contains(sema, type, CONTAINS_SUB_BYTE))
        REPORT(sema, location, DIAG_sub_byte_in_memory, spell(sema, type), "shared");
    else if (storage == STORAGE_CONST &&
             type_kind(type_without_arrays(sema->types, type)) == KIND_REFERENCE)
        REPORT(sema, location, DIAG_qualifier_not_allowed, "const", "a buffer reference variable");
    else if (storage_is_io(storage))
        check_interface_type(sema, location, qualifiers, type);
    else if (storage != STORAGE_UNIFORM && storage < STORAGE_RAY_PAYLOAD)
        require_arithmetic(sema, location, type);
    if (qualifiers_have(qualifiers, QUALIFIERS_MEMORY))
        check_memory_qualifiers(sema, variable);
}

/* `float a[]; float a[4];` declares one variable. Returns it, or NULL if the array is new. */
static Variable *redeclare_array(Sema *sema, const Variable *variable)
{
    const Symbol *earlier = word_of(sema, variable->name)->symbol;
    if (!earlier || earlier->depth != sema->depth || earlier->kind != SYMBOL_VARIABLE ||
        !type_is_array(earlier->variable->type) || variable->qualifiers.storage == STORAGE_CONST)
        return NULL;
    if (!type_is_unsized_array(sema->types, earlier->variable->type) &&
        !qualifiers_are_arrayed_io(&earlier->variable->qualifiers, sema->dialect->stage))
        return NULL;
    Storage storage = (Storage)earlier->variable->qualifiers.storage;
    if (storage != variable->qualifiers.storage && storage_is_io(storage))
        REPORT(sema, variable->location, DIAG_invalid_redeclaration, variable->name->text,
               "it has another storage");
    resize_array(sema, (Identifier){variable->name, variable->location}, earlier->variable->type,
                 variable->type);
    return earlier->variable;
}

/* Earlier uses share the array's type, so the initializer's size goes into that. */
static Stmt *initialize_redeclared(Sema *sema, Variable *array, Identifier id,
                                   const Initializer *initializer)
{
    TypeId shared = array->type;
    Stmt *stmt = stmt_new(sema->arena, STMT_EXPRESSION, id.location);
    stmt->expr = initialize_variable(sema, array, initializer);
    if (type_is_array(array->type))
        resize_array(sema, id, shared, array->type);
    if (stmt->expr && at_global_scope(sema))
        stmt_list_append(&sema->unit->initializers, stmt);
    return stmt->expr && !at_global_scope(sema) ? stmt : NULL;
}

static Variable *make_variable(Sema *sema, const WrittenType *type, Identifier id, TypeId declared)
{
    const WrittenQualifiers *written = &type->qualifiers;
    if (type_without_arrays(sema->types, declared) == TYPE_VOID) {
        REPORT(sema, id.location, DIAG_void_declaration, id.name->text);
        declared = TYPE_ERROR;
    }
    Variable *variable = variable_new(sema->compilation, id.name, declared, id.location);
    variable->is_declared = true;
    if (at_global_scope(sema))
        qualify_global(sema, written, &variable->qualifiers);
    else
        qualify_local(sema, written, &variable->qualifiers);
    variable->qualifiers.precision = (uint8_t)declared_precision(sema, type->location, declared,
                                                                 (Precision)written->own.precision);
    variable->may_be_local = quirk_may_be_local(variable, written);
    forbid_modes(sema, written->location, &written->modes, "a variable");
    if (written->instruction)
        REPORT(sema, written->location, DIAG_qualifier_not_allowed, "spirv_instruction",
               "a variable");
    return variable;
}

static void finish_global(Sema *sema, Variable *variable, Stmt *declaration)
{
    inherit_output_defaults(sema, variable->location, &variable->qualifiers);
    declare_arrayed_io(sema, variable);
    check_variable_layout(sema, variable);
    if (mentions_heap(&variable->qualifiers))
        declare_heap_variable(sema, variable);
    if (type_without_arrays(sema->types, variable->type) == TYPE_HANDLE(HANDLE_ATOMIC_COUNTER) &&
        variable->qualifiers.storage == STORAGE_UNIFORM)
        place_atomic_counter(sema, variable);
    if (qualifiers_have(&variable->qualifiers, QUALIFIER_PASSTHROUGH))
        sema->unit->flags |= UNIT_GEOMETRY_PASSTHROUGH;
    list_global(sema, variable);
    if (declaration->expr)
        stmt_list_append(&sema->unit->initializers, declaration);
}

NOT_INLINED static Stmt *declare_any_variable(Sema *sema, const WrittenType *type,
                                              const Declarator *declarator,
                                              const Initializer *initializer)
{
    Identifier id = declarator->id;
    TypeId declared = declarator_type(sema, type, declarator);
    if (is_reserved_prefix(id.name) &&
        (initializer ? redeclare_builtin_constant(sema, type, id, declared, initializer)
                     : redeclare_builtin_variable(sema, type, id, declared)))
        return NULL;
    check_name_is_unreserved(sema, id);
    Variable *variable = make_variable(sema, type, id, declared);
    Variable *earlier = type_is_array(declared) ? redeclare_array(sema, variable) : NULL;
    if (earlier)
        return initializer ? initialize_redeclared(sema, earlier, id, initializer) : NULL;
    if (sema->dialect->target.is_relaxed && declare_loose_uniform(sema, variable, initializer))
        return NULL;
    check_type_fits_storage(sema, variable);
    check_handle_variable(sema, variable, initializer != NULL);
    if (type_is_array(variable->type) && !initializer)
        check_declared_array(sema, variable);
    Stmt *declaration = stmt_new(sema->arena, STMT_DECLARATION, id.location);
    declaration->variable = variable;
    if (initializer) {
        declaration->expr = initialize_variable(sema, variable, initializer);
    } else if (variable->qualifiers.storage == STORAGE_CONST) {
        REPORT(sema, id.location, DIAG_const_without_initializer, id.name->text);
        variable->type = TYPE_ERROR;
    }
    declare_symbol(sema, id, SYMBOL_VARIABLE)->variable = variable;
    if (!at_global_scope(sema))
        return declaration;
    finish_global(sema, variable, declaration);
    check_required_layouts(sema, variable, type->qualifiers.location);
    return NULL;
}

/* A number, vector or matrix, with no qualifier but perhaps the `const` of an initialized one. */
static bool is_plain_local(const Sema *sema, const WrittenType *type, const Declarator *declarator,
                           bool is_initialized)
{
    const WrittenQualifiers *written = &type->qualifiers;
    Storage storage = (Storage)written->own.storage;
    return !at_global_scope(sema) && type_is_numeric(type->type) && declarator->sizes.count == 0 &&
           (storage == STORAGE_LOCAL || (storage == STORAGE_CONST && is_initialized)) &&
           !written->own.flags && !written->own.spirv && !written->has_layout &&
           !written->instruction && !is_reserved_prefix(declarator->id.name);
}

Stmt *sema_declare_variable(Sema *sema, const WrittenType *type, const Declarator *declarator,
                            const Initializer *initializer)
{
    if (!SHORT_WAYS || !is_plain_local(sema, type, declarator, initializer != NULL))
        return declare_any_variable(sema, type, declarator, initializer);
    Identifier id = declarator->id;
    const Qualifiers *written = &type->qualifiers.own;
    check_name_is_unreserved(sema, id);
    Variable *variable = variable_new(sema->compilation, id.name, type->type, id.location);
    variable->is_declared = true;
    variable->qualifiers.storage = written->storage;
    variable->qualifiers.precision = (uint8_t)declared_precision(sema, type->location, type->type,
                                                                 (Precision)written->precision);
    require_arithmetic(sema, id.location, type->type);
    Stmt *declaration = stmt_new(sema->arena, STMT_DECLARATION, id.location);
    declaration->variable = variable;
    if (initializer)
        declaration->expr = initialize_variable(sema, variable, initializer);
    declare_symbol(sema, id, SYMBOL_VARIABLE)->variable = variable;
    return declaration;
}

void sema_declare_nothing(Sema *sema, const WrittenType *type)
{
    const WrittenQualifiers *written = &type->qualifiers;
    if (type_is_array(type->type))
        REPORT(sema, type->location, DIAG_array_without_name);
    else if (type->type == TYPE_HANDLE(HANDLE_ATOMIC_COUNTER) &&
             layout_has(&written->own.layout, LAYOUT_BINDING))
        set_default_counter_offset(sema, type->location, &written->own.layout);
    else if (written->has_layout && !written->modes.present)
        REPORT(sema, written->location, DIAG_layout_without_effect);
    if (written->has_layout && !written->modes.present && !type->defines_struct &&
        !type_is_array(type->type) && type->type != TYPE_HANDLE(HANDLE_ATOMIC_COUNTER))
        sema->nameless_interface = type->location;
    forbid_modes(sema, written->location, &written->modes, "a type");
    check_invariant(sema, written->location, &written->own);
    if (written->own.precision)
        declared_precision(sema, type->location, type->type, (Precision)written->own.precision);
}
