/* #version. After an error the dialect is the nearest that works, so that compiling can go on. */
#include "preprocess/scan.h"
#include "preprocess/state.h"

enum { FALLBACK_VERSION = 450 };

typedef struct VersionLine {
    uint32_t number; /* 0 if there is none */
    Profile profile; /* as written */
    Location location;
    bool is_hidden; /* perhaps, behind a stray character that will be reported */
} VersionLine;

/* Reading */

static void read_profile(Preprocessor *preprocessor, Lexer *lexer, VersionLine *line)
{
    Lexeme word;
    lexer_next(lexer, &word);
    if (word.kind == TOKEN_IDENTIFIER) {
        if (name_is(word.name, "core"))
            line->profile = PROFILE_CORE;
        else if (name_is(word.name, "es"))
            line->profile = PROFILE_ES;
        else if (name_is(word.name, "compatibility"))
            line->profile = PROFILE_COMPATIBILITY;
        else
            diag_report(preprocessor->diagnostics, word.location, DIAG_version_unknown_profile,
                        word.name->text);
        lexer_next(lexer, &word);
    }
    if (word.kind != TOKEN_END)
        report_unexpected(preprocessor, &word, DIAG_version_malformed);
}

/* The digits are read here, as glslang takes "0450" and "450core". */
static VersionLine read_operands(Preprocessor *preprocessor, Lexer *lexer)
{
    VersionLine line = {0};
    lexer_peek(lexer);
    line.location = lexer_location(lexer, lexer->cursor);
    for (; is_digit(*lexer->cursor) && line.number <= UINT16_MAX; lexer->cursor++)
        line.number = line.number * 10 + (uint32_t)(*lexer->cursor - '0');
    if (line.number) {
        read_profile(preprocessor, lexer, &line);
        return line;
    }
    Lexeme unexpected;
    lexer_next(lexer, &unexpected);
    report_unexpected(preprocessor, &unexpected, DIAG_version_malformed);
    line.number = FALLBACK_VERSION;
    return line;
}

/* Returns the location of its '#'. A misplaced one still tells which language is meant. */
static Location find_directive(Lexer *lexer)
{
    for (Location hash; (hash = lexer_skip_to_directive(lexer)); lexer_next_line(lexer)) {
        Lexeme name;
        lexer->in_directive = true;
        lexer_next(lexer, &name);
        if (lexeme_is_word(&name, "version"))
            return hash;
    }
    return NO_LOCATION;
}

static VersionLine read_line(Preprocessor *preprocessor)
{
    /* The text is read again, and what is wrong with it is reported then. */
    Diagnostics muted = {.stopped = true};
    Lexer lexer = preprocessor->lexer;
    lexer.diagnostics = &muted;
    lexer.allows_continuation = true;
    lexer_peek(&lexer);
    Location first_token = lexer_location(&lexer, lexer.cursor);
    bool starts_with_stray = (unsigned char)*lexer.cursor > '~';
    Location hash = find_directive(&lexer);
    if (hash == NO_LOCATION)
        return (VersionLine){.location = lexer.start, .is_hidden = starts_with_stray};

    VersionLine line = read_operands(preprocessor, &lexer);
    if (hash != first_token)
        return line;
    preprocessor->version_location = hash;
    bool is_on_top = hash == lexer.start + strspn(lexer.text, " \t");
    if (line.profile == PROFILE_ES && line.number >= 300 && !is_on_top)
        diag_report(preprocessor->diagnostics, hash, DIAG_version_not_on_first_line);
    return line;
}

/* Checking */

static bool is_es_version(uint32_t number)
{
    return number == 100 || number == 300 || number == 310 || number == 320;
}

static bool is_desktop_version(uint32_t number)
{
    return number % 10 == 0 &&
           ((number >= 110 && number <= 150) || number == 330 || (number >= 400 && number <= 460));
}

/* What is wrong with the profile that is written, or NULL. */
static const char *profile_mismatch(const VersionLine *line)
{
    if (line->number < 150)
        return line->profile == PROFILE_NONE ? NULL : "takes no profile after it";
    if (is_es_version(line->number))
        return line->profile == PROFILE_ES ? NULL : "is ESSL, and must be followed by 'es'";
    return line->profile == PROFILE_ES ? "is not ESSL; only 300, 310 and 320 take 'es'" : NULL;
}

static void set_version(Dialect *dialect, uint32_t number)
{
    dialect->version = (uint16_t)number;
    if (is_es_version(number))
        dialect->profile = PROFILE_ES;
    else if (number < 150)
        dialect->profile = PROFILE_NONE;
    else if (dialect->profile != PROFILE_COMPATIBILITY)
        dialect->profile = PROFILE_CORE;
}

