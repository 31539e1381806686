/* The capabilities and extensions that a module declares, and what it leaves out without one. */
#include "codegen/core/core.h"

/* glslang derives these from the code, once it has emptied the dead blocks. */
static bool is_derived_from_code(uint32_t capability)
{
    return capability == SpvCapabilityDerivativeControl ||
           capability == SpvCapabilityInterpolationFunction;
}

void require(Codegen *gen, uint32_t capability, const char *extension)
{
    if (is_derived_from_code(capability))
        spirv_capability_of_block(&gen->spirv, capability);
    else if (capability != NO_CAPABILITY)
        spirv_capability(&gen->spirv, capability);
    if (extension)
        spirv_extension(&gen->spirv, extension);
}

void require_all(Codegen *gen, Requirements requirements, bool with_those_on_use)
{
    for (uint32_t i = 0; i < requirements.count; i++) {
        const Requirement *row = &requirements.items[i];
        if (dialect_in(&gen->unit->dialect, row->stages) && targets_spirv(gen, row->from_spirv) &&
            !targets_spirv(gen, row->before_spirv) && (with_those_on_use || !row->on_use))
            require(gen, row->capability, row->extension);
    }
}

bool is_omitted_member(const Codegen *gen, const Member *member)
{
    const BuiltinVariable *builtin = member->qualifiers.builtin;
    if (!builtin || !(builtin->flags & BUILTIN_LISTED_WITH_EXTENSION))
        return false;
    for (ExtensionList list = builtin->permission.extensions; list && *list; list++) {
        if (was_requested(gen, (Extension)*list))
            return false;
    }
    return true;
}

uint32_t emitted_member_index(const Codegen *gen, const StructType *info, uint32_t member)
{
    uint32_t index = member;
    for (uint32_t i = 0; info->members[member].qualifiers.builtin && i < member; i++)
        index -= is_omitted_member(gen, &info->members[i]);
    return index;
}
