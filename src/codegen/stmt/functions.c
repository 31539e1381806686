/* Declares the shader's own functions, and generates their bodies. */
#include "codegen/core/debug_hooks.h"
#include "codegen/quirks/quirks.h"
#include "codegen/stmt/stmt.h"

static Id parameter_type(Codegen *gen, const Variable *parameter)
{
    Id type = declared_type(gen, parameter->type, &parameter->qualifiers);
    if (is_passed_as_value(gen, parameter))
        return type;
    return spirv_pointer_type(&gen->spirv,
                              storage_class_of(gen, parameter->type, &parameter->qualifiers), type);
}

/* glslang decorates any parameter with its memory qualifiers. In SPIR-V all of them need a pointer,
 * and `readonly` and `writeonly` a resource. */
static uint64_t expressible_flags(const Codegen *gen, const Variable *parameter)
{
    if (is_passed_as_value(gen, parameter) && type_kind(parameter->type) != KIND_REFERENCE)
        return 0;
    TypeId element = type_without_arrays(gen->types, parameter->type);
    bool may_be_resource = type_is_image_of(element, IMAGE_STORAGE) ||
                           type_is_family(gen->types, element, FAMILY_TENSOR) ||
                           (type_contents(gen->types, element) & CONTAINS_SPIRV_TYPE);
    uint64_t access = QUALIFIER_READONLY | QUALIFIER_WRITEONLY;
    return parameter->qualifiers.flags & ~(may_be_resource ? 0 : access);
}

static void decorate_parameter(Codegen *gen, Id id, const Variable *parameter)
{
    const Qualifiers *qualifiers = &parameter->qualifiers;
    spirv_source_name(&gen->spirv, id, parameter->name);
    mark_relaxed(gen, id, is_relaxed(qualifiers->precision));
    decorate_memory(gen, id, NO_MEMBER, expressible_flags(gen, parameter));
    if (qualifiers_have(qualifiers, QUALIFIER_NONUNIFORM))
        require_descriptor_indexing(gen, parameter->type, true);
    if (type_kind(type_without_arrays(gen->types, parameter->type)) != KIND_REFERENCE)
        return;
    /* An array that is passed as a value is no pointer of either kind. */
    if (type_is_array(parameter->type) && is_passed_as_value(gen, parameter))
        return;
    bool is_restrict = qualifiers_have(qualifiers, QUALIFIER_RESTRICT);
    SpvDecoration aliasing =
        is_restrict ? SpvDecorationRestrictPointer : SpvDecorationAliasedPointer;
    if (is_passed_as_value(gen, parameter))
        aliasing = is_restrict ? SpvDecorationRestrict : SpvDecorationAliased;
    spirv_decorate(&gen->spirv, id, WORDS(aliasing));
}

static SpvFunctionControlMask function_control(const Attributes *attributes)
{
    if (attributes_have(attributes, ATTRIBUTE_INLINE))
        return SpvFunctionControlInlineMask;
    return attributes_have(attributes, ATTRIBUTE_DONT_INLINE) ? SpvFunctionControlDontInlineMask
                                                              : SpvFunctionControlMaskNone;
}

void declare_function(Codegen *gen, const Function *function)
{
    uint32_t count = function->signature.parameter_count;
    Id *types = ARENA_ARRAY(gen->arena, Id, count);
    for (uint32_t i = 0; i < count; i++)
        types[i] = parameter_type(gen, function->parameters[i]);
    Id result = plain_type(gen, function->signature.result);
    SpirvFunction *declared = spirv_new_function(&gen->spirv, result, (WordList){types, count},
                                                 function_control(function->attributes));
    gen->functions[function->index] = declared;
    spirv_name(&gen->spirv, declared->id, quirk_mangled_name(gen, function));
    mark_relaxed(gen, declared->id, is_relaxed(function->returned_precision));
    for (uint32_t i = 0; i < count; i++) {
        gen->variables[function->parameters[i]->index] = declared->first_parameter + i;
        decorate_parameter(gen, declared->first_parameter + i, function->parameters[i]);
    }
}

void emit_body(Codegen *gen, const Function *function, Block *start)
{
    Builder *spirv = &gen->spirv;
    gen->function = function;
    spirv->function = gen->functions[function->index];
    spirv_enter_block(spirv, start);
    if (gen->debug)
        debug_enter_function(gen, function);
    emit_statements(gen, function->body);
    forget_computed_constants(gen, 0);
    if (gen->debug)
        debug_leave_function(gen, function);
    /* In a library, this is where glslang first makes the type. */
    if (spirv->function->result_type == plain_type(gen, TYPE_VOID)) {
        spirv_terminate(spirv, SpvOpReturn, NO_WORDS);
    } else {
        Id undefined = spirv_emit(spirv, SpvOpUndef, spirv->function->result_type, NO_WORDS);
        spirv_terminate(spirv, SpvOpReturnValue, WORDS(undefined));
    }
}
