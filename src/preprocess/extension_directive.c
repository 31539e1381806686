/* #extension name : behavior */
#include "preprocess/state.h"

static bool expect(Preprocessor *preprocessor, TokenKind kind, const char *wanted, Lexeme *lexeme)
{
    lexer_next(&preprocessor->lexer, lexeme);
    if (lexeme->kind != kind)
        report_unexpected(preprocessor, lexeme, DIAG_extension_directive_malformed, wanted);
    return lexeme->kind == kind;
}

static bool read_behavior(Preprocessor *preprocessor, ExtensionBehavior *behavior)
{
    static const char words[][8] = {
        [BEHAVIOR_DISABLE] = "disable",
        [BEHAVIOR_WARN] = "warn",
        [BEHAVIOR_ENABLE] = "enable",
        [BEHAVIOR_REQUIRE] = "require",
    };
    Lexeme word;
    if (!expect(preprocessor, TOKEN_IDENTIFIER, "a behavior such as 'enable'", &word))
        return false;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (name_is(word.name, words[i])) {
            *behavior = (ExtensionBehavior)i;
            return true;
        }
    }
    diag_report(preprocessor->diagnostics, word.location, DIAG_extension_unknown_behavior,
                word.name->text);
    return false;
}

static void check_target(Preprocessor *preprocessor, Extension extension, Location location)
{
    uint32_t least = extension_least_spirv(extension);
    if (preprocessor->dialect.target.spirv_version < least)
        diag_report(preprocessor->diagnostics, location, DIAG_extension_needs_newer_spirv,
                    extension_name(extension), (unsigned)(least - SPIRV_1_0) >> 8);
    if (extension_forbids_spirv(extension) && dialect_makes_spirv(&preprocessor->dialect))
        diag_report(preprocessor->diagnostics, location, DIAG_extension_not_for_spirv,
                    extension_name(extension));
}

static void check_mesh_extension(Preprocessor *preprocessor, Extension extension, Location location)
{
    Diagnostics *diagnostics = preprocessor->diagnostics;
    const char *name = extension_name(extension);
    Extension rival = extension == GL_EXT_mesh_shader ? GL_NV_mesh_shader : GL_EXT_mesh_shader;
    if (!dialect_in(&preprocessor->dialect, IN_TASK | IN_MESH | IN_FRAGMENT))
        diag_report(diagnostics, location, DIAG_mesh_extension_misplaced, name,
                    "task, mesh and fragment shaders");
    else if (!dialect_since(&preprocessor->dialect, 320, 450))
        diag_report(diagnostics, location, DIAG_mesh_extension_misplaced, name,
                    "GLSL 4.50, ESSL 3.20 and later");
    else if (extension_enabled(&preprocessor->extensions, rival) &&
             preprocessor->extensions.requested[rival])
        diag_report(diagnostics, location, DIAG_mesh_extensions_conflict, name,
                    extension_name(rival));
}

/* Returns false if the directive is to have no effect. One for the wrong target or stage still has
 * its effect, or every use of the extension would be an error too. */
static bool check(Preprocessor *preprocessor, const Lexeme *name, Extension extension,
                  ExtensionBehavior behavior)
{
    bool enables = behavior == BEHAVIOR_ENABLE || behavior == BEHAVIOR_REQUIRE;
    if (name_is(name->name, "all")) {
        if (enables)
            diag_report(preprocessor->diagnostics, name->location, DIAG_extension_all_enabled);
        return !enables;
    }
    if (extension == NO_EXTENSION) {
        /* Printed text may be meant for a compiler that knows the extension. */
        bool is_fatal = behavior == BEHAVIOR_REQUIRE && !preprocessor->only_prints;
        diag_report(preprocessor->diagnostics, name->location,
                    is_fatal ? DIAG_required_extension_unknown : DIAG_extension_unknown,
                    name->name->text);
        /* An extension with a near name may be real, and only unknown here. */
        diag_suggest(preprocessor->diagnostics, extension_nearest(name->name->text).nearest);
        return false;
    }
    /* Printed text may be meant for another target or stage; shaderc prints it to find the stage.
     */
    if (preprocessor->only_prints)
        return true;
    if (enables)
        check_target(preprocessor, extension, name->location);
    bool is_mesh = extension == GL_EXT_mesh_shader || extension == GL_NV_mesh_shader;
    if (is_mesh && behavior != BEHAVIOR_DISABLE)
        check_mesh_extension(preprocessor, extension, name->location);
    return true;
}

bool extension_directive_run(Preprocessor *preprocessor, Token *token)
{
    Lexeme name, colon;
    ExtensionBehavior behavior;
    if (!expect(preprocessor, TOKEN_IDENTIFIER, "the name of an extension", &name) ||
        !expect(preprocessor, TOKEN_COLON, "':'", &colon) ||
        !read_behavior(preprocessor, &behavior))
        return false;
    directive_expect_end(preprocessor);
    Extension extension = extension_find(name.name->text, name.name->length);
    if (!check(preprocessor, &name, extension, behavior))
        return false;

    extension_set_behavior(&preprocessor->extensions, extension, behavior);
    preprocessor->lexer.allows_continuation = has_line_continuation(preprocessor);
    *token = (Token){.kind = TOKEN_EXTENSION,
                     .location = name.location,
                     .extension = {(uint16_t)extension, (uint8_t)behavior}};
    return true;
}
