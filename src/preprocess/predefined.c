/* The predefined macros. There are hundreds, so each is made only when a shader names it. */
#include "preprocess/state.h"

static const char stage_macros[STAGE_COUNT][36] = {
    [STAGE_VERTEX] = "GL_VERTEX_SHADER",
    [STAGE_TESS_CONTROL] = "GL_TESSELLATION_CONTROL_SHADER",
    [STAGE_TESS_EVALUATION] = "GL_TESSELLATION_EVALUATION_SHADER",
    [STAGE_GEOMETRY] = "GL_GEOMETRY_SHADER",
    [STAGE_FRAGMENT] = "GL_FRAGMENT_SHADER",
    [STAGE_COMPUTE] = "GL_COMPUTE_SHADER",
    [STAGE_RAY_GENERATION] = "GL_RAY_GENERATION_SHADER_EXT",
    [STAGE_INTERSECTION] = "GL_INTERSECTION_SHADER_EXT",
    [STAGE_ANY_HIT] = "GL_ANY_HIT_SHADER_EXT",
    [STAGE_CLOSEST_HIT] = "GL_CLOSEST_HIT_SHADER_EXT",
    [STAGE_MISS] = "GL_MISS_SHADER_EXT",
    [STAGE_CALLABLE] = "GL_CALLABLE_SHADER_EXT",
    [STAGE_TASK] = "GL_TASK_SHADER_EXT",
    [STAGE_MESH] = "GL_MESH_SHADER_EXT",
};

static bool is_stage_macro(const Dialect *dialect, const Name *name)
{
    return !dialect_is_es(dialect) && name_is(name, stage_macros[dialect->stage]);
}

/* For a name that starts with "GL_". */
static bool is_defined_as_one(const Dialect *dialect, const Name *name)
{
    Extension extension = extension_find(name->text, name->length);
    if (extension != NO_EXTENSION)
        return extension_has_macro(extension, dialect);
    if (name_is(name, "GL_ES"))
        return dialect_is_es(dialect);
    if (name_is(name, "GL_core_profile"))
        return dialect_since(dialect, NEVER, 150);
    if (name_is(name, "GL_compatibility_profile"))
        return dialect->profile == PROFILE_COMPATIBILITY;
    if (name_is(name, "GL_FRAGMENT_PRECISION_HIGH"))
        return dialect_since(dialect, 100, 130);
    return is_stage_macro(dialect, name);
}

/* 0 if the name is no constant's. */
static uint32_t constant_value(const Dialect *dialect, const Name *name)
{
    const Target *target = &dialect->target;
    if (name_is(name, "__VERSION__"))
        return dialect->version;
    if (name_is(name, "VULKAN"))
        return target->client == CLIENT_VULKAN ? target->semantics_version : 0;
    if (name_is(name, "GL_SPIRV"))
        return target->client == CLIENT_OPENGL ? target->semantics_version : 0;
    return strncmp(name->text, "GL_", 3) == 0 && is_defined_as_one(dialect, name);
}

static void make_number(Arena *arena, uint32_t value, Lexeme *lexeme)
{
    Text digits = {.arena = arena};
    text_append_unsigned(&digits, value);
    lexeme->kind = TOKEN_NUMBER;
    lexeme_set_text(lexeme, text_string(&digits), digits.length);
}

static void make_string(Arena *arena, const char *contents, Lexeme *lexeme)
{
    Text quoted = {.arena = arena};
    text_append_char(&quoted, '"');
    for (; *contents; contents++) {
        if (*contents == '"' || *contents == '\\')
            text_append_char(&quoted, '\\');
        text_append_char(&quoted, *contents);
    }
    text_append_char(&quoted, '"');
    lexeme->kind = TOKEN_STRING;
    lexeme_set_text(lexeme, text_string(&quoted), quoted.length);
}

static Macro *add_macro(Preprocessor *preprocessor, const Name *name, MacroKind kind)
{
    Macro *macro = ARENA_NEW(preprocessor->arena, Macro);
    macro->origin.name = name;
    macro->kind = kind;
    name_map_set(preprocessor->arena, &preprocessor->macros, name, macro);
    return macro;
}

Macro *predefined_find(Preprocessor *preprocessor, const Name *name)
{
    char second = name->text[1];
    if (second != 'L' && second != 'U' && second != '_')
        return NULL;
    if (name_is(name, "__LINE__"))
        return add_macro(preprocessor, name, MACRO_LINE);
    if (name_is(name, "__FILE__"))
        return add_macro(preprocessor, name, MACRO_FILE);
    uint32_t value = constant_value(&preprocessor->dialect, name);
    if (value == 0)
        return NULL;
    Lexeme *number = ARENA_NEW(preprocessor->arena, Lexeme);
    make_number(preprocessor->arena, value, number);
    Macro *macro = add_macro(preprocessor, name, MACRO_CONSTANT);
    macro->body = number;
    macro->origin.token_count = 1;
    return macro;
}

const char *predefined_name(uint32_t index)
{
    static const char others[][28] = {"__LINE__",
                                      "__FILE__",
                                      "__VERSION__",
                                      "VULKAN",
                                      "GL_SPIRV",
                                      "GL_ES",
                                      "GL_core_profile",
                                      "GL_compatibility_profile",
                                      "GL_FRAGMENT_PRECISION_HIGH"};
    if (index < STAGE_COUNT)
        return stage_macros[index];
    return index - STAGE_COUNT < COUNT_OF(others) ? others[index - STAGE_COUNT] : NULL;
}

void predefined_expand(Preprocessor *preprocessor, const Macro *macro, Lexeme *lexeme)
{
    lexeme->follows_space = false;
    if (macro->kind == MACRO_CONSTANT) {
        lexeme->kind = TOKEN_NUMBER;
        lexeme_set_text(lexeme, macro->body->text, macro->body->length);
        return;
    }
    /* In a macro's body, __LINE__ is the last line of the call, as in glslang. */
    SourceMap *sources = preprocessor->sources;
    Location location = lexeme->location;
    if (source_file_location(sources, location) != location)
        location = source_file_location_end(sources, location);
    LineNumbering numbering = source_numbering(sources, location);
    if (macro->kind == MACRO_FILE && numbering.name &&
        extension_enabled(&preprocessor->extensions, GL_GOOGLE_cpp_style_line_directive)) {
        make_string(preprocessor->arena, numbering.name, lexeme);
        return;
    }
    int32_t value = macro->kind == MACRO_LINE ? numbering.line : numbering.string_number;
    make_number(preprocessor->arena, (uint32_t)value, lexeme);
}
