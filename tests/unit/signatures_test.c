#include "base/text.h"
#include "builtins/function_rows.h"
#include "query/signatures/signatures.h"

#include "check.h"
#include "test_arena.h"

static const Target vulkan = {.client = CLIENT_VULKAN, .spirv_version = SPIRV_1_3};

typedef struct Fixture {
    TestArena memory;
    TypeTable types;
    NameTable names;
    Dialect dialect;
    ExtensionState extensions;
    Language language;
} Fixture;

static void use_dialect(Fixture *fixture, Stage stage, Profile profile, uint16_t version)
{
    fixture->dialect = (Dialect){stage, profile, version, vulkan};
    fixture->extensions = (ExtensionState){0};
}

/* A line for each; one that is not available starts with '-'. */
static const char *listed(Fixture *fixture, const char *name)
{
    Text text = {.arena = &fixture->memory.arena};
    SignatureList list = signatures_of_builtin(&fixture->language, name);
    for (uint32_t i = 0; i < list.count; i++) {
        const glspv_signature *signature = list.items[i];
        text_format(&text, "%s%s%s%s\n", signature->is_available ? "" : "-", signature->text,
                    signature->needs ? " // " : "", signature->needs ? signature->needs : "");
    }
    return text_string(&text);
}

static void test_generics(Fixture *fixture)
{
    use_dialect(fixture, STAGE_FRAGMENT, PROFILE_CORE, 450);
    CHECK_STRING(listed(fixture, "sin"), "genFType sin(genFType angle)\n"
                                         "-genF16Type sin(genF16Type angle) // "
                                         "GL_EXT_shader_explicit_arithmetic_types_float16\n");
    CHECK_CONTAINS(listed(fixture, "mix"), "vecN mix(vecN x, vecN y, float a)\n");
    CHECK_CONTAINS(listed(fixture, "modf"), "(genFType x, out genFType whole)\n");
    CHECK_CONTAINS(listed(fixture, "cross"), "dvec3 cross(dvec3 x, dvec3 y) // #version 400\n");
    CHECK_CONTAINS(listed(fixture, "outerProduct"), "matCxR outerProduct(vecR column, vecC row)\n");
    CHECK_CONTAINS(listed(fixture, "transpose"), "matRxC transpose(matCxR m)\n");
    CHECK_CONTAINS(listed(fixture, "inverse"), "matN inverse(matN m)");
    CHECK_CONTAINS(listed(fixture, "lessThan"), "bvecN lessThan(ivecN x, ivecN y)\n");
    CHECK_CONTAINS(listed(fixture, "texture"), "gvec4 texture(gsampler2D s, vec2 coordinate)\n");
    CHECK_CONTAINS(listed(fixture, "texture"), "float texture(sampler2DShadow s, vec3 coordinate)");
    CHECK_CONTAINS(listed(fixture, "textureGatherOffsets"), "ivec2 offsets[4]");
    CHECK_CONTAINS(listed(fixture, "debugPrintfEXT"),
                   "-void debugPrintfEXT(string format, ...) // GL_EXT_debug_printf\n");
    CHECK_STRING(listed(fixture, "nothing"), "");
}

static void test_needs(Fixture *fixture)
{
    use_dialect(fixture, STAGE_VERTEX, PROFILE_CORE, 330);
    CHECK_CONTAINS(listed(fixture, "dFdx"), "-genFType dFdx(genFType p) // the fragment stage\n");
    CHECK_CONTAINS(listed(fixture, "fma"), "-genFType fma(genFType a, genFType b, genFType c) // "
                                           "#version 400 or GL_ARB_gpu_shader5\n");
    extension_set_behavior(&fixture->extensions, GL_ARB_gpu_shader5, BEHAVIOR_ENABLE);
    CHECK(signatures_of_builtin(&fixture->language, "fma").items[0]->is_available);

    use_dialect(fixture, STAGE_COMPUTE, PROFILE_ES, 310);
    CHECK(!strstr(listed(fixture, "texture"), "sampler1D"));
    CHECK_CONTAINS(listed(fixture, "subgroupAdd"),
                   "-genFType subgroupAdd(genFType value) // GL_KHR_shader_subgroup_arithmetic\n");
}

static const char *variable_needs(Fixture *fixture, const char *name)
{
    return builtin_variable_needs(&fixture->language, name_intern_string(&fixture->names, name));
}

static void test_variables(Fixture *fixture)
{
    use_dialect(fixture, STAGE_FRAGMENT, PROFILE_CORE, 450);
    CHECK_STRING(variable_needs(fixture, "gl_FragCoord"), "the fragment stage");
    CHECK_CONTAINS(variable_needs(fixture, "gl_ViewIndex"), "GL_EXT_multiview");
    CHECK(!variable_needs(fixture, "gl_MaxDrawBuffers"));
    CHECK(!variable_needs(fixture, "gl_Position"));
    use_dialect(fixture, STAGE_VERTEX, PROFILE_CORE, 450);
    CHECK_STRING(
        variable_needs(fixture, "gl_CullDistance"),
        "#version 450, and the vertex, tessellation evaluation, geometry or fragment stage");
}

static void test_arguments_settle_generics(Fixture *fixture)
{
    use_dialect(fixture, STAGE_FRAGMENT, PROFILE_CORE, 450);
    TypeId vec3 = TYPE_VECTOR(SCALAR_FLOAT, 3);
    Overloads found = overloads_of_builtin(&fixture->language, "dot", (ArgumentTypes){&vec3, 1});
    const glspv_signature *dot = found.items[0].shown;
    CHECK_STRING(dot->text, "float dot(vec3 x, vec3 y)");
    CHECK_INT(dot->parameter_count, 2);
    CHECK_INT(dot->parameters[1].start, strlen("float dot(vec3 x, "));
    CHECK_INT(dot->parameters[1].end, strlen("float dot(vec3 x, vec3 y"));
    CHECK_INT(found.items[0].parameters[1].type, vec3);
}

/* Only what no shader can call may go without a signature. */
static void test_every_visible_function_has_a_signature(Fixture *fixture)
{
    for (Stage stage = 0; stage < STAGE_COUNT; stage += 4) {
        use_dialect(fixture, stage, PROFILE_CORE, 460);
        for (Extension extension = NO_EXTENSION + 1; extension < EXTENSION_COUNT; extension++)
            extension_set_behavior(&fixture->extensions, extension, BEHAVIOR_ENABLE);
        for (uint32_t i = 0; function_family(i); i++) {
            const char *name = table_string(function_family(i)->name);
            if (builtin_find_family(&fixture->dialect, name_intern_string(&fixture->names, name)))
                CHECK_CONTAINS(builtin_summary(&fixture->language, i), name);
            else
                CHECK(!builtin_summary(&fixture->language, i));
            CHECK(!strstr(listed(fixture, name), "<error>"));
        }
    }
}

int main(void)
{
    Fixture fixture = {0};
    test_arena_open(&fixture.memory);
    Arena *arena = fixture.types.arena = fixture.names.arena = &fixture.memory.arena;
    fixture.language = (Language){arena, &fixture.types, &fixture.dialect, &fixture.extensions};
    test_generics(&fixture);
    test_needs(&fixture);
    test_variables(&fixture);
    test_arguments_settle_generics(&fixture);
    test_every_visible_function_has_a_signature(&fixture);
    test_arena_close(&fixture.memory);
    return check_summary();
}
