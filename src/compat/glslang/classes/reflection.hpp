/* A program's active resources, in the form in which TProgram hands them out. */
#ifndef GLSPV_COMPAT_GLSLANG_CLASSES_REFLECTION_HPP
#define GLSPV_COMPAT_GLSLANG_CLASSES_REFLECTION_HPP

#include "compat/glslang/core.h"
#include "glslang/Public/ShaderLang.h"

#include <deque>
#include <map>

namespace glslang {

/* All that TObjectReflection reads through its pointer to one. */
class TType {
public:
    int binding, location;
};

class TReflection {
public:
    using List = std::vector<TObjectReflection>;
    static constexpr size_t ATOMIC_COUNTERS = GLSPV_ACTIVE_OUTPUTS + 1;
    enum Space { RESOURCES, INPUTS, OUTPUTS, SPACE_COUNT }; /* of names */

    TReflection(const glspv_active_resources &resources, int its_options);

    /* The index in its own list, or -1. */
    int find(Space space, const char *name) const;

    List lists[ATOMIC_COUNTERS + 1]; /* by glspv_active_kind, and the counters among the uniforms */
    unsigned local_size[3] = {}, tile_shading_rate[3] = {};
    int options; /* of EShReflectionOptions */

private:
    TObjectReflection describe(const glspv_active_resource &resource);

    std::deque<TType> types;
    std::map<std::string, int, std::less<>> indexes[SPACE_COUNT];
};

} // namespace glslang

#endif
