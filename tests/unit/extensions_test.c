#include "check.h"
#include "lang/extensions.h"

static void test_names(void)
{
    for (unsigned i = NO_EXTENSION + 1; i < EXTENSION_COUNT; i++) {
        const char *name = extension_name((Extension)i);
        CHECK_INT(extension_find(name, strlen(name)), i);
    }
    CHECK_STRING(extension_name(GL_OVR_multiview2), "GL_OVR_multiview2");
    CHECK_INT(extension_find("GL_OVR_multiview2", 16), GL_OVR_multiview);
    CHECK_INT(extension_find("GL_OVR_multi", 12), NO_EXTENSION);
    CHECK_INT(extension_find("all", 3), NO_EXTENSION);
}

static void test_behaviors(void)
{
    ExtensionState state = {0};
    extension_set_behavior(&state, NO_EXTENSION, BEHAVIOR_WARN);
    CHECK(extension_enabled(&state, GL_EXT_multiview) && !state.requested[GL_EXT_multiview]);
    CHECK(!extension_enabled(&state, NO_EXTENSION));
    extension_set_behavior(&state, GL_KHR_shader_subgroup_vote, BEHAVIOR_REQUIRE);
    CHECK_INT(state.behavior[GL_KHR_shader_subgroup_basic], BEHAVIOR_REQUIRE);
    extension_set_behavior(&state, GL_KHR_shader_subgroup_vote, BEHAVIOR_DISABLE);
    CHECK(!extension_enabled(&state, GL_KHR_shader_subgroup_basic));
    CHECK(state.requested[GL_KHR_shader_subgroup_basic]);
}

static void test_macros_and_targets(void)
{
    Dialect dialect = {.profile = PROFILE_CORE, .version = 450};
    CHECK(extension_has_macro(GL_ARB_bindless_texture, &dialect));
    CHECK(!extension_has_macro(GL_ARM_tensors, &dialect));
    CHECK(!extension_has_macro(GL_OES_texture_3D, &dialect));
    dialect.target.client = CLIENT_VULKAN;
    CHECK(!extension_has_macro(GL_ARB_bindless_texture, &dialect));
    CHECK_INT(extension_least_spirv(GL_EXT_ray_tracing), SPIRV_1_4);
    CHECK_INT(extension_least_spirv(GL_ARB_bindless_texture), 0);
}

int main(void)
{
    test_names();
    test_behaviors();
    test_macros_and_targets();
    return check_summary();
}