static void adopt(Preprocessor *preprocessor, const VersionLine *line)
{
    uint32_t number = line->number;
    const char *mismatch = profile_mismatch(line);
    if (!is_es_version(number) && !is_desktop_version(number)) {
        diag_report(preprocessor->diagnostics, line->location, DIAG_version_unknown, number);
        number = FALLBACK_VERSION;
    } else if (mismatch) {
        diag_report(preprocessor->diagnostics, line->location, DIAG_version_profile_mismatch,
                    number, mismatch);
    }
    preprocessor->dialect.profile = line->profile;
    set_version(&preprocessor->dialect, number);
}

static Since first_version_of(const Dialect *dialect)
{
    if (dialect_in(dialect, IN_TESSELLATION | IN_GEOMETRY))
        return (Since){310, 150};
    if (dialect_in(dialect, IN_COMPUTE))
        return (Since){310, 420};
    if (dialect_in(dialect, IN_TASK | IN_MESH))
        return (Since){320, 450};
    if (dialect_in(dialect, IN_RAY_TRACING))
        return (Since){NEVER, 460};
    return (Since){100, 110};
}

static void check_stage(Preprocessor *preprocessor, Location location)
{
    Dialect *dialect = &preprocessor->dialect;
    Since first = first_version_of(dialect);
    if (dialect_since(dialect, first.es, first.desktop))
        return;
    Text versions = {.arena = preprocessor->arena};
    text_format(&versions, "'#version %u'", (unsigned)first.desktop);
    if (first.es != NEVER)
        text_format(&versions, ", '#version %u es'", (unsigned)first.es);
    diag_report(preprocessor->diagnostics, location, DIAG_version_too_old_for_stage,
                stage_name(dialect->stage), text_string(&versions));
    set_version(dialect, dialect_is_es(dialect) && first.es != NEVER ? first.es : first.desktop);
}

static Since first_version_for_spirv(const Dialect *dialect)
{
    return (Since){310, dialect_is_vulkan(dialect) ? 140 : 330};
}

Dialect version_dialect(const Dialect *dialect, uint32_t number)
{
    Dialect other = {.stage = dialect->stage, .target = dialect->target};
    set_version(&other, number);
    return other;
}

bool version_suits(const Dialect *dialect)
{
    Since stage = first_version_of(dialect), spirv = first_version_for_spirv(dialect);
    return dialect_since(dialect, stage.es, stage.desktop) &&
           (!dialect_makes_spirv(dialect) || dialect_since(dialect, spirv.es, spirv.desktop));
}

static void check_target(Preprocessor *preprocessor, Location location)
{
    Dialect *dialect = &preprocessor->dialect;
    if (dialect->profile == PROFILE_COMPATIBILITY)
        diag_report(preprocessor->diagnostics, location, DIAG_version_compatibility_with_spirv);
    bool is_vulkan = dialect_is_vulkan(dialect);
    Since first = first_version_for_spirv(dialect);
    if (dialect_since(dialect, first.es, first.desktop))
        return;
    const char *desktop_text = is_vulkan ? "140" : "330";
    diag_report(preprocessor->diagnostics, location, DIAG_version_too_old_for_target,
                is_vulkan ? "Vulkan" : "OpenGL", dialect_is_es(dialect) ? "310 es" : desktop_text);
    set_version(dialect, dialect_is_es(dialect) ? first.es : first.desktop);
}

static uint32_t default_version(Preprocessor *preprocessor, const VersionLine *line)
{
    const Dialect *dialect = &preprocessor->dialect;
    if (!dialect_makes_spirv(dialect))
        return preprocessor->options->default_to_desktop ? 110 : 100;
    if (!line->is_hidden)
        diag_report(preprocessor->diagnostics, line->location, DIAG_version_missing);
    return dialect_in(dialect, IN_RAY_TRACING) ? 460 : FALLBACK_VERSION;
}

/* The profile that goes with a version from the options, as #version would spell it. */
static Profile profile_for(uint16_t version, Profile asked, Profile written)
{
    if (version < 150)
        return PROFILE_NONE;
    if (asked != PROFILE_NONE)
        return asked;
    if (is_es_version(version))
        return PROFILE_ES;
    return written == PROFILE_ES ? PROFILE_NONE : written;
}

void version_read(Preprocessor *preprocessor)
{
    const PreprocessOptions *options = preprocessor->options;
    preprocessor->dialect = (Dialect){.stage = options->stage, .target = options->target};
    VersionLine line = read_line(preprocessor);
    if (options->forced_version) {
        line.number = options->forced_version;
        line.profile = profile_for(options->forced_version, options->forced_profile, line.profile);
    } else if (line.number == 0 && options->assumed_version) {
        line.number = options->assumed_version;
        line.profile =
            profile_for(options->assumed_version, options->assumed_profile, PROFILE_NONE);
    } else if (line.number == 0) {
        line.number = default_version(preprocessor, &line);
    }
    adopt(preprocessor, &line);
    check_stage(preprocessor, line.location);
    if (dialect_makes_spirv(&preprocessor->dialect))
        check_target(preprocessor, line.location);
}
