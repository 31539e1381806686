/* TProgram's queries about active resources. */
#include "compat/glslang/classes/reflection.hpp"

#include <cstdio>

namespace glslang {

namespace {

constexpr uint32_t GL_UNSIGNED_INT_ATOMIC_COUNTER = 0x92DB;
constexpr unsigned NO_LOCATION = 0xFFF;

const TReflection::List &list_of(const TReflection *reflection, size_t kind)
{
    static const TReflection::List none;
    return reflection ? reflection->lists[kind] : none;
}

int count_of(const TReflection *reflection, size_t kind)
{
    return static_cast<int>(list_of(reflection, kind).size());
}

const TObjectReflection &item_of(const TReflection *reflection, size_t kind, int index)
{
    static const TObjectReflection bad = TObjectReflection::badReflection();
    const bool exists = index >= 0 && index < count_of(reflection, kind);
    return exists ? list_of(reflection, kind)[static_cast<size_t>(index)] : bad;
}

void dump_unless(int value, int usual, const char *label)
{
    if (value != usual)
        std::printf(", %s %d", label, value);
}

} // namespace

TObjectReflection TReflection::describe(const glspv_active_resource &resource)
{
    TObjectReflection object;
    object.name = resource.name;
    object.offset = static_cast<int>(resource.offset);
    object.glDefineType = static_cast<int>(resource.gl_type);
    object.size = static_cast<int>(resource.size);
    object.index = static_cast<int>(resource.block_index);
    object.numMembers = resource.member_count ? static_cast<int>(resource.member_count) : -1;
    object.arrayStride = static_cast<int>(resource.array_stride);
    object.topLevelArraySize = static_cast<int>(resource.top_level_size);
    object.topLevelArrayStride = static_cast<int>(resource.top_level_stride);
    object.stages = static_cast<EShLanguageMask>(resource.stages);
    object.type = &types.emplace_back(
        TType{static_cast<int>(resource.binding), static_cast<int>(resource.location)});
    return object;
}

TReflection::TReflection(const glspv_active_resources &resources, int its_options)
    : options(its_options)
{
    const bool lists_counters = options & EShReflectionSeparateBuffers;
    for (size_t kind = 0; kind < ATOMIC_COUNTERS; kind++) {
        for (size_t i = 0; i < resources.counts[kind]; i++) {
            const glspv_active_resource &resource = *resources.lists[kind][i];
            lists[kind].push_back(describe(resource));
            const Space space = kind == GLSPV_ACTIVE_INPUTS    ? INPUTS
                                : kind == GLSPV_ACTIVE_OUTPUTS ? OUTPUTS
                                                               : RESOURCES;
            indexes[space].emplace(resource.name, static_cast<int>(i));
            if (lists_counters && resource.gl_type == GL_UNSIGNED_INT_ATOMIC_COUNTER)
                lists[ATOMIC_COUNTERS].push_back(lists[kind].back());
        }
    }
    for (size_t axis = 0; axis < 3; axis++) {
        local_size[axis] = resources.local_size[axis];
        tile_shading_rate[axis] = resources.tile_shading_rate[axis];
    }
}

int TReflection::find(Space space, const char *name) const
{
    const auto found = indexes[space].find(name);
    return found == indexes[space].end() ? -1 : found->second;
}

int TObjectReflection::getBinding() const
{
    return type ? type->binding : -1;
}

unsigned TObjectReflection::layoutLocation() const
{
    return type && type->location >= 0 ? static_cast<unsigned>(type->location) : NO_LOCATION;
}

void TObjectReflection::dump() const
{
    std::printf("%s: offset %d, type %x, size %d, index %d, binding %d, stages %u", name.c_str(),
                offset, static_cast<unsigned>(glDefineType), size, index, getBinding(),
                static_cast<unsigned>(stages));
    dump_unless(numMembers, -1, "numMembers");
    dump_unless(arrayStride, 0, "arrayStride");
    dump_unless(topLevelArrayStride, 0, "topLevelArrayStride");
    std::puts("");
}

bool TProgram::buildReflection(int options)
{
    const glspv_active_resources *resources =
        reflection ? nullptr : glslang_core_reflect(core, options);
    if (!resources)
        return false;
    reflection = new TReflection(*resources, options);
    return true;
}

void TProgram::dumpReflection()
{
    if (reflection)
        std::fputs(glslang_core_report(core, reflection->options), stdout);
}

unsigned TProgram::getLocalSize(int axis) const
{
    return reflection && axis >= 0 && axis < 3 ? reflection->local_size[axis] : 0;
}

unsigned TProgram::getTileShadingRateQCOM(int axis) const
{
    return reflection && axis >= 0 && axis < 3 ? reflection->tile_shading_rate[axis] : 0;
}

int TProgram::getReflectionIndex(const char *name) const
{
    return reflection ? reflection->find(TReflection::RESOURCES, name) : -1;
}

int TProgram::getReflectionPipeIOIndex(const char *name, bool is_input) const
{
    return reflection
               ? reflection->find(is_input ? TReflection::INPUTS : TReflection::OUTPUTS, name)
               : -1;
}

int TProgram::getNumUniformVariables() const
{
    return count_of(reflection, GLSPV_ACTIVE_UNIFORMS);
}

const TObjectReflection &TProgram::getUniform(int index) const
{
    return item_of(reflection, GLSPV_ACTIVE_UNIFORMS, index);
}

int TProgram::getNumUniformBlocks() const
{
    return count_of(reflection, GLSPV_ACTIVE_UNIFORM_BLOCKS);
}

const TObjectReflection &TProgram::getUniformBlock(int index) const
{
    return item_of(reflection, GLSPV_ACTIVE_UNIFORM_BLOCKS, index);
}

int TProgram::getNumBufferVariables() const
{
    return count_of(reflection, GLSPV_ACTIVE_BUFFER_VARIABLES);
}

const TObjectReflection &TProgram::getBufferVariable(int index) const
{
    return item_of(reflection, GLSPV_ACTIVE_BUFFER_VARIABLES, index);
}

int TProgram::getNumBufferBlocks() const
{
    return count_of(reflection, GLSPV_ACTIVE_BUFFER_BLOCKS);
}

const TObjectReflection &TProgram::getBufferBlock(int index) const
{
    return item_of(reflection, GLSPV_ACTIVE_BUFFER_BLOCKS, index);
}

int TProgram::getNumPipeInputs() const
{
    return count_of(reflection, GLSPV_ACTIVE_INPUTS);
}

const TObjectReflection &TProgram::getPipeInput(int index) const
{
    return item_of(reflection, GLSPV_ACTIVE_INPUTS, index);
}

int TProgram::getNumPipeOutputs() const
{
    return count_of(reflection, GLSPV_ACTIVE_OUTPUTS);
}

const TObjectReflection &TProgram::getPipeOutput(int index) const
{
    return item_of(reflection, GLSPV_ACTIVE_OUTPUTS, index);
}

int TProgram::getNumAtomicCounters() const
{
    return count_of(reflection, TReflection::ATOMIC_COUNTERS);
}

const TObjectReflection &TProgram::getAtomicCounter(int index) const
{
    return item_of(reflection, TReflection::ATOMIC_COUNTERS, index);
}

} // namespace glslang
